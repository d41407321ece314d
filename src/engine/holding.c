#include "engine/holding.h"

#include "engine/news.h"
#include "rules/lake.h"

const Port *holding_port_at(const World *world, const Place *place)
{
    FOR_EACH (const Port, port, world->ports) {
        if (port->place == place)
            return port;
    }
    return NULL;
}

void holding_release_yard(Turn *turn, const Port *port)
{
    FOR_EACH (Unit, unit, turn->world->units) {
        if (unit->yard == port)
            unit->yard = NULL;
    }
}

/* The slips go with the ships, so the yard begins again with small hulls. */
static void destroy_work(Turn *turn, Port *port)
{
    if (port->guns_building > 0)
        NEWS(turn, EVENT_STOCKS_DESTROYED, port->place->side, ABOUT(&port->record, port->place),
             NO_NUMBERS, "The ships on the stocks at %s are destroyed.", port->name);
    port->guns_building = 0;
    port->ready = NO_DATE;
    port->largest_hull = 0;
    holding_release_yard(turn, port);
}

void holding_burn_port(Turn *turn, const Port *port)
{
    Port *burning = EDIT(turn->world, port);
    burning->burned = turn_date(turn);
    destroy_work(turn, burning);
}

static Occupation occupation_of(const World *world, const Region *region)
{
    int cities = 0;
    int lost = 0;
    FOR_EACH (const Place, place, world->places) {
        if (place->region == region && place->kind == PLACE_CITY) {
            cities++;
            lost += place->side == side_enemy(region->side);
        }
    }
    return lost == 0 ? OCCUPIED_NO : lost < cities ? OCCUPIED_PART : OCCUPIED_WHOLLY;
}

void holding_reckon_region(Turn *turn, const Region *region)
{
    EDIT(turn->world, region)->occupied = occupation_of(turn->world, region);
}

void holding_transfer(Turn *turn, const Place *place, Side side)
{
    World *world = turn->world;
    if (place->side == side)
        return;
    EDIT(world, place)->side = side;
    if (place->kind == PLACE_CITY)
        holding_reckon_region(turn, place->region);

    const Port *port = holding_port_at(world, place);
    if (port != NULL) {
        Port *taken = EDIT(world, port);
        destroy_work(turn, taken);
        taken->player = NULL;
        taken->officers = 0;
        taken->besieged = false;
    }
}

Side holding_lake_master(const Turn *turn, const Lake *lake)
{
    FOR_SIDES (side) {
        const long long own = navy_guns(turn->world->lists[RECORD_SHIP], lake, side);
        const long long enemy = navy_guns(turn->world->lists[RECORD_SHIP], lake, side_enemy(side));
        if (own > 0 && own * 100 >= enemy * turn->rules->settings.control_percent)
            return side;
    }
    return SIDE_NONE;
}

static void announce_lake(Turn *turn, const Lake *lake, LakeState was, LakeState now)
{
    const About about = ABOUT(&lake->record);
    if (now.hold == LAKE_CONTROLLED)
        NEWS(turn, EVENT_LAKE_CONTROLLED, now.side, about, NO_NUMBERS,
             "The %s squadron controls %s.", side_adjective(now.side), lake->name);
    else if (now.hold == LAKE_BLOCKADED)
        NEWS(turn, EVENT_BLOCKADE, now.side, about, NO_NUMBERS,
             "The %s squadron is out on %s, and blockades the %s in port.",
             side_adjective(now.side), lake->name, now.side == SIDE_US ? "British" : "Americans");
    else if (was.hold == LAKE_BLOCKADED)
        NEWS(turn, EVENT_BLOCKADE_LIFTED, was.side, about, NO_NUMBERS,
             "The %s blockade of %s is over.", side_adjective(was.side), lake->name);
    else
        NEWS(turn, EVENT_LAKE_CONTESTED, SIDE_NONE, about, NO_NUMBERS, "%s is contested.",
             lake->name);
}

void holding_set_lake(Turn *turn, const Lake *lake, Side control, Side blockaded)
{
    const LakeState was = lake_state(lake);
    EDIT(turn->world, lake)->control = control;
    EDIT(turn->world, lake)->blockaded = blockaded;
    const LakeState now = lake_state(lake);
    if (now.hold != was.hold || now.side != was.side)
        announce_lake(turn, lake, was, now);
}

void holding_reckon_lake(Turn *turn, const Lake *lake)
{
    holding_set_lake(turn, lake, holding_lake_master(turn, lake), lake->blockaded);
}

void holding_mark_siege(Turn *turn, const Place *place, bool besieged)
{
    const Port *port = holding_port_at(turn->world, place);
    if (port != NULL)
        EDIT(turn->world, port)->besieged = besieged;
}

const Siege *holding_siege_at(const World *world, const Place *place)
{
    FOR_EACH (const Siege, siege, world->sieges) {
        if (siege->place == place)
            return siege;
    }
    return NULL;
}

void holding_end_siege(Turn *turn, const Place *place)
{
    const Siege *siege = holding_siege_at(turn->world, place);
    if (siege != NULL) {
        world_remove(turn->world, &siege->record);
        holding_mark_siege(turn, place, false);
    }
}
