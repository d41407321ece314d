/* When the turn plays by itself. It is no part of the world or its steps. */
#ifndef STORE_SCHEDULE_H
#define STORE_SCHEDULE_H

#include "base/clock.h"
#include "store/store.h"

enum {
    EVERY_BATTLE = -1,
    USUAL_REMINDER_HOURS = 24,
    REMINDER_HOURS_MAX = 720,
    RHYTHM_DAYS_MAX = 366
};

typedef struct {
    Instant due;        /* or NEVER */
    WallTime wall_time; /* of the same, since it is the hour on the wall that repeats */
    const char *zone;   /* "" until one is chosen */
    int every_days;     /* or 0 */
    bool when_ready;

    /* How such a turn is played. */
    bool monthly;
    int games; /* to stop for in a month, or EVERY_BATTLE */
    bool stand_in;
    int remind_hours;

    /* What has been done. */
    Instant reminded; /* the deadline that the last reminder was for */
    Date playing;     /* the month in which a turn began by itself, until that turn is done */
    bool held;        /* a turn has been undone, so being ready does not play it again */
    bool begun;       /* the turn that this deadline was set for is half played */
} Schedule;

/* A campaign that never had one gets the defaults. */
bool schedule_load(Store *store, Schedule *schedule);
bool schedule_save(Store *store, const Schedule *schedule);

#endif
