/* The published total, and the end of the war. */
#ifndef ENGINE_VERDICT_H
#define ENGINE_VERDICT_H

#include "engine/turn.h"

/* At the month's end. The total is published after each December. A season that closes with a
 * triumph gives the war its verdict, as does its last month. */
void verdict_reckon(Turn *turn);

#endif
