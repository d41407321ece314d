/* What a unit may do now, found by asking the rules, so that a page offers nothing else. */
#ifndef TABLETOP_PLAY_OFFER_H
#define TABLETOP_PLAY_OFFER_H

#include "tabletop/play/referee.h"

typedef struct {
    const Procedure *procedure;
    int situation; /* without which it is not allowed, such as a formation to take; or NOBODY */
    LIST(Body *) targets; /* that it may have, if it takes one */
} Offer;
typedef LIST(Offer) OfferList;

/* With a NULL body, those that take no unit, but for the one that opens a turn. */
OfferList offers_for(Arena *arena, const Game *game, Body *body);

/* The far end of each band of ranges at which the action is allowed. */
IndexList offer_ranges(Arena *arena, const Game *game, const Procedure *procedure, Action action);

#endif
