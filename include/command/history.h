/* The campaign as it was. */
#ifndef COMMAND_HISTORY_H
#define COMMAND_HISTORY_H

#include "command/campaign.h"

/* An earlier moment of a campaign: the end of a step, or the opening of any month, even one that
 * a single step played straight through. */

typedef struct {
    int step;   /* the last that had ended by then */
    Date month; /* NO_DATE, unless the moment lies inside the next step */
} Moment;

/* Reads a viewer's step number, or a season or month such as "Spring 1813" for its opening. */
bool moment_find(Store *store, Viewer viewer, const char *text, Moment *moment, Error *error);

bool moment_load(Campaign *campaign, Store *store, Moment moment, KindSet logs, Error *error);

/* For a moment inside a step: that step, cut short so that it ends there. */
bool moment_step(Store *store, Moment moment, Step *step);

/* Playing a recorded step again, in memory, from the stored state before it. */

/* The step must have its input. The world's logs hold what the step writes, after any of the
 * earlier steps' that are asked for. */
bool replay_step(Campaign *campaign, Store *store, const Step *step, KindSet logs, Error *error);

/* The same, on a campaign that is loaded as of the step before. */
bool replay_on(Campaign *campaign, const Step *step, Error *error);

#endif
