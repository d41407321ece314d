/* What a viewer can work out of the months ahead: when forces arrive, and when forts fall. */
#ifndef INTEL_PROSPECT_H
#define INTEL_PROSPECT_H

#include "intel/name_resolver.h"

/* The month in which orders given now are first carried out: the next, once a waiting turn is past
 * its marches. */
Date prospect_orders_month(const Picture *picture);

/* The force's task or stance, by any verb of that kind. NULL if it has none. */
const Order *prospect_order(const NameResolver *resolver, const Force *force, Verb verb);

/* Where its task takes it; NULL if it has none, or is there. */
const Place *prospect_goal(const NameResolver *resolver, const Force *force);

/* How a force would travel to carry out a task, from the next month in which it can march. */
Journey prospect_journey(const NameResolver *resolver, const Force *force, Verb task,
                         const Place *to);

/* NO_DATE if it is going nowhere, or there is no way. */
Date prospect_arrival(const NameResolver *resolver, const Force *force);

/* The month at whose end the fort falls, if nobody relieves it and no lake changes hands. */
Date prospect_fall(const NameResolver *resolver, const Siege *siege);

#endif
