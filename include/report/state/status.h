/* Where the campaign stands, and what a stopped turn waits for. */
#ifndef REPORT_STATE_STATUS_H
#define REPORT_STATE_STATUS_H

#include "base/doc.h"
#include "intel/picture.h"

/* `step` is as this viewer counts them. `digest` is NULL but for the umpire. */
void report_status(Doc *doc, const Picture *picture, int step, const char *digest);

/* The same as the one row that scripts read, without the words. */
void report_status_row(Doc *doc, const Picture *picture, int step, const char *digest);

/* "the Battle of York and 3 decisions", or "" if nothing is awaited. */
const char *report_awaited(const Picture *picture);

typedef struct {
    bool answered_too;
    bool as_list; /* for a terminal, where the longest keys leave a table no room */
} Agenda;

/* Choices, real dice and unfought battles. */
void report_decisions(Doc *doc, const Picture *picture, Agenda agenda);

#endif
