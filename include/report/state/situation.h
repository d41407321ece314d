/* Reports of how things stand, in words. */
#ifndef REPORT_STATE_SITUATION_H
#define REPORT_STATE_SITUATION_H

#include "base/doc.h"
#include "intel/picture.h"
#include "report/charts/charts.h"
#include "report/state/brief.h"

/* Where the campaign stands, and what a stopped turn waits for. */

/* `step` is as this viewer counts them. `digest` is NULL but for the umpire. */
void report_status(Doc *doc, const Picture *picture, int step, const char *digest);

/* The same as the one row that scripts read, without the words. */
void report_status_row(Doc *doc, const Picture *picture, int step, const char *digest);

/* A terminal gives each battle's key too, since that is what its user must type. */
typedef enum { AWAITED_BY_NAME, AWAITED_WITH_KEYS } AwaitedStyle;

/* "the Battle of York and 3 decisions", or "" if nothing is awaited. */
const char *report_awaited(const Picture *picture, AwaitedStyle style);

typedef struct {
    bool answered_too;
    bool as_list; /* for a terminal, where the longest keys leave a table no room */
} DecisionListing;

/* Choices, real dice and unfought battles. */
void report_decisions(Doc *doc, const Picture *picture, DecisionListing agenda);

/* What is due in the months ahead. */

enum { UPCOMING_MONTHS = 6 };

/* Who goes home, ends training, arrives or launches, and which forts fall, from now until so many
 * months on. */
void report_upcoming(Doc *doc, const Picture *picture, int months);

/* The usual months, with one line for the garrison regiments that share a place and an event. */
void report_upcoming_in_brief(Doc *doc, const Picture *picture);

/* How the war ended, from public facts alone. The verdict and a summary of the war, under a
 * heading. Adds nothing while the war goes on, and never changes the Doc's main table. */
void report_verdict(Doc *doc, const Picture *picture);

/* One thing's own page: its facts, its dice, its battles and its history. */

#define SHOW_LOGS (KIND_BIT(RECORD_EVENT) | KIND_BIT(RECORD_ROLL) | KIND_BIT(RECORD_SERVICE))

/* Shows everything that is called so, such as both a place and its port, or a regiment that has
 * since gone home; or with a `noun`, only what is of that kind. False, with a message, if the
 * viewer knows of nothing. */
bool report_show(Doc *doc, const Picture *picture, const char *text, const char *noun,
                 Error *error);

/* Just the facts of one record, and what is in it or at it. */
void report_facts(Doc *doc, const Picture *picture, const Record *record);

/* A side's whole situation, for a player who has nothing else to go by. */

#define DISPATCH_LOGS                                                                              \
    (TRENDS_LOGS | KIND_BIT(RECORD_EVENT) | KIND_BIT(RECORD_SUPPLY_ENTRY) |                        \
     KIND_BIT(RECORD_VICTORY_ENTRY))

typedef struct {
    int step;        /* as the viewer counts them */
    Date news_since; /* the first month whose news is given */
    bool all;        /* for a player, the whole side's regiments, ports and orders */
    LastTurn turn;
    BriefItems notices;
} Dispatch;

void report_dispatch(Doc *doc, const Picture *picture, Dispatch dispatch);

/* A battle's part of report_facts; and of that, what kind of fight it is and how it came about. */
void report_battle_facts(Doc *doc, const Picture *picture, const Battle *battle);
void report_battle_setting(Doc *doc, const Battle *battle);

/* An item for each body of troops that marched to a declared battle. */
void report_battle_approaches(Doc *doc, const Picture *picture, const Battle *battle);

#endif
