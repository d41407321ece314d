/* Orders as they are given, and the phase in which the armies arrange themselves by them. */
#ifndef ENGINE_FORCES_ORGANISE_H
#define ENGINE_FORCES_ORGANISE_H

#include "engine/turn.h"

/* Like world_put_order, but nothing has both a task and an order to join: the later stands. */
void organise_give(World *world, const Order *order);

/* Takes back the standing order that this one would replace, if there is one. */
void organise_cancel(World *world, const Order *order);

/* Before the march: forces form, join and part, single regiments with a task become forces,
 * remnants go to their hosts, and prisoners are exchanged. A force left with no regiment ends. */
void organise_forces(Turn *turn);

#endif
