/* What each side hears of the other, from its troops, its places and its tribes. */
#ifndef ENGINE_FIELD_SIGHTING_H
#define ENGINE_FIELD_SIGHTING_H

#include "engine/field/theatre.h"

/* At the month's end. Each estimate is rolled once and stored; a place that is seen to be empty
 * loses its sighting, and one that nobody can see keeps it until it is stale. */
void sighting_gather(Turn *turn);

/* A close look at a place and its neighbours, which stands for this month. */
void sighting_scout(Theatre *theatre, const TroopGroup *scout, const Place *place);

/* Columns on the road, for sighting_gather. `has_eyes` is by a place's index. */
void sighting_watch_roads(Turn *turn, Side side, const bool *has_eyes);

/* The side's record of a place or a lake, dated now, and made if it had none. */
Sighting *sighting_note(World *world, Side side, const char *preposition, const char *subject);

/* A guess at a true strength, out by so many percent for each pip that the roll falls from 7. The
 * dice would give the truth away, so only the umpire knows them. */
int sighting_estimate(Turn *turn, Roll roll, int truth, int error_percent);

#endif
