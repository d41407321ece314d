/* Reports of what has happened. */
#ifndef REPORT_RECORD_RECORD_H
#define REPORT_RECORD_RECORD_H

#include "base/doc.h"
#include "intel/picture.h"

/* Events as a gazette, month by month. Both need the log RECORD_EVENT. */

typedef struct {
    Date since;         /* NO_DATE for the whole war */
    unsigned topics;    /* a bit for each Topic that is wanted; 0 for all */
    const Place *place; /* only what happened there; may be NULL */
    bool minor_too;     /* with the small items of each unit's own history */
    bool newest_first;  /* of the months */
    bool by_season;     /* under a heading for each season, not each month */
    bool or_nothing;    /* where there is no news, without saying so */
} Edition;

void report_news(Doc *doc, const Picture *picture, Edition edition);

/* Everything that happened to, or at, the thing with this key: of this kind, unless `noun` is NULL.
 * A port's history is its place's. Adds nothing if there is none. */
void report_history(Doc *doc, const Picture *picture, const char *key, const char *noun);

/* Dice as they were thrown, with their modifiers and results. */

/* Needs the log RECORD_ROLL. */
Table *report_rolls(Doc *doc, const Picture *picture);

/* An empty table of rolls, and a row for it. */
Table *rolls_table(Doc *doc);
void rolls_add(Table *table, const LoggedRoll *roll);

/* Each side's dice against expectation, from the rolls that the viewer knows of. */
void report_luck(Doc *doc, const Picture *picture);

/* What is different between two moments, as one viewer knows them. A row for each record that
 * came or went, and for each field that changed. `before` is NULL for the time before the
 * campaign began. */
Table *report_changes(Doc *doc, const Picture *before, const Picture *after);

#endif
