/* Orders to join a force, of engine/forces/membership.h. */
#include "engine/forces/membership.h"

#include "engine/news.h"
#include "rules/position.h"

/* Where the target is marching to; but nobody goes ahead of it into the enemy's ground. */
static const Place *meeting_place(const World *world, const Force *joiner, const Force *target)
{
    const Order *task = world_order(world, target->side, VERB_HOLD, target->key);
    const Place *goal = task != NULL && task->verb != VERB_RAID && task->verb != VERB_SCOUT &&
                                task->verb != VERB_SUPPORT
                            ? world_find(world, RECORD_PLACE, task->object)
                            : NULL;
    if (goal == NULL)
        return target->place;
    const bool ahead = place_miles(joiner->place, goal) < place_miles(target->place, goal);
    return goal->side == target->side || !ahead ? goal : target->place;
}

void join_send_on(Turn *turn, const Order *join)
{
    World *world = turn->world;
    const Force *joiner = membership_force(world, join->side, join->subject);
    const Force *target = membership_force(world, join->side, join->object);
    if (joiner == NULL || target == NULL || force_is_at_sea(target))
        return;
    Order move = *join;
    move.verb = VERB_MOVE;
    move.object = meeting_place(world, joiner, target)->key;
    world_put_order(world, &move);
}

/* Without real positions, a force that is part of the way along a road goes back for newcomers, so
 * that they gain no free miles. */
static void wait_for_them(const WarRules *rules, Force *target, const Force *newcomers)
{
    if (rules->real_positions)
        return;
    if (newcomers != NULL && newcomers->link == target->link) {
        target->miles = max_int(target->miles, newcomers->miles);
    } else {
        target->link = NULL;
        target->miles = 0;
    }
}

static void join_force(Turn *turn, const Force *force, Force *target)
{
    const WarRules *rules = &turn->rules->war;
    if (!position_is_shared(rules, force->place, force, target->place, target))
        return;
    wait_for_them(rules, target, force);
    membership_break_up(turn, force, target);
}

static void join_unit(Turn *turn, const Order *order, Unit *unit, Force *target)
{
    const WarRules *rules = &turn->rules->war;
    if (!position_is_shared(rules, unit->place, unit->force, target->place, target)) {
        detachment_send(turn, order);
        return;
    }
    wait_for_them(rules, target, unit->force);
    membership_transfer(turn, unit, target);
    world_remove(turn->world, &order->record);
}

void join_obey(Turn *turn, const Order *order)
{
    World *world = turn->world;
    Force *target = membership_force(world, order->side, order->object);
    const Force *force = membership_force(world, order->side, order->subject);
    if (force_is_at_sea(target) || membership_is_tied(world, order))
        return;
    if (force != NULL && target == NULL) {
        NEWS(turn, EVENT_NO_FORCE_TO_JOIN, force->side, ABOUT(&force->record, force->place),
             NO_NUMBERS, "%s halts at %s: the force that it was to join is no more.", force->name,
             force->place->name);
        organise_cancel(world, order);
        return;
    }
    Unit *unit = detachment_unit(world, order);
    Leader *leader = membership_leader(world, order->side, order->subject);
    if (force != NULL && force != target)
        join_force(turn, force, target);
    else if (force != NULL)
        world_remove(world, &order->record);
    else if (unit == NULL && leader == NULL)
        organise_lapse(turn, order, NO_LONGER_SERVING);
    else if (target == NULL)
        organise_lapse(turn, order, "has no force left to join");
    else if (unit != NULL)
        join_unit(turn, order, unit, target);
    else
        ride_set_out(turn, order, leader);
}
