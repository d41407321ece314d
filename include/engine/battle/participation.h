/* Table III: how many warriors, and under a house rule how many militia, come to a battle. */
#ifndef ENGINE_BATTLE_PARTICIPATION_H
#define ENGINE_BATTLE_PARTICIPATION_H

#include "engine/turn.h"

typedef RECORDS(Combatant) Combatants;

/* Rolls on paper strengths, once for each tribe, and stores the result in each Combatant. */
void participation_roll(Turn *turn, const Battle *battle, Combatants units);

#endif
