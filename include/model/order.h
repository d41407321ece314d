/* What a side wants done. An order stands until it is done or changed. It names things by key,
 * because they may be gone, or not yet exist, when its time comes. */
#ifndef MODEL_ORDER_H
#define MODEL_ORDER_H

#include "model/verb.h"

/* Its verb says what the subject, object, amount and detail mean. No text is NULL once it is in a
 * World, and lists in `detail` are separated by commas. A task or stance may be given to a single
 * unit, which is made a force as the month opens. */
struct Order {
    RECORD_HEAD
    Side side;
    Verb verb;
    const char *subject;
    const char *object;
    int amount;
    const char *detail;
    const char *reason; /* a computer player's */
    const Player *player;
    Date given;
};

typedef LIST(Order) OrderList;

/* Orders that cannot both stand have the same key, so that the later replaces the earlier: all of
 * one force's tasks, for instance. Made from the side, slot, subject, and where they tell orders
 * apart, the object, amount and detail. */
const char *order_key(Arena *arena, const Order *order);

/* Whether two orders say the same, whoever gave them and why. */
bool order_same(const Order *a, const Order *b);

/* Whether an order is to the force that `form` makes, or to join it. */
bool order_depends_on(const Order *order, const Order *form);

/* The key of a side's new force of this name. */
const char *order_force_key(Arena *arena, Side side, const char *name);

#endif
