/* What follows by the rules when the umpire changes a record: a moved regiment leaves its yard,
 * a captured city occupies its region, a new ship may win a lake. */
#ifndef ENGINE_UMPIRE_CONSEQUENCE_H
#define ENGINE_UMPIRE_CONSEQUENCE_H

#include "engine/turn.h"
#include "engine/umpire/amendment.h"

/* Writes the amendment into the record, with all that follows. What it gives outright stands,
 * whatever would otherwise have followed. */
void consequence_of_change(const Correction *correction, const Record *record,
                           const Amendment *amendment);

/* For a record that has just come into the world, or gone from it. */
void consequence_of_presence(Turn *turn, const Record *record);

/* Who goes with whom when the umpire changes a regiment, a leader or a force. */

/* Writes the amendment too, since a regiment left with nobody ends here. */
void posting_amend_unit(Turn *turn, Unit *unit, const Amendment *amendment);

/* These come before the amendment is written. */
void posting_amend_leader(Leader *leader, const Amendment *amendment);
void posting_amend_force(Turn *turn, Force *force, const Amendment *amendment);

/* Those on a link keep their share of it when it gets a new length, which is 0 if it is to go. */
void posting_amend_link(World *world, const Link *link, int miles);

#endif
