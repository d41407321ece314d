/* An earlier moment of a campaign: the end of a step, or the opening of any month, even one that
 * a single step played straight through. */
#ifndef COMMAND_MOMENT_H
#define COMMAND_MOMENT_H

#include "command/campaign.h"

typedef struct {
    int step;   /* the last that had ended by then */
    Date month; /* NO_DATE, unless the moment lies inside the next step */
} Moment;

/* Reads a viewer's step number, or a season or month such as "Spring 1813" for its opening. */
bool moment_find(Store *store, Viewer viewer, const char *text, Moment *moment, Error *error);

bool moment_load(Campaign *campaign, Store *store, Moment moment, KindSet logs, Error *error);

/* For a moment inside a step: that step, cut short so that it ends there. */
bool moment_step(Store *store, Moment moment, Step *step);

#endif
