/* Tables V and VI, where other rules meet them. */
#ifndef ENGINE_SEASON_TRIBES_H
#define ENGINE_SEASON_TRIBES_H

#include "engine/turn.h"

/* A side's troops have entered this place. In a neutral tribe's land, that forces a roll. */
void tribes_trespass(Turn *turn, const Place *place, Side intruder);

/* Sends its warriors home and, for a side, brings out so many for it, less their losses. */
void tribes_set_allegiance(Turn *turn, const Tribe *tribe, Allegiance allegiance, int warriors);

/* For modifier B: a side has won a land battle here. */
void tribes_hear_of_victory(Turn *turn, const Place *place, Side winner);

#endif
