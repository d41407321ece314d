/* The parts of a month's movement. */
#ifndef ENGINE_FIELD_MOVEMENT_H
#define ENGINE_FIELD_MOVEMENT_H

#include "engine/field/theatre.h"

/* Which forces set out this month: those with somewhere to go, a way there, ships and supply.
 * Gives the columns that march or sail, each with its route. A force whose task is where it
 * stands, or which must break out of a siege, goes to it at once. */
TroopGroupList departure_muster_columns(Theatre *theatre);

/* Enemies who march towards each other, and meet between two places. After a day's march. Those
 * who have come further, or else the more numerous, press on to the enemy's end of the link, and
 * those whom they met are driven back there to fight. */
void meeting_resolve(Theatre *theatre, TroopGroupList columns);

/* The British sea lift. */

/* The men that the side's squadrons can carry besides those at sea. */
int sea_lift_left(const Theatre *theatre, Side side);

/* Starts a force on its route, or turns one that is at sea already. */
void sea_set_sail(Theatre *theatre, TroopGroup *group);

/* Takes a force off the beach, with orders for the port that it came from or the nearest. */
void sea_re_embark(Theatre *theatre, TroopGroup *group);

#endif
