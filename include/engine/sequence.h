/* The sequence of play. */
#ifndef ENGINE_SEQUENCE_H
#define ENGINE_SEQUENCE_H

#include "engine/turn.h"

/* Plays from wherever the war stands to the opening of the next month. Stops short, leaving the
 * war WAR_WAITING, for a battle or a decision; or leaves it WAR_OVER. */
void sequence_play_month(Turn *turn);

/* Plays month after month until that one opens, or the war waits or is over. */
void sequence_play_until(Turn *turn, Date date);

#endif
