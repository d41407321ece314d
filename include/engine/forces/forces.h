/* How the armies are arranged. */
#ifndef ENGINE_FORCES_FORCES_H
#define ENGINE_FORCES_FORCES_H

#include "engine/turn.h"

/* Orders as they are given and taken back. */

/* Like world_put_order, but nothing has both a task and an order to join: the later stands. */
void organise_give(World *world, const Order *order);

/* Takes back the standing order that this one would replace, if there is one. */
void organise_cancel(World *world, const Order *order);

/* Drops an order that can no longer be carried out, and tells its side why: "has no regiments". */
void organise_lapse(Turn *turn, const Order *order, const char *why);
#define NO_LONGER_SERVING "is no longer serving"

/* The phase in which the armies arrange themselves. Before the march: forces form, join and part,
 * single regiments with a task become forces, remnants go to their hosts, and prisoners are
 * exchanged. A force left with no regiment ends. */
void organise_forces(Turn *turn);

/* Only forces march, so regiments that have orders of their own are made into one. */

/* The serving regiment of its own side that an order is given to, or NULL. */
Unit *detachment_unit(const World *world, const Order *order);

/* An empty force at a place, named for it. */
Force *detachment_new_column(World *world, Side side, const Place *place);

/* Makes a regiment a force by itself, where its own has got to. */
void detachment_leave(World *world, Unit *unit);

/* Makes a force of that regiment, and of any that stand with it and have just the same orders.
 * Their orders pass to the force. Gives this one as it then stands. */
const Order *detachment_send(Turn *turn, const Order *order);

/* Leaders who travel alone. As the month opens, for an order to ride or to join: he is there at
 * once if it is near, and otherwise leaves any force, to ride when the armies have marched. */
void ride_set_out(Turn *turn, const Order *order, Leader *leader);

/* He leaves his force, for the nearer end of any road that it is on. */
void ride_leave_force(const WarRules *rules, Leader *leader);

/* Mending worn-down regiments: demi-brigades, drafts and the exchange of prisoners. */

/* Carries out an order to demi-brigade, part or draft, which is then done with. */
void remnant_obey(Turn *turn, const Order *order);

/* Man for man, if both sides have ordered it. The oldest regiments get theirs first. */
void remnant_exchange_prisoners(Turn *turn);

#endif
