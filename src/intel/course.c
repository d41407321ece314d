#include "intel/course.h"

#include "intel/prospect.h"
#include "model/itinerary.h"

/* A stand-in for the force, which is moved from each place of the order to the next. */
typedef struct {
    const NameResolver *resolver;
    const Prospect *prospect; /* NULL once it has set out */
    Force force;
    Date date;
    int miles;
    bool by_sea;
    bool stuck;
    Course course;
} Walk;

/* A place that the umpire has taken off the map is passed over. */
static void walk_to(Walk *walk, Verb task, const Place *to)
{
    if (to == NULL || walk->stuck)
        return;
    Arena *arena = walk->resolver->arena;
    Journey journey = prospect_journey(walk->resolver, &walk->force, task, to, walk->prospect);
    journey.date = max_int(journey.date, walk->date);
    const Forecast forecast = forecast_arrival(arena, &journey, &walk->force, to);
    walk->stuck = !forecast.route.found;
    if (walk->stuck)
        return;

    const Place *place = forecast.route.from;
    if (walk->course.stops.count == 0 && forecast.route.links.count > 0)
        walk->course.behind = place;
    FOR_EACH (const Link, link, forecast.route.links) {
        place = link_other_end(link, place);
        LIST_PUSH(arena, &walk->course.stops, place);
    }
    walk->prospect = NULL;
    walk->force = (Force){.side = walk->force.side, .place = to};
    walk->date = forecast.arrives;
    walk->miles += forecast.route.miles;
    walk->by_sea = journey.passage == PASSAGE_SEA;
}

static void walk_through(Walk *walk, Verb task, TextList keys)
{
    FOR_ITEMS (const char *const, key, keys)
        walk_to(walk, task, picture_find(walk->resolver->picture, RECORD_PLACE, *key));
}

Course course_of(const NameResolver *resolver, const Force *force, const Order *order,
                 const Place *goal, const Prospect *prospect)
{
    const Itinerary itinerary =
        itinerary_read(resolver->arena, verb_is_march(order->verb) ? order->detail : "");
    Walk walk = {.resolver = resolver,
                 .prospect = prospect,
                 .force = *force,
                 .course.behind = force_is_at_sea(force) ? force->bound : force->place};
    walk_through(&walk, order->verb, itinerary.via);
    walk_to(&walk, order->verb, goal);
    walk.course.goal_stops = walk.course.stops.count;
    walk.course.goal_miles = walk.miles;
    walk.course.by_sea = walk.by_sea;
    walk_through(&walk, VERB_MOVE, itinerary.then);
    return walk.course;
}
