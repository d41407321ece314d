/* The sequence of play. */
#ifndef ENGINE_SEQUENCE_H
#define ENGINE_SEQUENCE_H

#include "engine/turn.h"
#include "rules/calendar.h"

/* Plays from wherever the war stands until that month opens. Stops short, leaving the war
 * WAR_WAITING, for a battle or a decision; or leaves it WAR_OVER. */
void sequence_play_until(Turn *turn, Date date);

/* One phase by itself, with the default for every choice. */
void sequence_play_phase(Turn *turn, TurnPhase phase);

/* Runs a phase that may have to stop for players' choices or real dice. If the phase meets
 * questions that have no answer, it is taken back whole, the earliest of them become Decisions,
 * and this gives false. Otherwise the answers have been used, and are dropped. */
bool questions_play_phase(Turn *turn, void (*play)(Turn *turn));

#endif
