/* What its owner wants of a muster: where it is held and how it is split, of
 * engine/season/enlist.h. */
#include "engine/season/enlist.h"

#include "engine/news.h"
#include "rules/reserve.h"

static bool covers(const char *named, const char *key)
{
    return *named == '\0' || text_equal(named, key);
}

Muster muster_open(const Turn *turn, const Region *region, const RecruitmentRow *row, Troops troops,
                   Origin origin)
{
    Muster muster = {region, row, troops, origin};
    FOR_EACH (const Order, order, turn->world->orders) {
        if (order->side == region->side && verb_types[order->verb].group == GROUP_MUSTER &&
            covers(order->subject, region->key) &&
            covers(order->object, word_of(&troops_words, (int)troops)))
            LIST_PUSH(turn->scratch, &muster.orders, order);
    }
    return muster;
}

/* To name the region counts for more than to name the column. */
static int particularity(const Order *order)
{
    return 2 * (*order->subject != '\0') + (*order->object != '\0');
}

const Order *muster_order(const Muster *muster, Verb verb, int amount)
{
    const Order *best = NULL;
    FOR_EACH (const Order, order, muster->orders) {
        if (order->verb == verb && (verb != VERB_SPLIT || order->amount == amount) &&
            (best == NULL || particularity(order) > particularity(best)))
            best = order;
    }
    return best;
}

const char *muster_troops(const Muster *muster)
{
    return muster_is_national(muster) ? "regulars" : word_of(&troops_words, (int)muster->troops);
}

static bool may_muster_at(const World *world, const Muster *muster, const Place *place)
{
    return place->kind == PLACE_CITY &&
           reserve_may_gather(world->lists, muster->region->side, place);
}

/* Men who would have to march for more than a month to reach one are cut off from the war. */
static const Place *nearest_free_city(const Turn *turn, const Muster *muster)
{
    const Place *nearest = NULL;
    int least = turn->rules->war.march_days * turn->rules->war.road_miles;
    FOR_EACH (const Place, home, turn->world->places) {
        if (home->region != muster->region || home->kind != PLACE_CITY)
            continue;
        FOR_EACH (const Place, place, turn->world->places) {
            if (!may_muster_at(turn->world, muster, place))
                continue;
            const int miles = place_miles(home, place);
            if (miles < least ||
                (miles == least && (nearest == NULL || strcmp(place->key, nearest->key) < 0))) {
                nearest = place;
                least = miles;
            }
        }
    }
    return nearest;
}

void muster_refuse_place(Turn *turn, const Muster *muster, const Place *place)
{
    NEWS(turn, EVENT_CITY_REFUSED, muster->region->side, ABOUT(&muster->region->record, place),
         NO_NUMBERS, "The %s of %s cannot muster at %s, which is not free.", muster_troops(muster),
         muster->region->name, place->name);
}

const Place *muster_city(Turn *turn, const Muster *muster)
{
    const Order *order = muster_order(muster, VERB_MUSTER, 0);
    const Place *chosen =
        order != NULL ? world_find(turn->world, RECORD_PLACE, order->detail) : NULL;
    if (chosen != NULL && (muster_is_national(muster) || chosen->region == muster->region)) {
        if (may_muster_at(turn->world, muster, chosen))
            return chosen;
        muster_refuse_place(turn, muster, chosen);
    }
    const Place *usual = reserve_usual_city(turn->rules, turn->world->lists, muster->region);
    return usual != NULL || turn->rules->settings.keep_reserves ? usual
                                                                : nearest_free_city(turn, muster);
}

/* Changes the split to the one that the text asks for. Returns NULL, or else why it cannot. */
static const char *split_as_told(Turn *turn, const Muster *muster, const Draw *draw,
                                 const char *text, Split *split)
{
    Split told;
    const char *fault = split_parse(turn->scratch, text, &told);
    if (fault == NULL)
        fault = split_fault(turn->scratch, turn->rules, draw, told);
    if (fault == NULL)
        *split = told;
    else
        NEWS(turn, EVENT_SPLIT_REFUSED, muster->region->side, ABOUT(&muster->region->record),
             NUMBERS({"men", draw->men}), "The draw of %d in %s could not be split as %s: %s.",
             draw->men, muster->region->name, text, fault);
    return fault;
}

static int regulars_in(Split split)
{
    int men = 0;
    FOR_ITEMS (const Part, part, split)
        men += part->kind == PART_REGULAR ? part->men : 0;
    return men;
}

/* Where only its regulars are raised at once, a favourite size must not cost a draw any of them. */
static Split split_by_habit(Turn *turn, const Muster *muster, const Draw *draw)
{
    Split size;
    const Order *habit = muster_order(muster, VERB_SPLIT, 0);
    const Split usual = split_default(turn->scratch, turn->rules, draw);
    if (habit == NULL || split_parse(turn->scratch, habit->detail, &size) != NULL)
        return usual;
    const Split split = split_preferring(turn->scratch, turn->rules, draw, size.at[0].men);
    return turn->rules->settings.keep_reserves && regulars_in(split) < regulars_in(usual) ? usual
                                                                                          : split;
}

Split muster_split(Turn *turn, const Muster *muster, const Draw *draw)
{
    Split split = split_by_habit(turn, muster, draw);
    const Order *exact = muster_order(muster, VERB_SPLIT, draw->men);
    if (exact != NULL)
        split_as_told(turn, muster, draw, exact->detail, &split);
    return split;
}

static const char *split_choices(Arena *arena, const Decision *question)
{
    if (question->regulars == ALL_REGULARS)
        return "sizes";
    return TEXT_JOIN(
        arena, "; ", "sizes",
        question->regulars > 0 ? text_format(arena, "up to %d regular", question->regulars) : "",
        question->horse > 0 ? text_format(arena, "up to %d horse", question->horse) : "");
}

static Decision split_question(const Turn *turn, const Muster *muster, const Draw *draw)
{
    const Rules *rules = turn->rules;
    const int most_regiments = draw->men / rules->tables.sizes.at[0].men;
    const int most_horse =
        (draw->volunteer_regiments + most_regiments) / rules->settings.horse_one_in;
    Decision question = {
        .side = muster->region->side,
        .question = QUESTION_SPLIT,
        .subject = muster->region->key,
        .amount = draw->men,
        .regulars = draw->regulars_only ? ALL_REGULARS : min_int(draw->regulars, most_regiments),
        .horse = draw->volunteers ? max_int(0, most_horse - draw->horse_regiments) : 0,
        .prompt = text_format(turn->world->arena, "%s: split %d %s", muster->region->name,
                              draw->men, muster_troops(muster))};
    question.choices = split_choices(turn->world->arena, &question);
    return question;
}

/* The horse limit is national, so one draw's answer can use up what another's relied on. */
void muster_ask_split(Turn *turn, const Muster *muster, const Draw *draw, const char *key,
                      Split *split)
{
    Arena *arena = turn->world->arena;
    Decision question = split_question(turn, muster, draw);
    question.key = TEXT_JOIN(arena, "-", "split", key);
    question.fallback = split_text(arena, *split);
    const char *answer = turn_ask(turn, &question);
    const char *fault = answer != NULL ? split_as_told(turn, muster, draw, answer, split) : NULL;
    if (fault == NULL)
        return;
    question.prompt = text_format(arena, "%s, but not as %s: %s", question.prompt, answer, fault);
    turn_ask_again(turn, &question);
}
