#include "engine/season/enlist.h"

#include "engine/army.h"
#include "engine/news.h"
#include "rules/split.h"

static const char VOLUNTEERS_RAISED[] = "volunteer-regiments";
static const char HORSE_RAISED[] = "horse-regiments";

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

/* An occupied region's recruits go elsewhere, even if only the umpire's word makes it occupied. */
static bool may_muster_at(const Muster *muster, const Place *place, bool anywhere)
{
    const Region *region = muster->region;
    const bool at_home = place->region == region;
    return place->kind == PLACE_CITY && place->side == region->side &&
           place->region->occupied != OCCUPIED_WHOLLY && (at_home || anywhere);
}

static const Place *nearest_free_city(const World *world, const Muster *muster)
{
    const Place *nearest = NULL;
    int least = 0;
    FOR_EACH (const Place, home, world->places) {
        if (home->region != muster->region || home->kind != PLACE_CITY)
            continue;
        FOR_EACH (const Place, place, world->places) {
            if (may_muster_at(muster, place, true) &&
                (nearest == NULL || place_miles(home, place) < least)) {
                nearest = place;
                least = place_miles(home, place);
            }
        }
    }
    return nearest;
}

const Place *muster_city(Turn *turn, const Muster *muster)
{
    const bool national = muster->row->levy == LEVY_NATIONAL;
    const Order *order = muster_order(muster, VERB_MUSTER, 0);
    const Place *chosen =
        order != NULL ? world_find(turn->world, RECORD_PLACE, order->detail) : NULL;
    if (chosen != NULL && may_muster_at(muster, chosen, national))
        return chosen;
    if (chosen != NULL && (national || chosen->region == muster->region))
        NEWS(turn, EVENT_CITY_REFUSED, order->side, ABOUT(&muster->region->record, chosen),
             NO_NUMBERS, "The %s of %s cannot muster at %s, which is not free.",
             muster_troops(muster), muster->region->name, chosen->name);
    FOR_EACH (const Place, place, turn->world->places) {
        if (may_muster_at(muster, place, national))
            return place;
    }
    return nearest_free_city(turn->world, muster);
}

static const char *regulars_tally(const Turn *turn, const Region *region)
{
    return TEXT_JOIN(turn->scratch, "-", region->key, "regulars-this-year");
}

void enlist_open_year(Turn *turn, const Region *region)
{
    if (world_tally(turn->world, region->side, regulars_tally(turn, region)) > 0)
        world_set_tally(turn->world, region->side, regulars_tally(turn, region), 0);
}

static void count_one(Turn *turn, Side side, const char *tally)
{
    world_keep_tally(turn->world, side, tally)->count++;
}

static Draw draw_of(const Turn *turn, const Muster *muster, int men)
{
    const Side side = muster->region->side;
    Draw draw = {.men = men, .regulars_only = muster->row->levy == LEVY_NATIONAL};
    if (muster->troops == TROOPS_VOLUNTEERS && !draw.regulars_only) {
        const int raised = world_tally(turn->world, side, regulars_tally(turn, muster->region));
        draw.regulars = max_int(0, turn->rules->settings.regulars_a_year - raised);
        draw.volunteers = true;
        draw.volunteer_regiments = world_tally(turn->world, side, VOLUNTEERS_RAISED);
        draw.horse_regiments = world_tally(turn->world, side, HORSE_RAISED);
    }
    return draw;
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

static Split split_by_orders(Turn *turn, const Muster *muster, const Draw *draw)
{
    Split size;
    const Order *habit = muster_order(muster, VERB_SPLIT, 0);
    Split split = habit != NULL && split_parse(turn->scratch, habit->detail, &size) == NULL
                      ? split_preferring(turn->scratch, turn->rules, draw, size.at[0].men)
                      : split_default(turn->scratch, turn->rules, draw);
    const Order *exact = muster_order(muster, VERB_SPLIT, draw->men);
    if (exact != NULL)
        split_as_told(turn, muster, draw, exact->detail, &split);
    return split;
}

const char *muster_troops(const Muster *muster)
{
    return muster->row->levy == LEVY_NATIONAL ? "regulars"
                                              : word_of(&troops_words, (int)muster->troops);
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
static void ask_split(Turn *turn, const Muster *muster, const Draw *draw, const char *key,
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

static const char *series_of(Arena *arena, const Unit *unit)
{
    static const char *const series[KIND_WARRIORS][ARM_COUNT] = {
        [KIND_REGULAR] = {"Infantry", "Light Dragoons", "Field Battery"},
        [KIND_VOLUNTEER] = {"Volunteers", "Mounted Volunteers", "Volunteer Artillery"},
        [KIND_MILITIA] = {"Militia", "Mounted Militia", "Militia Artillery"},
    };
    const char *home = *unit->region->title != '\0' ? unit->region->title : unit->region->name;
    return TEXT_JOIN(arena, " ", unit->kind == KIND_REGULAR ? side_adjective(unit->side) : home,
                     series[unit->kind][unit->arm]);
}

static void raise_unit(Turn *turn, Unit *pattern)
{
    pattern->name = army_next_name(turn, pattern->side, series_of(turn->scratch, pattern));
    const Unit *unit = army_raise(turn, pattern);
    if (unit->training_ends == NO_DATE)
        army_roll_quality(turn, unit);
}

static void raise_part(Turn *turn, const Muster *muster, Unit pattern, Part part)
{
    pattern.men = part.men;
    pattern.arm = part.kind == PART_HORSE ? ARM_CAVALRY : ARM_INFANTRY;
    if (pattern.kind == KIND_VOLUNTEER && part.kind == PART_REGULAR) {
        pattern.kind = KIND_REGULAR;
        count_one(turn, pattern.side, regulars_tally(turn, muster->region));
    }
    if (pattern.kind == KIND_VOLUNTEER)
        count_one(turn, pattern.side, VOLUNTEERS_RAISED);
    if (pattern.arm == ARM_CAVALRY)
        count_one(turn, pattern.side, HORSE_RAISED);
    raise_unit(turn, &pattern);
}

/* Militia called out against an invader have no time to train. */
static Unit pattern_of(const Turn *turn, const Muster *muster, const Place *city)
{
    const Order *order =
        muster->origin == ORIGIN_MUSTER ? muster_order(muster, VERB_TRAIN, 0) : NULL;
    return (Unit){.side = muster->region->side,
                  .kind = muster->troops == TROOPS_MILITIA     ? KIND_MILITIA
                          : muster->row->levy == LEVY_NATIONAL ? KIND_REGULAR
                                                               : KIND_VOLUNTEER,
                  .training = TRAINING_NONE,
                  .morale = MORALE_NONE,
                  .region = muster->region,
                  .place = city,
                  .origin = muster->origin,
                  .training_ends = order != NULL && order->amount != 0
                                       ? turn_date(turn) + turn->rules->settings.training_months
                                       : NO_DATE};
}

/* A unit's key comes from its cause, so that no other draw can change it or its dice. */
int enlist_draw(Turn *turn, const Muster *muster, int number, int men, const Place *city)
{
    Arena *arena = turn->scratch;
    const Settings *settings = &turn->rules->settings;
    const char *levy = muster->origin == ORIGIN_CALL_OUT ? "call-out" : muster_troops(muster);
    const char *key = TEXT_JOIN(arena, "-", muster->region->key, levy,
                                date_key(arena, turn_date(turn)), text_number(arena, number));

    const Draw draw = draw_of(turn, muster, men);
    Split split = split_by_orders(turn, muster, &draw);
    if (turn_is_asking(turn))
        ask_split(turn, muster, &draw, key, &split);

    Unit pattern = pattern_of(turn, muster, city);
    for (int i = 0; i < split.count; i++) {
        pattern.key = TEXT_JOIN(turn->world->arena, "-", key, text_number(arena, i + 1));
        raise_part(turn, muster, pattern, split.at[i]);
    }
    if (men < settings->battery_draw)
        return split.count;
    pattern.key = TEXT_JOIN(turn->world->arena, "-", key, "battery");
    pattern.arm = ARM_ARTILLERY;
    pattern.men = settings->battery_men;
    pattern.guns = settings->battery_guns;
    raise_unit(turn, &pattern);
    return split.count + 1;
}
