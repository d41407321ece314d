/* The dated events, of engine/phases.h. What they do to income and to the talks follows from the
 * date alone, by rules/timeline.h. */
#include "engine/phases.h"

#include "engine/news.h"
#include "rules/timeline.h"

/* Regular foot who have yet to come gain or lose men as recruiting does, but never outgrow the
 * largest size of regiment. */
static void resize_contingents(Turn *turn, Side side)
{
    const Rules *rules = turn->rules;
    const int before = timeline_recruits(rules, side, turn_date(turn) - 1);
    const int now = timeline_recruits(rules, side, turn_date(turn));
    const int largest = LIST_END(rules->tables.sizes)[-1].men;
    FOR_EACH (Reinforcement, coming, turn->world->reinforcements) {
        if (coming->side == side && coming->men > 0 && coming->kind == KIND_REGULAR &&
            coming->arm == ARM_INFANTRY)
            coming->men = clamp_int(scale_nearest(coming->men, now, before), 1,
                                    max_int(coming->men, largest));
    }
}

static const char *news_of(const Turn *turn, const DatedEvent *event)
{
    const char *effects =
        timeline_effects_text(turn->scratch, turn->rules, world_war(turn->world), event);
    return *effects == '\0' ? event->news
                            : text_format(turn->scratch, "%s %s.", event->news, effects);
}

void timeline_play_month(Turn *turn)
{
    const Timeline events = timeline_of(turn->rules);
    const Date date = turn_date(turn);
    FOR_ITEMS (const DatedEvent, event, events) {
        if (event->date != date)
            continue;
        const bool of_peace = event->effects[EFFECT_PEACE] != EFFECT_UNCHANGED;
        NEWS(turn, of_peace ? EVENT_PEACE_TALKS : EVENT_WORLD_NEWS, SIDE_NONE, ABOUT_NOTHING,
             NO_NUMBERS, "%s", news_of(turn, event));
        FOR_SIDES (side) {
            if (event->effects[effect_on_recruits(side)] != EFFECT_UNCHANGED)
                resize_contingents(turn, side);
        }
    }
}
