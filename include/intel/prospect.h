/* What a viewer can work out of the months ahead: which orders will stand, what comes of a march,
 * and when yards roll and forts fall. */
#ifndef INTEL_PROSPECT_H
#define INTEL_PROSPECT_H

#include "intel/outlook.h"

/* The month in which orders given now are first carried out: the next, once a waiting turn is past
 * its marches. */
Date prospect_orders_month(const Picture *picture);

/* Takes note of one of a file's instructions. Once all have been noted, each is judged by what will
 * come of it when all are given, and the months ahead are rehearsed only once for the file. */
void prospect_expect(NameResolver *resolver, const Instruction *instruction);

/* The side's order on this matter once the expected instructions are given, or NULL. */
const Order *prospect_standing(const NameResolver *resolver, Verb verb, const char *subject);

/* The same for the order that this one would replace. */
const Order *prospect_rival(const NameResolver *resolver, const Order *order);

/* All that will stand with this verb, in no particular order. */
OrderList prospect_orders_with(const NameResolver *resolver, Verb verb);

/* What will come of an order to march or to join. NULL if another order of the file takes its
 * place, or it names a new force whose order to form is neither standing nor expected. */
const Prospect *prospect_of(const NameResolver *resolver, const Order *order);

/* What would come of this march if it took the place of its subject's task. It rehearses the months
 * ahead afresh. May be NULL. */
const Prospect *prospect_instead(const NameResolver *resolver, const Order *order);

/* Why no month can be named, in whole sentences; "" if one can. */
const char *prospect_obstacle(Arena *arena, const Prospect *prospect);

/* The force's task or stance, by any verb of that kind. NULL if it has none. */
const Order *prospect_order(const NameResolver *resolver, const Force *force, Verb verb);

/* How a force would travel to carry out a task, from the month in which it sets out. Without a
 * prospect, that is the next in which anybody marches. */
Journey prospect_journey(const NameResolver *resolver, const Force *force, Verb task,
                         const Place *to, const Prospect *prospect);

/* The month in which it goes home; NO_DATE if it serves for the war. */
Date prospect_discharge(const Picture *picture, const Unit *unit);

/* The month in which its training ends; NO_DATE if it has its quality. */
Date prospect_trained(const Picture *picture, const Unit *unit);

/* The month by which all its wounded are back. */
Date prospect_recovery(const Picture *picture, const Unit *unit);

/* The month in which its guns go afloat, if no siege stops the work; NO_DATE if it has none. */
Date prospect_launch(const Picture *picture, const Port *port);

/* When the yard next rolls under this order, which may be NULL. NO_DATE if it never does. */
Date prospect_roll(const Picture *picture, const Port *port, const Order *build);

/* The same under the orders that stand. */
Date prospect_next_roll(const Picture *picture, const Port *port);

/* The month at whose end the fort falls, if nobody relieves it and no lake changes hands. */
Date prospect_fall(const NameResolver *resolver, const Siege *siege);

#endif
