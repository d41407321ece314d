/* What each side hears of the other, from its troops, its places and its tribes. */
#ifndef ENGINE_FIELD_SIGHTING_H
#define ENGINE_FIELD_SIGHTING_H

#include "engine/turn.h"

/* At the month's end. Each estimate is rolled once and stored; a place that is seen to be empty
 * loses its sighting, and one that nobody can see keeps it until it is stale. */
void sighting_gather(Turn *turn);

#endif
