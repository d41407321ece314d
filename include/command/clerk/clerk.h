/* What Muster does by itself: it plays the turn when that is due, and writes to those concerned.
 * The clerk works inside its caller's transaction, so each thing is done once or not at all. It
 * changes the war only by giving commands, and so the record is the same as if an umpire had. */
#ifndef COMMAND_CLERK_CLERK_H
#define COMMAND_CLERK_CLERK_H

#include <stdatomic.h>

#include "command/call.h"

typedef struct {
    Store *store;
    Error *error;
    bool keeps_backups;
    TextList done; /* sentences that both sides may read */
} Clerk;

/* After a command has moved the head from this moment, at which the war was in this state. */
bool clerk_follow(Clerk *clerk, int earlier, WarState state);

/* Plays the turn if everybody is ready, and goes on with one that it began if nothing is awaited.
 */
bool clerk_play_if_ready(Clerk *clerk);

/* Sends the reminder, or meets the deadline, if its time has come. */
bool clerk_keep_time(Clerk *clerk);

/* With no umpire, in command/clerk/proposals.c. */

/* Tries the request, and stores it for the other side; or carries it out, if that side has proposed
 * the very same. */
bool proposal_make(Call *call, Campaign *campaign, Request request);

/* Carries it out for the asker of `request`, unless it would now do something else than its terms.
 */
bool proposal_carry_out(Store *store, const Proposal *proposal, Request request, Reply *reply,
                        Error *error);

/* Each of these opens the file for itself, and adds what it has done to `done`. */

/* Reminders and the turn, as one transaction. In command/clerk/tick.c. */
bool clerk_tick(const char *path, TextList *done, Error *error);

/* Sends the messages that are due, and holds no lock on the file meanwhile. `stop` may be NULL. In
 * command/clerk/courier.c. */
bool courier_deliver(const char *path, const atomic_bool *stop, TextList *done, Error *error);

#endif
