/* Only forces march, so regiments that have orders of their own are made into one. */
#ifndef ENGINE_FORCES_DETACHMENT_H
#define ENGINE_FORCES_DETACHMENT_H

#include "engine/turn.h"

/* The serving regiment of its own side that an order is given to, or NULL. */
Unit *detachment_unit(const World *world, const Order *order);

/* Makes a force of that regiment, and of any that stand with it and have just the same orders.
 * Their orders pass to the force. Gives this one as it then stands. */
const Order *detachment_send(Turn *turn, const Order *order);

#endif
