/* What must be true of a World whenever it is loaded or saved. */
#ifndef MODEL_INVARIANT_H
#define MODEL_INVARIANT_H

#include "model/world.h"

/* Why this record is inconsistent, as "it is in a force of the other side", or NULL. */
const char *record_fault(Arena *arena, const Record *record);

/* Checks every record, the limits, and that the war, the score and both nations are there. */
bool world_check(const World *world, Error *error);

#endif
