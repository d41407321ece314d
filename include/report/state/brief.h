/* All that a player must know to take a turn, short enough to read on a phone. */
#ifndef REPORT_STATE_BRIEF_H
#define REPORT_STATE_BRIEF_H

#include "report/orders/fates.h"

enum { BRIEF_WORDS_MAX = 400 };

#define BRIEF_LOGS KIND_BIT(RECORD_EVENT)

/* Where an item is dealt with. A page makes a link of it, and of the item's subject. */
typedef enum {
    ERRAND_NEWS,
    ERRAND_ORDER, /* to a force */
    ERRAND_MAP,   /* around a place */
    ERRAND_FORCES,
    ERRAND_DECIDE,
    ERRAND_BATTLE,
    ERRAND_UPCOMING,
    ERRAND_YARD, /* of a port */
    ERRAND_PLAYERS,
    ERRAND_VICTORY,
    ERRAND_ORDERS,
    ERRAND_PROPOSALS, /* this and the next are of notices */
    ERRAND_DEADLINE,
} Errand;
extern const Vocabulary errand_words;

typedef struct {
    const char *text;
    Errand errand;
    const char *subject; /* a key; may be NULL */
} BriefItem;
typedef LIST(BriefItem) BriefItems;

/* For a side's viewer. The notices are what needs them from outside the war, such as a deadline.
 * Its table has the columns section, text, errand and subject. */
void report_brief(Doc *doc, const Picture *picture, LastTurn turn, BriefItems notices);

/* The viewer's forces that have no task, and that the computer does not play: the largest first. */
typedef RECORDS(const Force) ForceList;
ForceList brief_idle_forces(const Picture *picture);

/* Its parts. Each gives the most pressing item first. */

BriefItems brief_past(const Picture *picture, LastTurn turn);
BriefItems brief_needs(const Picture *picture);

#endif
