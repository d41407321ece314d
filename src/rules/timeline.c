#include "rules/timeline.h"

enum { USUAL = 100, CERTAIN = 100 };

static int level_at(const Rules *rules, Effect effect, Date date, int at_first)
{
    const Timeline events = timeline_of(rules);
    int level = at_first;
    FOR_ITEMS (const DatedEvent, event, events) {
        if (event->date > date)
            break;
        if (event->effects[effect] != EFFECT_UNCHANGED)
            level = event->effects[effect];
    }
    return level;
}

int timeline_income(const Rules *rules, Side side, Date date)
{
    return level_at(rules, effect_on_income(side), date, USUAL);
}

int timeline_recruits(const Rules *rules, Side side, Date date)
{
    return level_at(rules, effect_on_recruits(side), date, USUAL);
}

static bool has_talks(const Rules *rules, const War *war)
{
    const Timeline events = timeline_of(rules);
    for (int i = events.count - 1; i >= 0; i--) {
        if (events.at[i].effects[EFFECT_PEACE] != EFFECT_UNCHANGED)
            return war->start < events.at[i].date && events.at[i].date <= war->end;
    }
    return false;
}

int timeline_peace_chance(const Rules *rules, const War *war, Date date)
{
    if (date_year(date) < rules->war.triumph_from || !has_talks(rules, war))
        return 0;
    return level_at(rules, EFFECT_PEACE, date, 0);
}

/* The first month from now with at least this chance of peace, or else the campaign's last. */
static Date first_month_with(const Rules *rules, const War *war, int chance)
{
    if (!has_talks(rules, war))
        return war->end;
    const Date from = max_int(war->date, DATE(rules->war.triumph_from, 1));
    FOR_ITEMS (const DatedEvent, event, rules->events) {
        const Date month = max_int(event->date, from);
        if (event->effects[EFFECT_PEACE] >= chance &&
            level_at(rules, EFFECT_PEACE, month, 0) >= chance)
            return min_int(month, war->end);
    }
    return war->end;
}

Date timeline_earliest_end(const Rules *rules, const War *war)
{
    return first_month_with(rules, war, 1);
}

Date timeline_latest_end(const Rules *rules, const War *war)
{
    return first_month_with(rules, war, CERTAIN);
}

const char *timeline_effects_text(Arena *arena, const Rules *rules, const War *war,
                                  const DatedEvent *event)
{
    static const char *const shares[] = {"US income", "British income", "US recruiting",
                                         "British recruiting"};
    TextList parts = {0};
    for (int effect = 0; effect < COUNT_OF(shares); effect++) {
        if (event->effects[effect] == EFFECT_UNCHANGED)
            continue;
        const char *part =
            text_format(arena, "%s is %d%%%s", shares[effect], event->effects[effect],
                        parts.count == 0 ? " of the usual" : "");
        LIST_PUSH(arena, &parts, part);
    }
    if (event->effects[EFFECT_PEACE] != EFFECT_UNCHANGED && has_talks(rules, war)) {
        const int chance = timeline_peace_chance(rules, war, event->date);
        LIST_PUSH(arena, &parts,
                  chance == CERTAIN
                      ? "the war ends with the month"
                      : text_format(arena, "the chance of peace is %d%% a month", chance));
    }
    return text_capitalised(arena, text_series(arena, parts, "and"));
}
