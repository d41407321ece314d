#include "engine/field/lakes.h"

#include "engine/battle/battle.h"
#include "engine/holding.h"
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

/* With no orders a squadron is on its station: it seeks no battle, but can be brought to one. */
typedef enum { ON_STATION, OUT, IN_PORT } Posture;

/* The two sides on one lake. */
typedef struct {
    Posture posture[SIDE_COUNT];
    int guns[SIDE_COUNT];
} Squadrons;

static bool runs_for_port(const WarRules *rules, const Squadrons *squadrons, Side side)
{
    return rules->fall_back_percent > 0 && squadrons->posture[side] == ON_STATION &&
           squadrons->guns[side] > 0 &&
           squadrons->guns[side_enemy(side)] * 100LL >
               (long long)squadrons->guns[side] * rules->fall_back_percent;
}

/* Nobody goes out unpaid or without ships, and nobody stays in port without a harbour. */
static void correct_postures(const Turn *turn, Squadrons *lakes, Side side)
{
    const bool paid = world_tally(turn->world, side, FLEET_ARREARS_TALLY) == 0;
    FOR_EACH (const Lake, lake, turn->world->lakes) {
        Posture *posture = &lakes[lake->index].posture[side];
        if (!paid || *posture == IN_PORT ||
            runs_for_port(&turn->rules->war, &lakes[lake->index], side))
            *posture = harbour(turn->world, lake, side) != NULL ? IN_PORT : ON_STATION;
        else if (lakes[lake->index].guns[side] == 0)
            *posture = ON_STATION;
    }
}

static bool lakes_are_shut(const Turn *turn)
{
    const War *war = world_war(turn->world);
    return war->date < war->border_opens || route_is_winter(&turn->rules->war, war->date);
}

/* By a lake's index. NULL in a month when the lakes are shut, or nobody has orders to sail. */
static const Squadrons *find_squadrons(const Turn *turn)
{
    const World *world = turn->world;
    if (lakes_are_shut(turn))
        return NULL;

    Squadrons *lakes = NEW_ARRAY(turn->scratch, Squadrons, world->lakes.count);
    bool anybody_sails = false;
    FOR_EACH (const Order, order, world->orders) {
        const Lake *lake =
            order->verb == VERB_SAIL ? world_find(world, RECORD_LAKE, order->subject) : NULL;
        if (lake != NULL) {
            lakes[lake->index].posture[order->side] = order->amount == 1 ? OUT : IN_PORT;
            anybody_sails |= order->amount == 1;
        }
    }
    if (!anybody_sails)
        return NULL;
    FOR_EACH (const Ship, ship, world->ships)
        lakes[ship->lake->index].guns[ship->side] += ship_ready_guns(ship);
    FOR_SIDES (side)
        correct_postures(turn, lakes, side);
    return lakes;
}

static bool is_blockaded(const Squadrons *squadrons, Side side)
{
    return squadrons->posture[side] == IN_PORT && squadrons->posture[side_enemy(side)] == OUT;
}

void lakes_find_blockades(const Turn *turn, const bool *blockaded[SIDE_COUNT])
{
    const Squadrons *lakes = find_squadrons(turn);
    if (lakes == NULL)
        return;
    FOR_SIDES (side) {
        bool *shut = NEW_ARRAY(turn->scratch, bool, turn->world->lakes.count);
        FOR_EACH (const Lake, lake, turn->world->lakes)
            shut[lake->index] = is_blockaded(&lakes[lake->index], side);
        blockaded[side] = shut;
    }
}

/* When both are out, the heavier squadron bears down. */
static Side lake_attacker(const Squadrons *squadrons)
{
    const bool us_out = squadrons->posture[SIDE_US] == OUT;
    const bool british_out = squadrons->posture[SIDE_BRITISH] == OUT;
    if (us_out && british_out)
        return squadrons->guns[SIDE_US] >= squadrons->guns[SIDE_BRITISH] ? SIDE_US : SIDE_BRITISH;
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

/* The side whose ships are shut in port, or SIDE_NONE. Ice leaves a blockade as it found it. */
static Side side_shut_in(const Turn *turn, const Squadrons *lakes, const Lake *lake)
{
    if (lakes == NULL)
        return lakes_are_shut(turn) ? lake->blockaded : SIDE_NONE;
    FOR_SIDES (side) {
        if (is_blockaded(&lakes[lake->index], side) && lakes[lake->index].guns[side] > 0)
            return side;
    }
    return SIDE_NONE;
}

void lakes_reckon(Turn *turn, const Lake *lake)
{
    holding_set_lake(turn, lake, holding_lake_master(turn, lake),
                     side_shut_in(turn, find_squadrons(turn), lake));
}

void lakes_seek_battle(Turn *turn)
{
    const Squadrons *lakes = find_squadrons(turn);
    FOR_EACH (const Lake, lake, turn->world->lakes) {
        const Side shut_in = side_shut_in(turn, lakes, lake);
        if (shut_in != lake->blockaded)
            holding_set_lake(turn, lake, lake->control, shut_in);
        const Side attacker = lakes != NULL ? lake_attacker(&lakes[lake->index]) : SIDE_NONE;
        if (attacker != SIDE_NONE && shut_in == SIDE_NONE &&
            lakes[lake->index].guns[side_enemy(attacker)] > 0)
            engage(turn, lake, attacker);
    }
}

void lakes_follow_up(Turn *turn)
{
    FOR_EACH (Battle, battle, turn->world->battles) {
        if (battle->followed_up || battle->cause != CAUSE_LAKE || battle->lake == NULL)
            continue;
        battle->followed_up = true;
        FOR_SIDES (side) {
            const Order *order = world_order(turn->world, side, VERB_SAIL, battle->lake->key);
            if (order != NULL && order->amount == 1)
                world_remove(turn->world, &order->record);
        }
    }
}
