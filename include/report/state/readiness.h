/* Who is ready for the turn, and what the war waits for. */
#ifndef REPORT_STATE_READINESS_H
#define REPORT_STATE_READINESS_H

#include "intel/picture.h"

typedef enum {
    READINESS_SILENT,
    READINESS_ORDERS_IN,
    READINESS_READY,
    READINESS_COMPUTER, /* plays the whole side */
} Readiness;

/* Somebody that a turn may wait for: a player, or a side that has none. */
typedef struct {
    Viewer viewer;
    const char *key;
    const char *name; /* "Alice", "the US side" */
    Readiness readiness;
    Date last_heard; /* the latest month of its orders or its Ready; may be NO_DATE */
} Chair;
typedef LIST(Chair) ChairList;

/* Those that the viewer knows of. A side that the computer plays has one chair. */
ChairList readiness_chairs(const Picture *picture);

/* The names of those who are not ready. */
TextList readiness_late(const Picture *picture);

/* In a sentence or two, for whoever plays the turn. */
const char *readiness_in_words(const Picture *picture);

#endif
