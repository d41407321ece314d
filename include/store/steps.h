/* The campaign's record. A step is a command that changed the war. A moment is a stored state of
 * the war: there is one at the end of each step, and one at the opening of each month that a step
 * plays through. */
#ifndef STORE_STEPS_H
#define STORE_STEPS_H

#include "model/snapshot.h"
#include "store/store.h"

typedef struct {
    const char *name;
    const char *value; /* "" for a flag */
} Argument;

typedef LIST(Argument) ArgumentList;

typedef struct {
    int number;
    Date date;
    const char *summary; /* of its step so far */
    const char *hash;
} Moment;

typedef struct {
    int number;
    const char *command;
    Side side; /* SIDE_NONE for the umpire */
    const char *player;
    Audience audience;
    const char *made;
    const char *rules; /* the version that made it */
    ArgumentList arguments;
    FileList files;
    LIST(Moment) moments; /* one at least, once it is stored */
} Step;

typedef LIST(Step) StepList;

/* The version of this program's rules: a checksum of its source, made by the Makefile. */
extern const char rules_version[];

/* Format 1 stored no moment but the end of each step. */
static inline bool step_is_of_format_1(const Step *step)
{
    return text_equal(step->rules, "format 1");
}

static inline int step_first(const Step *step)
{
    return step->moments.at[0].number;
}

static inline const Moment *step_last(const Step *step)
{
    return &step->moments.at[step->moments.count - 1];
}

/* As far as it had got by this moment; or its end, if it had not begun. */
static inline const Moment *step_as_of(const Step *step, int moment)
{
    const int played = moment - step_first(step);
    return played >= 0 && played < step->moments.count ? &step->moments.at[played]
                                                       : step_last(step);
}

/* Every step, undone ones too, without arguments and files. Step n is at index n - 1. */
bool steps_list(Store *store, StepList *steps);

/* The number of the step that a moment belongs to. */
int steps_number_at(Store *store, int moment);

/* The latest moment, up to this one, that `advance` made; or 0. */
int steps_last_turn(Store *store, int moment);

/* Fills in a step's arguments and files. */
bool steps_load_input(Store *store, Step *step);

bool steps_move_head(Store *store, int moment);

/* For a StepWriter. The first drops whatever was undone, and gives the step its number, its time
 * and this version of the rules. The second makes the moment the head. */
bool steps_add(Store *store, Step *step);
bool steps_add_moment(Store *store, const Step *step, const Moment *moment);

/* Writing a step, in store/save.c. */

typedef struct StepWriter StepWriter;

/* Takes note of a world that has been loaded as of the head, or of a new campaign's. */
StepWriter *writer_open(Store *store, World *world);

/* Stores the world as it now is, as the step's next moment, with any tables that it adopts. The
 * world must have passed world_check. */
bool writer_add_moment(StepWriter *writer, Step *step, const char *summary, FileList tables);

/* False if anything has failed. */
bool writer_close(StepWriter *writer);

/* The chain of hashes, in store/chain.c. */

/* Of the hash before it ("" for the first), the step with its input, the tables in force, and the
 * world, whose logs need hold only this moment's entries. */
const char *chain_hash(Store *store, const char *previous, const Step *step, const Moment *moment,
                       const World *world);

/* Gives each moment its hash, in a file that has just been upgraded from format 1. */
bool chain_begin(Store *store);

#endif
