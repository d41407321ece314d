/* Runs a phase that may have to stop for players' choices or real dice. */
#ifndef ENGINE_QUESTIONS_H
#define ENGINE_QUESTIONS_H

#include "engine/turn.h"

/* If the phase meets questions that have no answer, it is taken back whole, the earliest of them
 * become Decisions, and this gives false. Otherwise the answers have been used, and are dropped. */
bool questions_play_phase(Turn *turn, void (*play)(Turn *turn));

#endif
