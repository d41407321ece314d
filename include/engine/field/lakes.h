/* The squadrons on the lakes: who is out, who lies in port, and the battles that follow. */
#ifndef ENGINE_FIELD_LAKES_H
#define ENGINE_FIELD_LAKES_H

#include "engine/turn.h"

/* A squadron that is out brings the enemy to battle, unless he lies in a harbour of his own. */
void lakes_seek_battle(Turn *turn);

/* After a launch: control and this month's blockade together, so that one change is told. */
void lakes_reckon(Turn *turn, const Lake *lake);

/* After a battle, both squadrons need fresh orders to sail. */
void lakes_follow_up(Turn *turn);

/* For each side, by a lake's index: it lies in port while the enemy is out, so its troops cannot
 * cross. */
void lakes_find_blockades(const Turn *turn, const bool *blockaded[SIDE_COUNT]);

#endif
