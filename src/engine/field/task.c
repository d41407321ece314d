#include "engine/field/task.h"

#include "model/itinerary.h"

const Order *group_order(const Theatre *theatre, const TroopGroup *group, Verb verb)
{
    return group->force != NULL ? world_order(theatre->world, group->side, verb, group->force->key)
                                : NULL;
}

const Order *group_stance(const Theatre *theatre, const TroopGroup *group)
{
    const Order *own = group_order(theatre, group, VERB_STAND);
    if (own != NULL || force_is_on_road(theatre->rules, group->force) ||
        (group->force != NULL && group->place->side != group->side))
        return own;
    return world_order(theatre->world, group->side, VERB_STAND, group->place->key);
}

/* A place that the umpire has taken off the map is passed over. */
static const Place *first_place(const Theatre *theatre, TextList *keys)
{
    for (; keys->count > 0; keys->at++, keys->count--) {
        const Place *place = world_find(theatre->world, RECORD_PLACE, keys->at[0]);
        if (place != NULL)
            return place;
    }
    return NULL;
}

static Itinerary itinerary_of(const Theatre *theatre, const Order *task)
{
    return itinerary_read(theatre->turn->scratch, task->detail);
}

static void take_up(const Theatre *theatre, TroopGroup *group, const Order *task)
{
    Itinerary itinerary = itinerary_of(theatre, task);
    group->task = task;
    group->goal =
        verb_is_march(task->verb) ? world_find(theatre->world, RECORD_PLACE, task->object) : NULL;
    group->via = first_place(theatre, &itinerary.via);
    group->route = (Route){0};
}

void task_hand_out(Theatre *theatre)
{
    FOR_EACH (const Order, order, theatre->world->orders) {
        if (!verb_is_task(order->verb) || order->verb == VERB_HOLD)
            continue;
        const Force *force = world_find(theatre->world, RECORD_FORCE, order->subject);
        if (force != NULL && force->side == order->side)
            take_up(theatre, theatre->forces.at[force->index], order);
    }
}

/* It comes onto the other's link by the end that is sooner, and is not the enemy's. */
static Route route_to_force(Theatre *theatre, const Journey *journey, const Force *force,
                            const Force *other)
{
    const Link *link = other->link;
    const Place *ends[] = {other->place, link_other_end(link, other->place)};
    Route best = {.days = ROUTE_NEVER};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const int miles = force_miles_to(other, ends[i]);
        Route route = {.from = ends[i],
                       .found = force->link == link && force_miles_to(force, ends[i]) <= miles};
        if (force->link != link && (i == 0 || ends[i]->side != side_enemy(force->side)))
            route = route_for(theatre->turn->scratch, journey, force, ends[i]);
        route.days += route_days(journey, link, miles);
        if (route.found && route.days < best.days)
            best = route;
    }
    LIST_PUSH(theatre->turn->scratch, &best.links, link);
    return best;
}

const Force *task_rendezvous(const Theatre *theatre, const TroopGroup *group)
{
    const Order *join =
        theatre->rules->real_positions ? group_order(theatre, group, VERB_JOIN) : NULL;
    const Force *target = join != NULL && join->verb == VERB_JOIN
                              ? world_find(theatre->world, RECORD_FORCE, join->object)
                              : NULL;
    return force_is_on_road(theatre->rules, target) && target->side == group->side &&
                   theatre->forces.at[target->index]->goal == NULL
               ? target
               : NULL;
}

bool task_needs_rest(const Theatre *theatre, const TroopGroup *group)
{
    return group->rest_days > theatre->day && !force_is_at_sea(group->force) &&
           theatre_is_hostile(theatre, group_next_stage(group), group->side);
}

static const Place *route_end(const Route *route)
{
    const Place *place = route->from;
    FOR_ITEMS (const Link *const, link, route->links)
        place = link_other_end(*link, place);
    return place;
}

/* One that is to sail from the port that it has left goes back there first. */
bool task_find_route(Theatre *theatre, TroopGroup *group)
{
    const Force *force = group->force;
    const int squadrons = world_nation(theatre->world, group->side)->squadrons;
    const Place *next = group_next_stage(group);
    group->passage = route_passage(force, group->task->verb, next, squadrons);
    if (group->passage == PASSAGE_SEA && force_is_on_road(theatre->rules, force)) {
        group->passage = PASSAGE_INLAND;
        next = force->place;
    }
    const Journey journey = theatre_journey(theatre, group->side, group->passage);
    group->rendezvous = group->passage == PASSAGE_INLAND ? task_rendezvous(theatre, group) : NULL;
    group->route = group->rendezvous != NULL
                       ? route_to_force(theatre, &journey, force, group->rendezvous)
                       : route_for(theatre->turn->scratch, &journey, force, next);
    group->leg = 0;
    if (!group->route.found)
        return false;
    if (group->rendezvous != NULL)
        group->goal = route_end(&group->route);
    if (group->route.links.count > 0)
        group->heading = link_other_end(group->route.links.at[0], group->route.from);
    return true;
}

void task_pass(Theatre *theatre, TroopGroup *group)
{
    while (group->via == group->place && !force_is_away(theatre->rules, group->force)) {
        Itinerary itinerary = itinerary_of(theatre, group->task);
        first_place(theatre, &itinerary.via);
        itinerary.via = (TextList){itinerary.via.at + 1, itinerary.via.count - 1};
        EDIT(theatre->world, group->task)->detail =
            itinerary_text(theatre->world->arena, itinerary);
        take_up(theatre, group, group->task);
    }
}

static Order move_order(const TroopGroup *group, const Place *to)
{
    return (Order){.side = group->side,
                   .verb = VERB_MOVE,
                   .subject = group->force->key,
                   .object = to->key,
                   .player = group->task != NULL ? group->task->player : group->force->player};
}

Order task_sequel(const Theatre *theatre, const TroopGroup *group)
{
    TextList then = itinerary_of(theatre, group->task).then;
    const Place *next = first_place(theatre, &then);
    if (next == NULL)
        return (Order){0};
    Order sequel = move_order(group, next);
    sequel.detail =
        itinerary_text(theatre->world->arena, (Itinerary){.then = {then.at + 1, then.count - 1}});
    return sequel;
}

void task_replace(Theatre *theatre, TroopGroup *group, const Order *order)
{
    const Order *standing = group_order(theatre, group, VERB_HOLD);
    if (standing != NULL)
        world_remove(theatre->world, &standing->record);
    take_up(theatre, group, world_put_order(theatre->world, order));
}

void task_send(Theatre *theatre, TroopGroup *group, const Place *to)
{
    const Order move = move_order(group, to);
    task_replace(theatre, group, &move);
}

/* Support is never done. */
bool task_finish(Theatre *theatre, TroopGroup *group)
{
    if (group->task->verb == VERB_SUPPORT) {
        group->goal = NULL;
        group_halt(theatre, group);
        return true;
    }
    const Order sequel = task_sequel(theatre, group);
    if (sequel.object != NULL)
        task_replace(theatre, group, &sequel);
    else
        task_drop(theatre, group);
    return sequel.object != NULL;
}

void task_drop(Theatre *theatre, TroopGroup *group)
{
    if (group->task != NULL)
        world_remove(theatre->world, &group->task->record);
    group->task = NULL;
    group->goal = group->via = NULL;
    group_halt(theatre, group);
}

void task_give_up(Theatre *theatre, TroopGroup *group, const Place *place)
{
    GROUP_NEWS(theatre, EVENT_NO_TROOPS, group, place, NO_NUMBERS,
               "has no troops, and stops short of %s.", place->name);
    task_drop(theatre, group);
}
