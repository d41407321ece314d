/* Who goes with whom when the umpire changes a regiment, a leader or a force. */
#ifndef ENGINE_UMPIRE_POSTING_H
#define ENGINE_UMPIRE_POSTING_H

#include "engine/turn.h"
#include "engine/umpire/amendment.h"

/* Writes the amendment too, since a regiment left with nobody ends here. */
void posting_amend_unit(Turn *turn, Unit *unit, const Amendment *amendment);

/* These come before the amendment is written. */
void posting_amend_leader(Leader *leader, const Amendment *amendment);
void posting_amend_force(Turn *turn, Force *force, const Force *wanted);

#endif
