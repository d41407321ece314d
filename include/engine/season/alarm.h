/* A region's reserve turns out by itself against an invader, and goes home when he has gone. */
#ifndef ENGINE_SEASON_ALARM_H
#define ENGINE_SEASON_ALARM_H

#include "engine/turn.h"

typedef RECORDS(const Unit) TurnedOut;

/* Enemy troops are at the gates of a place, to stay or only to raid. Gives the regiments that have
 * turned out there, in no force, for the caller's census. It may be raised any number of times. */
TurnedOut alarm_raise(Turn *turn, const Place *place, bool invasion);

/* At the month's end. */
void alarm_stand_down(Turn *turn);

#endif
