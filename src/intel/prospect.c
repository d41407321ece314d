#include "intel/prospect.h"

#include "rules/route.h"

const Order *prospect_order(const NameResolver *resolver, const Force *force, Verb verb)
{
    const Order wanted = {.side = force->side, .verb = verb, .subject = force->key, .object = ""};
    return picture_find(resolver->picture, RECORD_ORDER, order_key(resolver->arena, &wanted));
}

const Place *prospect_goal(const NameResolver *resolver, const Force *force)
{
    const Order *task = prospect_order(resolver, force, VERB_HOLD);
    if (task == NULL || !verb_is_march(task->verb))
        return NULL;
    const Place *goal = picture_find(resolver->picture, RECORD_PLACE, task->object);
    return goal != force->place || force_is_at_sea(force) ? goal : NULL;
}

/* A month that waits for the battles of its marches has no marching left in it. */
static Date next_march(const Picture *picture)
{
    const Date now = picture->war->date;
    FOR_EACH (const Battle, battle, picture->battles) {
        if (battle->date == now && battle->cause != CAUSE_UMPIRE && battle->cause != CAUSE_LAKE)
            return now + 1;
    }
    return now;
}

Journey prospect_journey(const NameResolver *resolver, const Force *force, Verb task,
                         const Place *to)
{
    const int squadrons = picture_nation(resolver->picture, force->side)->squadrons;
    return (Journey){.roads = resolver->roads,
                     .side = force->side,
                     .date = next_march(resolver->picture),
                     .passage = route_passage(force, task, to, squadrons)};
}

Date prospect_arrival(const NameResolver *resolver, const Force *force)
{
    const Place *goal = prospect_goal(resolver, force);
    if (goal == NULL)
        return NO_DATE;
    const Verb verb = prospect_order(resolver, force, VERB_HOLD)->verb;
    const Journey journey = prospect_journey(resolver, force, verb, goal);
    return forecast_arrival(resolver->arena, &journey, force, goal).arrives;
}

Date prospect_fall(const NameResolver *resolver, const Siege *siege)
{
    Journey boats = {.roads = resolver->roads,
                     .side = side_enemy(siege->besieger),
                     .date = resolver->picture->war->date,
                     .passage = PASSAGE_BOATS};
    while (boats.date - siege->since < route_siege_months(&boats, siege->place))
        boats.date++;
    return boats.date;
}
