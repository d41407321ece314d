/* The month's movement. Both sides march at once, day by day. */
#ifndef ENGINE_FIELD_MARCH_H
#define ENGINE_FIELD_MARCH_H

#include "engine/turn.h"

/* Moves every force that has a task, takes the places that nobody defends, and declares the
 * battles that come of contact. Troops who merely share a place with the enemy do not fight. */
void march_month(Turn *turn);

#endif
