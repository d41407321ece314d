/* What follows by the rules when the umpire changes a record: a moved regiment leaves its yard, a
 * captured city occupies its region, a new ship may win a lake. */
#ifndef ENGINE_UMPIRE_CONSEQUENCE_H
#define ENGINE_UMPIRE_CONSEQUENCE_H

#include "engine/umpire/amendment.h"
#include "engine/umpire/correct.h"

/* Writes the amendment into the record, with all that follows. What it gives outright stands,
 * whatever would otherwise have followed. */
void consequence_of_change(const Pen *pen, const Record *record, const Amendment *amendment);

/* For a record that has just come into the world, or gone from it. */
void consequence_of_presence(Turn *turn, const Record *record);

#endif
