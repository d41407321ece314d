/* Taking ground, and giving it. */
#ifndef ENGINE_FIELD_GROUND_H
#define ENGINE_FIELD_GROUND_H

#include "engine/field/task.h"

/* What troops do with a place once nobody disputes it: take it, raid it or burn it. */

/* The side has the place to itself. Its raiders do their work and leave, the rest take the place,
 * and the tasks that led here are done. */
void conquest_settle(Theatre *theatre, const Place *place, Side side);

/* The side raids the place, and may burn its yard. */
void conquest_ravage(Turn *turn, const Place *place, Side side, bool burn);

/* The side has come to stay, so the region, if it is the enemy's, may call out its militia. */
void conquest_invade(Turn *turn, const Place *place, Side side);

/* Giving ground: where troops can go, and what becomes of those who can go nowhere. */

/* It goes at once, which ends its task: back the way it came, or else towards the nearest
 * neighbouring place that is free of the enemy, its own side's for choice, or else into the side's
 * ships. With no such refuge it stays where it is. `how` reads "withdraws". */
bool retreat_if_able(Theatre *theatre, TroopGroup *group, EventKind kind, const char *how);

/* For troops of one side who are beaten. Those that are `shut_in` cannot try to get away. */
void retreat_or_surrender(Theatre *theatre, TroopGroupList groups, bool shut_in);

/* For a force that has come up to a place, and will not go in. */
void retreat_from_the_gates(Theatre *theatre, TroopGroup *group, const Place *place);

/* Leaders, and the name of a force that has no men left, go to the nearest friendly city. */
void retreat_remnant(Theatre *theatre, TroopGroup *group);

/* Troops of one side at one place become prisoners, for which the enemy scores. */
void retreat_surrender(Theatre *theatre, TroopGroupList groups);

#endif
