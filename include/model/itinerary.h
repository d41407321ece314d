/* The further places of a march, which its order keeps in `detail`: "via utica,then buffalo". */
#ifndef MODEL_ITINERARY_H
#define MODEL_ITINERARY_H

#include "base/list.h"

/* Keys of places, in the order of the march. Each is struck off as the force comes to it. */
typedef struct {
    TextList via;  /* on the way to the order's own place */
    TextList then; /* to move to, once the order is done */
} Itinerary;

Itinerary itinerary_read(Arena *arena, const char *detail);
const char *itinerary_text(Arena *arena, Itinerary itinerary);

#endif
