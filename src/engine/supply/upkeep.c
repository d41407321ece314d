/* What fleets and armies in the field cost, of engine/supply/supply.h. */
#include "engine/supply/supply.h"

#include "engine/field/group.h"
#include "engine/news.h"
#include "engine/turn.h"

static void set_tally(World *world, Side side, const char *name, int count)
{
    if (world_tally(world, side, name) != count)
        world_set_tally(world, side, name, count);
}

static void pay_fleet(Turn *turn, Side side)
{
    const int guns_per_supply = turn->rules->war.guns_per_supply;
    const int guns = navy_guns(turn->world->lists[RECORD_SHIP], NULL, side);

    const int due = guns_per_supply > 0 ? guns / guns_per_supply : 0;
    const int paid = min_int(due, world_nation(turn->world, side)->supply);
    if (paid > 0)
        ledger_supply(turn, side, -paid, "Upkeep of %d guns afloat", guns);
    set_tally(turn->world, side, FLEET_ARREARS_TALLY, due - paid);
    if (paid < due)
        NEWS(turn, EVENT_FLEET_UNPAID, side, ABOUT_NOTHING, NUMBERS({"supply", paid}, {"due", due}),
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

static void count_soldiers_abroad(const World *world, int soldiers[SIDE_COUNT])
{
    FOR_EACH (const Unit, unit, world->units) {
        if (upkeep_is_abroad(unit->side, unit->place, unit->force))
            soldiers[unit->side] += unit_soldiers(unit);
    }
}

/* It is leaving the enemy's country, or is on the road from a place that he has taken. */
static bool is_homeward(const Theatre *theatre, const TroopGroup *group)
{
    const Side side = group->side;
    const bool driven_out =
        force_is_on_road(theatre->rules, group->force) && group->place->side == side_enemy(side);
    return group->goal->side == side &&
           (driven_out || (upkeep_is_abroad(side, group->place, group->force) &&
                           group->goal->region->side == side));
}

/* `men` begins as those abroad, who are paid for first. */
static void pay_army(Theatre *theatre, Side side, int men, TroopGroupList columns)
{
    const int men_per_supply = theatre->rules->men_per_supply;
    const int paid = world_tally(theatre->world, side, FIELD_SUPPLY_TALLY);
    const int means = paid + world_nation(theatre->world, side)->supply;
    FOR_EACH (TroopGroup, group, columns) {
        const bool abroad = upkeep_is_abroad(group->side, group->place, group->force);
        if (group->side != side || group->soldiers == 0 || is_homeward(theatre, group))
            continue;
        const int more = abroad ? 0 : group->soldiers;
        group->marching = divide_up(men + more, men_per_supply) <= means;
        if (group->marching)
            men += more;
        else
            GROUP_HINDERED(theatre, EVENT_NO_PAY, group, group->goal, NO_NUMBERS,
                           "cannot be paid for, and does not go on to %s.", group->goal->name);
    }

    const int due = min_int(divide_up(men, men_per_supply), means);
    if (due > paid) {
        ledger_supply(theatre->turn, side, paid - due, "Upkeep of %s men in the field",
                      text_grouped(theatre->turn->scratch, men));
        set_tally(theatre->world, side, FIELD_SUPPLY_TALLY, due);
    }
}

void upkeep_pay_armies(Theatre *theatre, TroopGroupList columns)
{
    if (theatre->rules->men_per_supply == 0)
        return;
    int abroad[SIDE_COUNT] = {0};
    count_soldiers_abroad(theatre->world, abroad);
    FOR_SIDES (side)
        pay_army(theatre, side, abroad[side], columns);
}

void upkeep_find_unpaid(const Turn *turn, int share[SIDE_COUNT])
{
    const int men_per_supply = turn->rules->war.men_per_supply;
    int abroad[SIDE_COUNT] = {0};
    count_soldiers_abroad(turn->world, abroad);
    FOR_SIDES (side) {
        const long long paid_for =
            (long long)world_tally(turn->world, side, FIELD_SUPPLY_TALLY) * men_per_supply;
        share[side] =
            men_per_supply > 0 && paid_for >= 0 && paid_for < abroad[side]
                ? scale_nearest(abroad[side] - (int)paid_for, 1000, max_int(abroad[side], 1))
                : 0;
    }
}
