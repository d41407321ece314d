/* What follows the month's land battles on the map. */
#ifndef ENGINE_FIELD_AFTERMATH_H
#define ENGINE_FIELD_AFTERMATH_H

#include "engine/turn.h"

/* The winners take the ground, and the losers retreat or surrender. An attacker who draws has
 * failed, and so has one whose battle the umpire cancelled. */
void aftermath_follow_up(Turn *turn);

#endif
