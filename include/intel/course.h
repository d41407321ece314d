/* The places that an order takes a force through, by way of its `via` and on to its `then`. */
#ifndef INTEL_COURSE_H
#define INTEL_COURSE_H

#include "intel/outlook.h"

typedef struct {
    const Place *behind;        /* the end of its first link that the force has its back to */
    RECORDS(const Place) stops; /* every place that it comes to, in order */
    int goal_stops;             /* how many of them bring it to the order's own place */
    int goal_miles;
    bool by_sea; /* as it comes to that place */
} Course;

/* `goal` is the order's own place, or that of the force that it names. The course ends where there
 * is no way on. `prospect` may be NULL, as for prospect_journey. */
Course course_of(const NameResolver *resolver, const Force *force, const Order *order,
                 const Place *goal, const Prospect *prospect);

#endif
