/* The campaign as it was. The past is read from the file. Steps are played again only to audit
 * them, and to reach a month that a file of format 1 did not store. */
#ifndef COMMAND_HISTORY_H
#define COMMAND_HISTORY_H

#include "command/campaign.h"

/* Steps are numbered for each viewer, so that a side's count tells nothing of the enemy's. This
 * gives those that the viewer knows of, in order; `number` stays the true one. */
bool history_steps(Store *store, Viewer viewer, StepList *steps);

/* What --at and --to name. */
typedef struct {
    int moment;
    const Step *step; /* that it belongs to */

    /* For a month inside a step of format 1, which `moment` is the end of; else NO_DATE. */
    Date unstored;
    const char *caveat; /* for the user, if another moment has taken its place; else NULL */
} Past;

/* Reads a viewer's step number, for its end, or a season or month such as "Spring 1813", for its
 * opening. It must be no later than the moment `latest`. */
bool history_find(Store *store, Viewer viewer, const char *text, int latest, Past *past,
                  Error *error);

/* In place of an unstored month, and with a caveat. */
bool history_take_nearest_stored(Store *store, Past *past);

/* An unstored month is played again if that can be trusted, and gives way to the nearest if not. */
bool history_load(Campaign *campaign, Store *store, Past *past, KindSet logs, Error *error);

/* Says that an unstored month cannot be reached, and what takes its place. */
const char *history_caveat(Arena *arena, const Past *past, const Moment *instead);

/* Playing a step again, in command/replay.c. */

/* Loads the campaign as of the moment before the step, and the step's input. For the first step,
 * which has nothing before it, the world is the opening as this program reads it. */
bool replay_prepare(Campaign *campaign, Store *store, Step *step, KindSet logs, Error *error);

/* Runs the step's command, until it ends or the campaign's keeper stops it. */
bool replay_run(Campaign *campaign, const Step *step, Error *error);

/* The same, as far as the opening of a month. Each month, the last too, goes to any keeper. */
bool replay_until(Campaign *campaign, const Step *step, Date month, Error *error);

/* The first difference in words, or NULL. `stored` has one moment's logs, which are compared with
 * the entries of `replayed` from `logged` on. The state and the rolls always are,
 * and other logs if they are among `logs`. */
const char *replay_compare(Arena *arena, const World *stored, const World *replayed, KindSet logs,
                           const int logged[RECORD_KIND_COUNT]);

/* Whether playing the step again gives the same dice and the same world as are stored. */
bool replay_reproduces(Store *store, const Step *step);

#endif
