/* The months ahead, played by the turn's own rules on a copy of what one side knows. There is no
 * enemy in it, no tribe changes its mind and no lake changes hands. */
#ifndef ENGINE_REHEARSAL_H
#define ENGINE_REHEARSAL_H

#include "engine/turn.h"
#include "rules/calendar.h"

/* `known` are the lists of the side's Picture. The dice are not the campaign's. */
Turn *rehearsal_new(Arena *arena, const Rules *rules, const RecordList *known, Side side);

/* Brings so many seasons late, or early, each squadron whose passage is still to be rolled for.
 * False if there is none. */
bool rehearsal_delay_squadrons(Turn *turn, int seasons);

/* Plays those of this month's phases from `first` to `last` that bear on the side's marches. */
void rehearsal_play(Turn *turn, TurnPhase first, TurnPhase last);

#endif
