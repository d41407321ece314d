/* Orders as they are given, and the phase in which the armies arrange themselves by them, of
 * engine/forces/forces.h. */
#include "engine/forces/forces.h"

#include <stdlib.h>

#include "engine/army.h"
#include "engine/news.h"
#include "rules/position.h"

typedef RECORDS(const Order) Agenda;

static void drop(World *world, const Order *order)
{
    if (order != NULL)
        world_remove(world, &order->record);
}

/* A force that marches to join another has both orders, and loses them together. */
static void drop_rival(World *world, const Order *order)
{
    const bool task = verb_is_task(order->verb);
    if (!task && order->verb != VERB_JOIN)
        return;
    const Order *rival =
        world_order(world, order->side, task ? VERB_JOIN : VERB_HOLD, order->subject);
    if (rival != NULL && rival->verb != VERB_DETACH)
        drop(world, rival);
}

void organise_give(World *world, const Order *order)
{
    drop_rival(world, order);
    world_put_order(world, order);
}

/* Without it, the orders to the new force and to those who were to join it would name nothing. */
static void drop_dependants(World *world, const Order *form)
{
    if (world_find(world, RECORD_FORCE, form->subject) != NULL)
        return;
    FOR_EACH (const Order, order, world->orders) {
        if (order_depends_on(order, form))
            drop(world, order);
    }
}

void organise_cancel(World *world, const Order *order)
{
    const Order *standing = world_find(world, RECORD_ORDER, order_key(world->arena, order));
    if (standing == NULL)
        return;
    drop_rival(world, standing);
    drop(world, standing);
    if (standing->verb == VERB_FORM)
        drop_dependants(world, standing);
}

/* One that left the war this month is still in its list. NULL for one that left before. */
static const Record *subject_of(const World *world, const Order *order)
{
    static const RecordKind kinds[] = {RECORD_FORCE, RECORD_UNIT, RECORD_LEADER};
    for (const RecordKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        for (int i = 0; i < world->lists[*kind].count; i++) {
            const Record *record = record_at(&world->lists[*kind], i);
            if (text_equal(record->key, order->subject) &&
                record_audience(record) == side_audience(order->side))
                return record;
        }
    }
    return NULL;
}

void organise_lapse(Turn *turn, const Order *order, const char *why)
{
    drop(turn->world, order);
    if (turn->world->quiet)
        return;
    const Record *subject = subject_of(turn->world, order);
    const char *name = order->verb == VERB_FORM ? order->detail : order->subject;
    NEWS(turn, EVENT_ORDER_LAPSED, order->side, ABOUT(subject), NO_NUMBERS,
         "%s %s, so its '%s' order lapses.", subject != NULL ? subject->name : name, why,
         word_of(&verb_words, (int)order->verb));
}

static Force *own_force(const World *world, Side side, const char *key)
{
    Force *force = world_find(world, RECORD_FORCE, key);
    return force != NULL && force->side == side ? force : NULL;
}

static int by_key(const void *a, const void *b)
{
    return strcmp((*(const Order *const *)a)->key, (*(const Order *const *)b)->key);
}

/* Most tasks and stances are for forces and garrisons, and need no organising. */
static bool needs_nothing(const World *world, const Order *order)
{
    if (verb_is_stance(order->verb) && world_find(world, RECORD_PLACE, order->subject) != NULL)
        return true;
    return (verb_is_task(order->verb) || verb_is_stance(order->verb)) &&
           own_force(world, order->side, order->subject) != NULL;
}

/* Sorted, so that the order in which orders came in changes nothing. */
static void carry_out(Turn *turn, VerbSet verbs, void (*obey)(Turn *, const Order *))
{
    Agenda agenda = {0};
    FOR_EACH (const Order, order, turn->world->orders) {
        if ((verbs & VERB_BIT(order->verb)) != 0 && !needs_nothing(turn->world, order))
            LIST_PUSH(turn->scratch, &agenda, order);
    }
    if (agenda.count > 1)
        qsort((void *)agenda.at, (size_t)agenda.count, sizeof(const Order *), by_key);
    FOR_EACH (const Order, order, agenda)
        obey(turn, order);
}

static Leader *own_leader(const World *world, Side side, const char *key)
{
    Leader *leader = world_find(world, RECORD_LEADER, key);
    return leader != NULL && leader->side == side && leader_is_serving(leader) ? leader : NULL;
}

/* Nobody leaves a force at sea, or work in a yard: the order waits. */
static bool is_tied(const World *world, const Order *order)
{
    const Unit *unit = detachment_unit(world, order);
    const Leader *leader = unit == NULL ? own_leader(world, order->side, order->subject) : NULL;
    return (unit != NULL && (force_is_at_sea(unit->force) || unit->yard != NULL)) ||
           (leader != NULL && force_is_at_sea(leader->force));
}

/* Whoever commanded a regiment through its force keeps it when it leaves. */
static void transfer(Turn *turn, Unit *unit, const Force *force)
{
    const Player *next = force != NULL ? force->player : NULL;
    if (unit->player == NULL && unit->force != NULL && next == NULL)
        unit->player = unit->force->player;
    unit->force = force;
    if (force != NULL)
        army_move(turn, unit, force->place);
}

/* All of a force's regiments and leaders go to another, or to none, and it ends. */
static void break_up(Turn *turn, const Force *force, const Force *heir)
{
    World *world = turn->world;
    FOR_EACH (Unit, unit, world->units) {
        if (unit->force == force)
            transfer(turn, unit, heir);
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
            drop(world, order);
    }
    world_remove(world, &force->record);
}

/* The force, on the road from a place, that the first of a new force's regiments is in. NULL if any
 * of them stands at the place itself. */
static const Force *parent_on_road(const Turn *turn, const Order *form, const Place *place)
{
    const Unit *first = NULL;
    FOR_EACH (const Order, order, turn->world->orders) {
        const Unit *unit = order->verb == VERB_JOIN && order_depends_on(order, form)
                               ? detachment_unit(turn->world, order)
                               : NULL;
        if (unit == NULL || unit->place != place)
            continue;
        if (!force_is_on_road(&turn->rules->war, unit->force))
            return NULL;
        first = first == NULL || strcmp(unit->key, first->key) < 0 ? unit : first;
    }
    return first != NULL ? first->force : NULL;
}

static void form(Turn *turn, const Order *order)
{
    World *world = turn->world;
    const Place *place = world_find(world, RECORD_PLACE, order->object);
    if (place == NULL || world_find(world, RECORD_FORCE, order->subject) != NULL) {
        organise_lapse(turn, order, place == NULL ? "has no place to form at" : "exists already");
        return;
    }
    Force *force = world_add(world, RECORD_FORCE, order->subject);
    force->name = order->detail;
    force->side = order->side;
    force->place = place;
    force->player = order->player;
    const Force *parent =
        turn->rules->war.real_positions ? parent_on_road(turn, order, place) : NULL;
    if (parent != NULL) {
        force->link = parent->link;
        force->miles = parent->miles;
    }
    NEWS(turn, EVENT_FORCE_FORMED, force->side, ABOUT(&force->record, NULL, ALSO(&place->record)),
         NO_NUMBERS, "%s is formed at %s.", force->name, place->name);
    drop(world, order);
}

/* Nobody is a garrison on the road: a regiment is left there as a force, and a whole force waits.
 */
static void detach(Turn *turn, const Order *order)
{
    World *world = turn->world;
    const Force *force = own_force(world, order->side, order->subject);
    Unit *unit = detachment_unit(world, order);
    Leader *leader = own_leader(world, order->side, order->subject);
    const WarRules *rules = &turn->rules->war;
    if (force_is_away(rules, force) || is_tied(world, order))
        return;
    drop(world, order);
    if (force != NULL)
        break_up(turn, force, NULL);
    else if (unit != NULL && force_is_on_road(rules, unit->force))
        detachment_leave(world, unit);
    else if (unit != NULL)
        transfer(turn, unit, NULL);
    else if (leader != NULL)
        ride_leave_force(rules, leader);
    else
        organise_lapse(turn, order, NO_LONGER_SERVING);
}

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

/* After the tasks have been settled, since it looks at the target's. */
static void march_to_join(Turn *turn, const Order *join)
{
    World *world = turn->world;
    const Force *joiner = own_force(world, join->side, join->subject);
    const Force *target = own_force(world, join->side, join->object);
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
    break_up(turn, force, target);
}

static void join_unit(Turn *turn, const Order *order, Unit *unit, Force *target)
{
    const WarRules *rules = &turn->rules->war;
    if (!position_is_shared(rules, unit->place, unit->force, target->place, target)) {
        detachment_send(turn, order);
        return;
    }
    wait_for_them(rules, target, unit->force);
    transfer(turn, unit, target);
    drop(turn->world, order);
}

static void ride(Turn *turn, const Order *order)
{
    Leader *leader = own_leader(turn->world, order->side, order->subject);
    if (leader == NULL)
        organise_lapse(turn, order, NO_LONGER_SERVING);
    else if (!is_tied(turn->world, order))
        ride_set_out(turn, order, leader);
}

/* Troops that are elsewhere march, and join on arrival. */
static void join(Turn *turn, const Order *order)
{
    World *world = turn->world;
    Force *target = own_force(world, order->side, order->object);
    const Force *force = own_force(world, order->side, order->subject);
    if (force_is_at_sea(target) || is_tied(world, order))
        return;
    if (force != NULL && target == NULL) {
        NEWS(turn, EVENT_NO_FORCE_TO_JOIN, force->side, ABOUT(&force->record, force->place),
             NO_NUMBERS, "%s halts at %s: the force that it was to join is no more.", force->name,
             force->place->name);
        organise_cancel(world, order);
        return;
    }
    Unit *unit = detachment_unit(world, order);
    Leader *leader = own_leader(world, order->side, order->subject);
    if (force != NULL && force != target)
        join_force(turn, force, target);
    else if (force != NULL)
        drop(world, order);
    else if (unit == NULL && leader == NULL)
        organise_lapse(turn, order, NO_LONGER_SERVING);
    else if (target == NULL)
        organise_lapse(turn, order, "has no force left to join");
    else if (unit != NULL)
        join_unit(turn, order, unit, target);
    else
        ride_set_out(turn, order, leader);
}

static void send_alone(Turn *turn, const Order *order)
{
    const Unit *unit = detachment_unit(turn->world, order);
    if (unit == NULL)
        organise_lapse(turn, order, NO_LONGER_SERVING);
    else if (unit->force == NULL && order->verb == VERB_HOLD)
        drop(turn->world, order);
    else if (!is_tied(turn->world, order))
        detachment_send(turn, order);
}

static bool is_awaited(const World *world, const Force *force)
{
    FOR_EACH (const Order, order, world->orders) {
        if (order->verb == VERB_JOIN && order->side == force->side &&
            text_equal(order->object, force->key))
            return true;
    }
    return false;
}

static void end_force(Turn *turn, const Force *force)
{
    NEWS(turn, EVENT_FORCE_ENDED, force->side, ABOUT(&force->record), NO_NUMBERS,
         "%s has no regiments, and ends.", force->name);
    const Order *order = world_order(turn->world, force->side, VERB_JOIN, force->key);
    if (order == NULL)
        order = world_order(turn->world, force->side, VERB_HOLD, force->key);
    if (order != NULL && order->verb != VERB_HOLD)
        organise_lapse(turn, order, "has no regiments");
    break_up(turn, force, NULL);
}

static void end_empty_forces(Turn *turn)
{
    World *world = turn->world;
    bool *manned = NEW_ARRAY(turn->scratch, bool, world->forces.count);
    FOR_EACH (Unit, unit, world->units) {
        if (unit->host != NULL && unit->host->place == unit->place && unit->yard == NULL &&
            !force_is_at_sea(unit->force) && !force_is_at_sea(unit->host->force))
            unit->force = unit->host->force;
        if (unit->force != NULL)
            manned[unit->force->index] = true;
    }
    FOR_EACH (const Force, force, world->forces) {
        if (!manned[force->index] && !is_awaited(world, force))
            end_force(turn, force);
    }
}

void organise_forces(Turn *turn)
{
    remnant_exchange_prisoners(turn);
    carry_out(turn, verbs_in_slot(VERB_DEMI_BRIGADE), remnant_obey);
    carry_out(turn, VERB_BIT(VERB_FORM), form);
    carry_out(turn, VERB_BIT(VERB_DETACH), detach);
    carry_out(turn, VERB_BIT(VERB_RIDE), ride);
    carry_out(turn, VERB_BIT(VERB_JOIN), join);
    carry_out(turn, verbs_in_group(GROUP_TASK) | verbs_in_group(GROUP_STANCE), send_alone);
    carry_out(turn, VERB_BIT(VERB_JOIN), march_to_join);
    end_empty_forces(turn);
}
