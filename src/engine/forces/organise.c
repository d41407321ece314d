/* The phase in which the armies arrange themselves, of engine/forces/forces.h. */
#include "engine/forces/forces.h"

#include <stdlib.h>

#include "engine/forces/membership.h"
#include "engine/news.h"
#include "rules/position.h"

typedef RECORDS(const Order) Agenda;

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
           membership_force(world, order->side, order->subject) != NULL;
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

/* A new force is formed on the road, beside the first of its regiments from its place, unless any
 * of them stands at the place itself. `old` is the count of the forces that are not new. */
static void post_new_forces(Turn *turn, int old)
{
    World *world = turn->world;
    if (!turn->rules->war.real_positions || world->forces.count == old)
        return;
    const Unit **first = NEW_ARRAY(turn->scratch, const Unit *, world->forces.count);
    bool *at_place = NEW_ARRAY(turn->scratch, bool, world->forces.count);
    FOR_EACH (const Order, order, world->orders) {
        const Force *force =
            order->verb == VERB_JOIN ? membership_force(world, order->side, order->object) : NULL;
        const Unit *unit =
            force != NULL && force->index >= old ? detachment_unit(world, order) : NULL;
        if (unit == NULL || unit->place != force->place)
            continue;
        at_place[force->index] |= !force_is_on_road(&turn->rules->war, unit->force);
        if (first[force->index] == NULL || strcmp(unit->key, first[force->index]->key) < 0)
            first[force->index] = unit;
    }
    for (int i = old; i < world->forces.count; i++) {
        if (first[i] != NULL && !at_place[i]) {
            world->forces.at[i]->link = first[i]->force->link;
            world->forces.at[i]->miles = first[i]->force->miles;
        }
    }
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
    NEWS(turn, EVENT_FORCE_FORMED, force->side, ABOUT(&force->record, NULL, ALSO(&place->record)),
         NO_NUMBERS, "%s is formed at %s.", force->name, place->name);
    world_remove(world, &order->record);
}

/* Nobody is a garrison on the road: a regiment is left there as a force, and a whole force waits.
 */
static void detach(Turn *turn, const Order *order)
{
    World *world = turn->world;
    const Force *force = membership_force(world, order->side, order->subject);
    Unit *unit = detachment_unit(world, order);
    Leader *leader = membership_leader(world, order->side, order->subject);
    const WarRules *rules = &turn->rules->war;
    if (force_is_away(rules, force) || membership_is_tied(world, order))
        return;
    world_remove(world, &order->record);
    if (force != NULL)
        membership_break_up(turn, force, NULL);
    else if (unit != NULL && force_is_on_road(rules, unit->force))
        detachment_leave(world, unit);
    else if (unit != NULL)
        membership_transfer(turn, unit, NULL);
    else if (leader != NULL)
        ride_leave_force(rules, leader);
    else
        organise_lapse(turn, order, NO_LONGER_SERVING);
}

static void ride(Turn *turn, const Order *order)
{
    Leader *leader = membership_leader(turn->world, order->side, order->subject);
    if (leader == NULL)
        organise_lapse(turn, order, NO_LONGER_SERVING);
    else if (!membership_is_tied(turn->world, order))
        ride_set_out(turn, order, leader);
}

static void send_alone(Turn *turn, const Order *order)
{
    const Unit *unit = detachment_unit(turn->world, order);
    if (unit == NULL)
        organise_lapse(turn, order, NO_LONGER_SERVING);
    else if (unit->force == NULL && order->verb == VERB_HOLD)
        world_remove(turn->world, &order->record);
    else if (!membership_is_tied(turn->world, order))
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
    membership_break_up(turn, force, NULL);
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
    const int old_forces = turn->world->forces.count;
    carry_out(turn, VERB_BIT(VERB_FORM), form);
    post_new_forces(turn, old_forces);
    carry_out(turn, VERB_BIT(VERB_DETACH), detach);
    carry_out(turn, VERB_BIT(VERB_RIDE), ride);
    carry_out(turn, VERB_BIT(VERB_JOIN), join_obey);
    carry_out(turn, verbs_in_group(GROUP_TASK) | verbs_in_group(GROUP_STANCE), send_alone);
    carry_out(turn, VERB_BIT(VERB_JOIN), join_send_on);
    end_empty_forces(turn);
}
