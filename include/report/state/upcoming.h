/* What is due in the months ahead. */
#ifndef REPORT_STATE_UPCOMING_H
#define REPORT_STATE_UPCOMING_H

#include "base/doc.h"
#include "intel/picture.h"

enum { UPCOMING_MONTHS = 6 };

/* Who goes home, ends training, arrives or launches, and which forts fall, from now until so many
 * months on. */
void report_upcoming(Doc *doc, const Picture *picture, int months);

/* The usual months, with one line for the garrison regiments that share a place and an event. */
void report_upcoming_in_brief(Doc *doc, const Picture *picture);

#endif
