/* Events as a gazette, month by month. Both need the log RECORD_EVENT. */
#ifndef REPORT_RECORD_NEWS_H
#define REPORT_RECORD_NEWS_H

#include "base/doc.h"
#include "intel/picture.h"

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

/* Everything that happened to, or at, the thing with this key. Adds nothing if there is none. */
void report_history(Doc *doc, const Picture *picture, const char *key);

#endif
