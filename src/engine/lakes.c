#include "engine/lakes.h"

#include "engine/battle.h"
#include "engine/holding.h"
#include "engine/upkeep.h"
#include "rules/route.h"

/* The side's place on the shore, a yard for choice; NULL if it has none. */
static const Place *harbour(const World *world, const Lake *lake, Side side)
{
    FOR_EACH (const Port, port, world->ports) {
        if (port->lake == lake && port->place->side == side)
            return port->place;
    }
    FOR_EACH (const Place, place, world->places) {
        if (place->lake == lake && place->side == side)
            return place;
    }
    return NULL;
}

static bool is_out(const Turn *turn, const Lake *lake, Side side)
{
    const Order *order = world_order(turn->world, side, VERB_SAIL, lake->key);
    return order != NULL && order->amount == 1 && upkeep_fleet_is_paid(turn, side) &&
           holding_guns_afloat(turn->world, lake, side) > 0;
}

static bool is_in_port(const Turn *turn, const Lake *lake, Side side)
{
    const Order *order = world_order(turn->world, side, VERB_SAIL, lake->key);
    const bool stays = (order != NULL && order->amount == 0) || !upkeep_fleet_is_paid(turn, side);
    return stays && harbour(turn->world, lake, side) != NULL;
}

/* Most months nobody sails, and then there is nothing to look up. */
static bool anybody_sails(const Turn *turn)
{
    const War *war = world_war(turn->world);
    if (war->date < war->border_opens || route_is_winter(&turn->rules->war, war->date))
        return false;
    FOR_EACH (const Order, order, turn->world->orders) {
        if (order->verb == VERB_SAIL && order->amount == 1)
            return true;
    }
    return false;
}

void lakes_find_blockades(const Turn *turn, const bool *blockaded[SIDE_COUNT])
{
    if (!anybody_sails(turn))
        return;
    FOR_SIDES (side) {
        bool *shut = NEW_ARRAY(turn->scratch, bool, turn->world->lakes.count);
        FOR_EACH (const Lake, lake, turn->world->lakes)
            shut[lake->index] =
                is_out(turn, lake, side_enemy(side)) && is_in_port(turn, lake, side);
        blockaded[side] = shut;
    }
}

/* When both are out, the heavier squadron bears down. */
static Side lake_attacker(const Turn *turn, const Lake *lake)
{
    const bool us_out = is_out(turn, lake, SIDE_US);
    const bool british_out = is_out(turn, lake, SIDE_BRITISH);
    if (us_out && british_out)
        return holding_guns_afloat(turn->world, lake, SIDE_US) >=
                       holding_guns_afloat(turn->world, lake, SIDE_BRITISH)
                   ? SIDE_US
                   : SIDE_BRITISH;
    return us_out ? SIDE_US : british_out ? SIDE_BRITISH : SIDE_NONE;
}

static void engage(Turn *turn, const Lake *lake, Side attacker)
{
    Engagement engagement = {.lake = lake, .attacker = attacker, .cause = CAUSE_LAKE};
    const Side shores[] = {side_enemy(attacker), attacker, SIDE_NONE};
    for (int i = 0; i < COUNT_OF(shores) && engagement.place == NULL; i++)
        engagement.place = harbour(turn->world, lake, shores[i]);
    FOR_EACH (const Ship, ship, turn->world->ships) {
        if (ship->lake == lake)
            LIST_PUSH(turn->scratch, &engagement.ships, ship);
    }
    if (engagement.place != NULL)
        battle_declare(turn, &engagement);
}

void lakes_seek_battle(Turn *turn)
{
    if (!anybody_sails(turn))
        return;
    FOR_EACH (const Lake, lake, turn->world->lakes) {
        const Side attacker = lake_attacker(turn, lake);
        if (attacker == SIDE_NONE)
            continue;
        const Side defender = side_enemy(attacker);
        if (holding_guns_afloat(turn->world, lake, defender) == 0)
            continue;
        if (is_in_port(turn, lake, defender))
            NEWS(turn, TOPIC_LAKES, AUDIENCE_ALL, &lake->record, NULL,
                 "The %s squadron is out on %s, and blockades the %s in port.",
                 side_adjective(attacker), lake->name,
                 defender == SIDE_US ? "Americans" : "British");
        else
            engage(turn, lake, attacker);
    }
}

void lakes_follow_up(Turn *turn)
{
    FOR_EACH (Battle, battle, turn->world->battles) {
        if (battle->followed_up || battle->cause != CAUSE_LAKE)
            continue;
        battle->followed_up = true;
        FOR_SIDES (side) {
            const Order *order = world_order(turn->world, side, VERB_SAIL, battle->lake->key);
            if (order != NULL && order->amount == 1)
                world_remove(turn->world, &order->record);
        }
    }
}
