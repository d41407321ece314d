/* What troops do with a place once nobody disputes it: take it, raid it or burn it. */
#ifndef ENGINE_FIELD_CONQUEST_H
#define ENGINE_FIELD_CONQUEST_H

#include "engine/field/theatre.h"

/* The side has the place to itself. Its raiders do their work and leave, the rest take the place,
 * and the tasks that led here are done. */
void conquest_settle(Theatre *theatre, const Place *place, Side side);

/* The side has come to stay, so the region, if it is the enemy's, may call out its militia. */
void conquest_invade(Turn *turn, const Place *place, Side side);

#endif
