#include "engine/upkeep.h"

#include "engine/ledger.h"

#define FLEET_ARREARS_TALLY "fleet-arrears"

static void set_tally(World *world, Side side, const char *name, int count)
{
    if (world_tally(world, side, name) != count)
        world_set_tally(world, side, name, count);
}

static void pay_fleet(Turn *turn, Side side)
{
    const int guns_per_supply = turn->rules->war.guns_per_supply;
    int guns = 0;
    FOR_EACH (const Ship, ship, turn->world->ships)
        guns += ship->side == side ? ship->guns : 0;

    const int due = guns_per_supply > 0 ? guns / guns_per_supply : 0;
    const int paid = min_int(due, world_nation(turn->world, side)->supply);
    if (paid > 0)
        ledger_supply(turn, side, -paid, "Upkeep of %d guns afloat", guns);
    set_tally(turn->world, side, FLEET_ARREARS_TALLY, due - paid);
    if (paid < due)
        NEWS(turn, TOPIC_SUPPLY, side, NULL, NULL,
             "The %s squadrons need %d supply and get %d, so they stay in port this season.",
             side_adjective(side), due, paid);
}

void upkeep_pay_fleets(Turn *turn)
{
    FOR_SIDES (side) {
        set_tally(turn->world, side, FIELD_SUPPLY_TALLY, 0);
        pay_fleet(turn, side);
    }
}

bool upkeep_fleet_is_paid(const Turn *turn, Side side)
{
    return world_tally(turn->world, side, FLEET_ARREARS_TALLY) == 0;
}

bool upkeep_is_abroad(const Body *body)
{
    return body->place->region->side == side_enemy(body->side) || force_is_at_sea(body->force);
}

static int soldiers_abroad(const Theatre *theatre, Side side)
{
    int soldiers = 0;
    FOR_EACH (Body, body, theatre->bodies)
        soldiers += body->side == side && upkeep_is_abroad(body) ? body->soldiers : 0;
    return soldiers;
}

static bool is_going_home(const Body *body)
{
    return upkeep_is_abroad(body) && body->goal->side == body->side &&
           body->goal->region->side == body->side;
}

static void pay_army(Theatre *theatre, Side side, BodyList columns)
{
    const int men_per_supply = theatre->rules->men_per_supply;
    const int paid = world_tally(theatre->world, side, FIELD_SUPPLY_TALLY);
    const int means = paid + world_nation(theatre->world, side)->supply;
    int men = soldiers_abroad(theatre, side);
    FOR_EACH (Body, body, columns) {
        if (body->side != side || body->soldiers == 0 || is_going_home(body))
            continue;
        const int more = upkeep_is_abroad(body) ? 0 : body->soldiers;
        body->marching = divide_up(men + more, men_per_supply) <= means;
        if (body->marching)
            men += more;
        else
            BODY_NEWS(theatre, TOPIC_ORDERS, body, "cannot be paid for, and does not go on to %s.",
                      body->goal->name);
    }

    const int due = min_int(divide_up(men, men_per_supply), means);
    if (due > paid) {
        ledger_supply(theatre->turn, side, paid - due, "Upkeep of %d men in the field", men);
        set_tally(theatre->world, side, FIELD_SUPPLY_TALLY, due);
    }
}

void upkeep_pay_armies(Theatre *theatre, BodyList columns)
{
    if (theatre->rules->men_per_supply == 0)
        return;
    FOR_SIDES (side)
        pay_army(theatre, side, columns);
}

int upkeep_unpaid_share(const Theatre *theatre, Side side)
{
    const int men_per_supply = theatre->rules->men_per_supply;
    const int abroad = soldiers_abroad(theatre, side);
    const int paid = world_tally(theatre->world, side, FIELD_SUPPLY_TALLY);
    if (men_per_supply == 0 || divide_up(abroad, men_per_supply) <= paid)
        return 0;
    return scale_nearest(abroad - paid * men_per_supply, 1000, abroad);
}
