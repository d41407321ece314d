/* The campaign's record: a step for each command that changed it. */
#ifndef STORE_STEPS_H
#define STORE_STEPS_H

#include "store/store.h"

typedef struct {
    const char *name;
    const char *value; /* "" for a flag */
} Argument;
typedef LIST(Argument) ArgumentList;

typedef struct {
    int number;
    const char *command;
    Side side; /* SIDE_NONE for the umpire */
    const char *player;
    Audience audience;
    const char *summary;
    Date date;
    const char *made;
    ArgumentList arguments;
    FileList files;
} Step;
typedef LIST(Step) StepList;

/* Drops any steps that were undone, and makes this one the head. */
bool steps_add(Store *store, const Step *step);

/* Every step, undone ones too, without arguments and files. Step n is at index n - 1. */
bool steps_list(Store *store, StepList *steps);

/* Fills in a step's arguments and files. */
bool steps_load_input(Store *store, Step *step);

bool steps_move_head(Store *store, int step);

#endif
