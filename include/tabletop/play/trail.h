/* The ways that a throw can fall, for luck.c. Each function takes the fork that the Trail has come
 * to, and multiplies its chance by that fork's. */
#ifndef TABLETOP_PLAY_TRAIL_H
#define TABLETOP_PLAY_TRAIL_H

#include "tabletop/play/luck.h"

int trail_total(Trail *trail, Throw dice);

/* Successes among `count` dice, each of which succeeds on `good` of its `sides`. */
int trail_count(Trail *trail, int count, int good, int sides);

Saves trail_saves(Trail *trail, Throw dice, int least, int most);
Side trail_contest(Trail *trail, Bid first, Bid second, bool rethrow_ties);
int trail_draw(Trail *trail, const int *deck, int kinds);

#endif
