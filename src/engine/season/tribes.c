#include "engine/season/tribes.h"

#include "engine/army.h"
#include "engine/phases.h"

Council tribes_council(const Turn *turn, const Tribe *tribe)
{
    return (Council){turn->rules, turn->world->lists, turn_date(turn), tribe};
}

static const char *verdict_of(Allegiance allegiance)
{
    static const char *const verdicts[] = {"declare for the United States", "declare for Britain",
                                           "are neutral", "are neutral, but let the British pass"};
    return verdicts[allegiance];
}

/* Table V. `intruder` is SIDE_NONE when Britain has sent envoys. */
static void roll_for_tribe(Turn *turn, const Tribe *tribe, Side intruder)
{
    const Tables *tables = &turn->rules->tables;
    const Council council = tribes_council(turn, tribe);
    Roll roll = council_roll(&council);
    roll.cause = intruder != SIDE_NONE ? "trespass" : "";
    roll_modify(&roll, tables, MODIFIER_US_INTRUDER, intruder == SIDE_US);
    roll_modify(&roll, tables, MODIFIER_BRITISH_INTRUDER, intruder == SIDE_BRITISH);
    /* The modifier would tell Britain where a US force has been. */
    roll.audience = intruder == SIDE_US ? AUDIENCE_UMPIRE : AUDIENCE_BRITISH;
    turn_throw(turn, &roll);

    const ActivationRow *result = SPANS_ROW(tables->activation, roll_total(&roll));
    LOG_ROLL(turn, &roll, activation_text(turn->scratch, result, tables_tribe(tables, tribe->key)));
    tribes_take_result(turn, tribe, result);
    if (intruder != SIDE_NONE && tribe_side(tribe) != SIDE_NONE)
        NEWS(turn, EVENT_TRIBE_PROVOKED, tribe_side(tribe), ABOUT(&tribe->record, tribe->home),
             NO_NUMBERS, "The %s, whose land has been entered, %s.", tribe->name,
             verdict_of(tribe->allegiance));
    else if (intruder == SIDE_NONE)
        NEWS(turn, EVENT_TRIBE_ANSWERED, tribe_side(tribe), ABOUT(&tribe->record), NO_NUMBERS,
             "The %s %s.", tribe->name, verdict_of(tribe->allegiance));
}

static bool may_be_swayed(const Turn *turn, const Tribe *tribe)
{
    return tribe_side(tribe) == SIDE_NONE && council_can_meet(turn->rules, tribe);
}

void tribes_trespass(Turn *turn, const Place *place, Side intruder)
{
    const Tribe *tribe = place->tribe;
    const Date date = turn_date(turn);
    if (tribe == NULL || !may_be_swayed(turn, tribe) ||
        date_season_start(tribe->trespassed) == date_season_start(date) ||
        (tribe->allegiance == ALLEGIANCE_PASSAGE && intruder == SIDE_BRITISH))
        return;
    EDIT(turn->world, tribe)->trespassed = date;
    roll_for_tribe(turn, tribe, intruder);
}

/* All of them in the table's order, unless an order chooses and ranks them. */
static TextList tribes_to_approach(const Turn *turn)
{
    const Order *order = world_order(turn->world, SIDE_BRITISH, VERB_APPROACH, "");
    if (order != NULL)
        return text_split(turn->scratch, order->detail, ",");
    TextList keys = {0};
    FOR_ITEMS (const TribeRow, row, turn->rules->tables.tribes)
        LIST_PUSH(turn->scratch, &keys, row->tribe);
    return keys;
}

void tribes_announce(Turn *turn, Mentioned tribes, Allegiance allegiance)
{
    if (tribes.count > 0)
        NEWS(turn, EVENT_COUNCILS, allegiance_side(allegiance), ABOUT(.others = tribes), NO_NUMBERS,
             "The %s %s.", news_names(turn->scratch, tribes, "and"), verdict_of(allegiance));
}

static void announce_councils(Turn *turn)
{
    for (Allegiance allegiance = ALLEGIANCE_US;
         allegiance <= ALLEGIANCE_PASSAGE && !turn->world->quiet; allegiance++) {
        Mentioned tribes = {0};
        FOR_EACH (const Tribe, tribe, turn->world->tribes) {
            if (tribe->approached == turn_date(turn) && tribe->allegiance == allegiance)
                LIST_PUSH(turn->scratch, &tribes, &tribe->record);
        }
        tribes_announce(turn, tribes, allegiance);
    }
}

static bool has_lost_its_cause(Turn *turn, const Unit *unit)
{
    const bool lapsed = unit->tribe != NULL && tribe_side(unit->tribe) != unit->side;
    if (lapsed)
        NEWS(turn, EVENT_WARRIORS_LAPSED, unit->side, ABOUT(&unit->record), NO_NUMBERS,
             "The %s go home.", unit->name);
    return lapsed;
}

/* No envoys go out in Winter: whatever they won would lapse with the Spring. */
static void roll_for_the_year(Turn *turn)
{
    World *world = turn->world;
    const Date date = turn_date(turn);
    const bool lapses = date_season(date) == SEASON_SPRING && date != world_war(world)->start &&
                        !turn->rules->settings.allegiance_for_war;
    if (date_season(date) == SEASON_WINTER)
        return;
    FOR_EACH (Tribe, tribe, world->tribes)
        tribe->allegiance = lapses ? ALLEGIANCE_NEUTRAL : tribe->allegiance;

    const TextList keys = tribes_to_approach(turn);
    FOR_ITEMS (const char *, key, keys) {
        Tribe *tribe = world_find(world, RECORD_TRIBE, *key);
        if (tribe != NULL && may_be_swayed(turn, tribe) &&
            date_year(tribe->approached) != date_year(date)) {
            tribe->approached = date;
            roll_for_tribe(turn, tribe, SIDE_NONE);
        }
    }
    if (lapses)
        army_disband_all(turn, has_lost_its_cause);
    announce_councils(turn);
}

void season_approach_tribes(Turn *turn)
{
    if (turn->rules->settings.tribes_lean)
        tribes_hold_councils(turn);
    else
        roll_for_the_year(turn);
}

static bool is_in_area(const Turn *turn, const Tribe *tribe, const Place *place)
{
    if (place->tribe == tribe ||
        place_miles(place, tribe->home) <= turn->rules->settings.nearby_miles)
        return true;
    if (place->tribe == NULL)
        return false;
    FOR_EACH (const Neighbour, pair, turn->world->neighbours) {
        if (council_neighbour(pair, tribe) == place->tribe)
            return true;
    }
    return false;
}

void tribes_hear_of_victory(Turn *turn, const Place *place, Side winner)
{
    FOR_EACH (Tribe, tribe, turn->world->tribes) {
        if (is_in_area(turn, tribe, place))
            *(winner == SIDE_US ? &tribe->us_won : &tribe->british_won) = turn_date(turn);
    }
}
