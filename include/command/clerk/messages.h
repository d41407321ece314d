/* Writing to the outbox. What a player or the club is told of the war is the reply of a command
 * that runs with that reader's eyes. A campaign with no addresses writes nothing. */
#ifndef COMMAND_CLERK_MESSAGES_H
#define COMMAND_CLERK_MESSAGES_H

#include "intel/picture.h"
#include "store/outbox.h"

/* Each player's brief, the gazette since this moment for the club, and word to the umpire. */
bool messages_tell_of_turn(Store *store, int last_turn);

/* To those who would hold up the schedule's deadline, and to the umpire. */
bool messages_remind(Store *store);

/* What the war waits for. It is said once for each occasion in each state of the war. */
bool messages_tell_umpire(Store *store, const char *occasion);

/* To everybody on a side, once for each cause. */
bool messages_tell_side(Store *store, Side side, const char *cause, const char *subject,
                        const char *text);

/* A few words to each of these, to show that they arrive. */
bool messages_try(Store *store, RecipientList recipients);

/* "It is now July 1813.", or the battles that it waits for. Both sides may read it. */
const char *messages_where_it_stands(const Picture *picture);

#endif
