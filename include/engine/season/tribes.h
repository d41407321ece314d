/* Tables V and VI, where other rules meet them. */
#ifndef ENGINE_SEASON_TRIBES_H
#define ENGINE_SEASON_TRIBES_H

#include "engine/news.h"
#include "rules/council.h"

/* A side's troops have entered this place. In a neutral tribe's land, that forces a roll. */
void tribes_trespass(Turn *turn, const Place *place, Side intruder);

/* Sends its warriors home and, for a side, brings out so many for it, less their losses. */
void tribes_set_allegiance(Turn *turn, const Tribe *tribe, Allegiance allegiance, int warriors);

/* For modifier B: a side has won a land battle here. */
void tribes_hear_of_victory(Turn *turn, const Place *place, Side winner);

/* Where tribes lean, as a season opens. The sides pay for their envoys, and each tribe's council is
 * given by its index. Nothing is rolled. */
Council *tribes_send_envoys(Turn *turn);

/* The same, and then each tribe that has heard from an envoy or of a battle takes counsel. */
void tribes_hold_councils(Turn *turn);

/* For the files that share this header. */

/* This month's, with no envoy. */
Council tribes_council(const Turn *turn, const Tribe *tribe);

/* Gives a tribe the allegiance, the warriors and the militia of a row of Table V. */
void tribes_take_result(Turn *turn, const Tribe *tribe, const ActivationRow *result);

/* Tells both sides that these tribes, if there are any, have come to this allegiance. */
void tribes_announce(Turn *turn, Mentioned tribes, Allegiance allegiance);

#endif
