/* A declared battle's combatants, as a Roster. */
#ifndef RULES_LINE_UP_H
#define RULES_LINE_UP_H

#include "model/battle.h"
#include "model/roster.h"

/* Picks the battle's own from a list of Combatants, keeping their order. A viewer other than
 * SIDE_NONE gets only an estimate of its enemy. */
Roster *line_up(Arena *arena, const Battle *battle, RecordList combatants, Side viewer);

#endif
