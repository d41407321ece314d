#include "engine/season/alarm.h"

#include "engine/army.h"
#include "engine/holding.h"
#include "engine/news.h"
#include "engine/season/enlist.h"
#include "engine/season/home.h"
#include "rules/reserve.h"

/* At the strength that they turned out with, so that their losses are not made good. */
static int already_out(const World *world, const Place *place)
{
    int men = 0;
    FOR_EACH (const Unit, unit, world->units) {
        if (unit->turned_out != NO_DATE && unit->place == place && unit->side == place->side)
            men += unit->raised_men;
    }
    return men;
}

static void arm_townsmen(Turn *turn, const Place *city, int men)
{
    if (men <= 0)
        return;
    home_keep(turn->world, city->region, TROOPS_MILITIA, men);
    NEWS(turn, EVENT_TURNED_OUT, city->side, ABOUT(&city->region->record, city),
         NUMBERS({"armed", men}), "The reserve being spent, %s arms %s of its own people.",
         city->name, text_grouped(turn->scratch, men));
}

/* Militia before volunteers, and a city finds the least turn-out even if the reserve cannot. */
static void count_heads(Turn *turn, const Place *place, int men[TROOPS_COUNT])
{
    const Rules *rules = turn->rules;
    const int out = already_out(turn->world, place);
    const int wanted = split_round(rules, reserve_turn_out(rules, place) - out);
    if (wanted == 0)
        return;
    const AtHome home = reserve_at_home(turn->world->lists, place->region);
    men[TROOPS_MILITIA] =
        split_most(turn->scratch, rules, min_int(wanted, home.men[TROOPS_MILITIA]));
    men[TROOPS_VOLUNTEERS] = split_most(
        turn->scratch, rules, min_int(wanted - men[TROOPS_MILITIA], home.men[TROOPS_VOLUNTEERS]));

    const int least = rules->settings.least_turn_out - out;
    if (place->kind != PLACE_CITY || men[TROOPS_MILITIA] + men[TROOPS_VOLUNTEERS] >= least)
        return;
    men[TROOPS_MILITIA] = split_most(turn->scratch, rules, least);
    men[TROOPS_VOLUNTEERS] = 0;
    arm_townsmen(turn, place, men[TROOPS_MILITIA] - home.men[TROOPS_MILITIA]);
}

/* Numbered, since a regiment of an earlier alarm this month may have left the war, and its key and
 * its dice must not serve again. */
static const char *next_cause(Turn *turn, const Place *place)
{
    Arena *arena = turn->scratch;
    const char *stem = TEXT_JOIN(arena, "-", place->key, "alarm");
    Tally *alarms = world_keep_tally(turn->world, place->side, stem);
    return TEXT_JOIN(arena, "-", stem, text_number(arena, ++alarms->count));
}

/* There is no time to split or train them as the owner would like, so the muster has no orders. */
static void turn_out(Turn *turn, const Place *place, Troops troops, int men, TurnedOut *all)
{
    const Muster muster = {.region = place->region, .troops = troops, .origin = ORIGIN_CALL_OUT};
    const Enlisted units = enlist_from_reserve(turn, &muster, next_cause(turn, place), men, place);
    FOR_EACH (const Unit, unit, units) {
        EDIT(turn->world, unit)->turned_out = turn_date(turn);
        LIST_PUSH(turn->scratch, all, unit);
    }
    NEWS(turn, EVENT_TURNED_OUT, place->side, ABOUT(&place->region->record, place),
         NUMBERS({"men", men}, {"units", units.count}), "%s %s turn out to defend %s, in %s.",
         text_grouped(turn->scratch, men), muster_troops(&muster), place->name,
         text_counted(turn->scratch, units.count, "regiment", "regiments"));
}

TurnedOut alarm_raise(Turn *turn, const Place *place, bool invasion)
{
    TurnedOut all = {0};
    if (!turn->rules->settings.keep_reserves || place->side != place->region->side)
        return all;
    if (invasion)
        muster_meet_invasion(turn, place->region);
    if (holding_siege_at(turn->world, place) != NULL)
        return all;
    int men[TROOPS_COUNT] = {0};
    count_heads(turn, place, men);
    for (Troops troops = 0; troops < TROOPS_COUNT; troops++) {
        if (men[troops] > 0)
            turn_out(turn, place, troops, men[troops], &all);
    }
    return all;
}

/* Where it stands, or the coast that it lies off. NULL on the high seas. */
static const Place *whereabouts(const Unit *unit)
{
    if (!force_is_at_sea(unit->force))
        return unit->place;
    return unit->force->miles == 0 ? unit->force->bound : NULL;
}

typedef RECORDS(const Place) Threats;

/* The places in the other side's country at which there are soldiers. */
static Threats find_invaders(const Turn *turn)
{
    Threats threats = {0};
    bool *listed = NEW_ARRAY(turn->scratch, bool, turn->world->places.count);
    FOR_EACH (const Unit, unit, turn->world->units) {
        const Place *place = unit_soldiers(unit) > 0 ? whereabouts(unit) : NULL;
        if (place != NULL && place_is_abroad(place, unit->side) && !listed[place->index]) {
            listed[place->index] = true;
            LIST_PUSH(turn->scratch, &threats, place);
        }
    }
    return threats;
}

static bool is_in_danger(const Turn *turn, const Threats *threats, const Place *place)
{
    FOR_EACH (const Place, threat, *threats) {
        if (threat->region == place->region &&
            place_miles(threat, place) <= turn->rules->settings.danger_miles)
            return true;
    }
    return false;
}

static bool goes_home(const Turn *turn, const Threats *threats, const Unit *unit)
{
    const bool at_sea = force_is_at_sea(unit->force);
    const bool shut_in = unit_is_serving(unit) && !at_sea && unit->place->side == unit->side &&
                         holding_siege_at(turn->world, unit->place) != NULL;
    if (shut_in || world_combatant(turn->world, &unit->record) != NULL)
        return false;
    if (at_sea || unit->place->region != unit->region)
        return true;
    return turn_date(turn) > unit->turned_out && !is_in_danger(turn, threats, unit->place);
}

typedef struct {
    int near_home; /* men for whom the danger has passed */
    int abroad;    /* and those who found themselves outside their region */
} Homecoming;

static void announce(Turn *turn, const Region *region, int men, const char *why)
{
    if (men > 0)
        NEWS(turn, EVENT_WENT_HOME, region->side, ABOUT(&region->record), NUMBERS({"men", men}),
             "%s: %s men who turned out go home, %s.", region->name,
             text_grouped(turn->scratch, men), why);
}

static bool anybody_is_out(const World *world)
{
    FOR_EACH (const Unit, unit, world->units) {
        if (unit->turned_out != NO_DATE)
            return true;
    }
    return false;
}

void alarm_stand_down(Turn *turn)
{
    World *world = turn->world;
    if (!turn->rules->settings.keep_reserves || !anybody_is_out(world))
        return;
    const Threats threats = find_invaders(turn);
    Homecoming *gone = NEW_ARRAY(turn->scratch, Homecoming, world->regions.count);
    FOR_EACH (const Unit, unit, world->units) {
        if (unit->turned_out == NO_DATE || unit->region == NULL || !goes_home(turn, &threats, unit))
            continue;
        Homecoming *own = &gone[unit->region->index];
        if (unit->place->region == unit->region && !force_is_at_sea(unit->force))
            own->near_home += unit->men;
        else
            own->abroad += unit->men;
        home_send(turn, unit);
    }
    army_part_from_absent_hosts(turn);
    FOR_EACH (const Region, region, world->regions) {
        announce(turn, region, gone[region->index].near_home, "the danger having passed");
        announce(turn, region, gone[region->index].abroad,
                 "as they serve only in their own region");
    }
}
