#include "engine/forces/membership.h"

#include "engine/army.h"

Force *membership_force(const World *world, Side side, const char *key)
{
    Force *force = world_find(world, RECORD_FORCE, key);
    return force != NULL && force->side == side ? force : NULL;
}

Leader *membership_leader(const World *world, Side side, const char *key)
{
    Leader *leader = world_find(world, RECORD_LEADER, key);
    return leader != NULL && leader->side == side && leader_is_serving(leader) ? leader : NULL;
}

bool membership_is_tied(const World *world, const Order *order)
{
    const Unit *unit = detachment_unit(world, order);
    const Leader *leader =
        unit == NULL ? membership_leader(world, order->side, order->subject) : NULL;
    return (unit != NULL && (force_is_at_sea(unit->force) || unit->yard != NULL)) ||
           (leader != NULL && force_is_at_sea(leader->force));
}

void membership_transfer(Turn *turn, Unit *unit, const Force *force)
{
    const Player *next = force != NULL ? force->player : NULL;
    if (unit->player == NULL && unit->force != NULL && next == NULL)
        unit->player = unit->force->player;
    unit->force = force;
    if (force != NULL)
        army_move(turn, unit, force->place);
}

void membership_break_up(Turn *turn, const Force *force, const Force *heir)
{
    World *world = turn->world;
    FOR_EACH (Unit, unit, world->units) {
        if (unit->force == force)
            membership_transfer(turn, unit, heir);
    }
    FOR_EACH (Leader, leader, world->leaders) {
        if (leader->force != force)
            continue;
        ride_leave_force(&turn->rules->war, leader);
        leader->force = heir;
        leader->place = heir != NULL ? heir->place : leader->place;
    }
    FOR_EACH (Order, order, world->orders) {
        if (order->side != force->side || (verb_types[order->verb].subject & A_FORCE) == 0)
            continue;
        if (heir != NULL && (verb_types[order->verb].object & A_FORCE) != 0 &&
            text_equal(order->object, force->key))
            order->object = heir->key;
        if (text_equal(order->subject, force->key))
            world_remove(world, &order->record);
    }
    world_remove(world, &force->record);
}
