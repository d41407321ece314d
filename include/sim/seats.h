/* Where players who are not people meet the turn. This is the only part of them that touches the
 * World: it shows each its side's Picture, and gives the orders that come back. */
#ifndef SIM_SEATS_H
#define SIM_SEATS_H

#include "engine/turn.h"

typedef enum { SEAT_COMPUTER, SEAT_RANDOM, SEAT_IDLE } Seat;
extern const Vocabulary seat_words;

/* For Turn.plan. If Turn.planner is set, it points at a Seat for each side. Otherwise the computer
 * plays the sides and forces that have been handed to it. */
void seats_plan(Turn *turn);

#endif
