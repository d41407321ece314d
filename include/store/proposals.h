/* With no umpire: the commands that one side has given, and the other has yet to agree to. They are
 * no part of the world or its steps. */
#ifndef STORE_PROPOSALS_H
#define STORE_PROPOSALS_H

#include "base/clock.h"
#include "store/steps.h"

/* The subject of an undo. Any other is a battle's key. */
#define PROPOSAL_OF_HISTORY "the history"

typedef struct {
    int number; /* never used again */
    const char *subject;
    Side side;         /* that made it */
    const char *terms; /* what it would do, in words that both sides may read */
    const char *command;
    Instant made;
    ArgumentList arguments;
    FileList files;
} Proposal;
typedef LIST(Proposal) ProposalList;

bool proposals_load(Store *store, ProposalList *proposals);

/* It takes the place of any on the same subject, and is given its number. */
bool proposals_add(Store *store, Proposal *proposal);

/* 0 removes them all. */
bool proposals_remove(Store *store, int number);

/* It waits no more, but is remembered until the turn moves. */
bool proposals_refuse(Store *store, int number);

/* Whether one on this subject waits, or has been refused. */
bool proposals_were_made(Store *store, const char *subject);

#endif
