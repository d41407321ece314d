#include "engine/army.h"

#include <limits.h>
#include <stdlib.h>

#include "engine/holding.h"
#include "engine/news.h"

Unit *army_raise(Turn *turn, const Unit *pattern)
{
    World *world = turn->world;
    Unit *unit = world_add(world, RECORD_UNIT, world_free_key(world, RECORD_UNIT, pattern->key));
    const Record head = unit->record;
    *unit = *pattern;
    unit->record = head;
    unit->name = pattern->name;
    unit->raised = turn_date(turn);
    unit->raised_men = unit->men;
    return unit;
}

void army_revise_battle(Turn *turn, const Battle *battle, Side changed)
{
    World *world = turn->world;
    if (changed == SIDE_NONE)
        EDIT(world, battle)->revision++;
    else
        world_keep_tally(world, changed, battle_tally_name(turn->scratch, battle))->count++;
}

void army_note_strength(Turn *turn, const Unit *unit)
{
    if (!unit_is_serving(unit)) {
        Unit *own = EDIT(turn->world, unit);
        own->force = NULL;
        own->yard = NULL;
        own->host = NULL;
    }
    const Combatant *combatant = world_combatant(turn->world, &unit->record);
    if (combatant == NULL)
        return;
    army_revise_battle(turn, combatant->battle, combatant->side);
    if (unit->gone || !unit_is_serving(unit))
        world_remove(turn->world, &combatant->record);
}

void army_part_from_absent_hosts(Turn *turn)
{
    FOR_EACH (Unit, unit, turn->world->units) {
        if (unit->host != NULL && (unit->host->gone || !unit_is_serving(unit->host)))
            unit->host = NULL;
    }
}

static void strike_off(Turn *turn, const Unit *unit)
{
    world_remove(turn->world, &unit->record);
    army_note_strength(turn, unit);
}

void army_disband(Turn *turn, const Unit *unit)
{
    strike_off(turn, unit);
    army_part_from_absent_hosts(turn);
}

void army_disband_all(Turn *turn, UnitTest *leaves)
{
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (leaves(turn, unit))
            strike_off(turn, unit);
    }
    army_part_from_absent_hosts(turn);
}

void army_move(Turn *turn, const Unit *unit, const Place *place)
{
    if (unit->place == place)
        return;
    Unit *moving = EDIT(turn->world, unit);
    /* The regulars of the USA row are raised in no region of the map, but train in one. */
    if (place->region != unit->region && place->region != unit->place->region)
        army_interrupt_training(turn, unit, "to march");
    moving->place = place;
    moving->yard = NULL;
}

const Place *army_nearest_city(const World *world, Side side, const Place *from)
{
    enum { NOT_A_CITY = 100000, BESIEGED = 2 * NOT_A_CITY };
    const Place *nearest = NULL;
    int least = INT_MAX;
    FOR_EACH (const Place, place, world->places) {
        const int handicap = place->kind == PLACE_CITY ? 0 : NOT_A_CITY;
        if (place->side != side || handicap > least)
            continue;
        const int miles = handicap + place_miles(from, place) +
                          (holding_siege_at(world, place) != NULL ? BESIEGED : 0);
        if (nearest == NULL || miles < least ||
            (miles == least && strcmp(place->key, nearest->key) < 0)) {
            least = miles;
            nearest = place;
        }
    }
    return nearest;
}

/* A series goes on from the regiments that the campaign starts with. */
static int highest_number(const World *world, Side side, const char *series)
{
    long highest = 0;
    FOR_EACH (const Unit, unit, world->units) {
        const char *space =
            unit->side == side && unit->origin != ORIGIN_MUSTER ? strchr(unit->name, ' ') : NULL;
        const long number =
            space != NULL && text_equal(space + 1, series) ? strtol(unit->name, NULL, 10) : 0;
        highest = number > highest && number < UNITS_MAX ? number : highest;
    }
    return (int)highest;
}

const char *army_next_name(Turn *turn, Side side, const char *series)
{
    World *world = turn->world;
    Tally *tally = world_keep_tally(world, side, text_fold(turn->scratch, series));
    tally->count = (tally->count > 0 ? tally->count : highest_number(world, side, series)) + 1;
    return TEXT_JOIN(world->arena, " ", text_ordinal(turn->scratch, tally->count), series);
}
