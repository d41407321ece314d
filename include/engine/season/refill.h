/* Replacements for regiments in the field. The US regulars' come out of the regular draws, so the
 * musters, which are held first, set them aside. */
#ifndef ENGINE_SEASON_REFILL_H
#define ENGINE_SEASON_REFILL_H

#include "engine/turn.h"

/* The men whom the US regulars could take this season, beyond the recruits who already wait. */
int refill_vacancies(Turn *turn);

/* They wait in the reserve of the USA row. */
void refill_keep_recruits(Turn *turn, int men);

#endif
