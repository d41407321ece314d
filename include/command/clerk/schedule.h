/* Reckoning with a Schedule, and saying what it means. */
#ifndef COMMAND_CLERK_SCHEDULE_H
#define COMMAND_CLERK_SCHEDULE_H

#include "store/schedule.h"

/* Whether being ready plays the turn. With no umpire it always does. */
bool schedule_plays_when_ready(const Schedule *schedule, const War *war);

/* How long before a deadline its reminder goes out: never more than half the rhythm. */
long long schedule_warning_seconds(const Schedule *schedule);

/* How long before a deadline a proposal must be made, for silence to count as consent. */
long long schedule_grace_seconds(const Schedule *schedule);

/* Moves a deadline with a rhythm to the first of its days that leaves half a rhythm from now, so
 * that neither an early turn nor a late one cuts the next short. */
bool schedule_move_on(Schedule *schedule, Error *error);

/* "Friday 15 January 2027, 19:00 GMT", or "" if there is no deadline. */
const char *schedule_due_in_words(Arena *arena, const Schedule *schedule);

/* What will happen by itself next, in a sentence for a player; or "" if nothing will. */
const char *schedule_in_words(Arena *arena, const Schedule *schedule, const War *war);

#endif
