#include "intel/prospect.h"

#include "rules/calendar.h"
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

Date prospect_orders_month(const Picture *picture)
{
    return min_int(calendar_next(picture->war, PHASE_MARCHES), picture->war->end);
}

Journey prospect_journey(const NameResolver *resolver, const Force *force, Verb task,
                         const Place *to)
{
    const int squadrons = picture_nation(resolver->picture, force->side)->squadrons;
    return (Journey){.roads = resolver->roads,
                     .side = force->side,
                     .date = calendar_next(resolver->picture->war, PHASE_MARCHES),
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
