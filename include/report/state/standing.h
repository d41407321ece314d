/* What there is to play for. A side is told only what follows from the map, the date, the published
 * total and its own troops. Each adds nothing once the war is over, or if its rules are off. */
#ifndef REPORT_STATE_STANDING_H
#define REPORT_STATE_STANDING_H

#include "base/doc.h"
#include "intel/picture.h"

/* How the war stands, and where it is going. */

/* Who is ahead, the terms that each total would bring, and when the war can end. */
void report_standing(Doc *doc, const Picture *picture);

/* The heart of that, and what conquests are worth, as a few facts. */
void report_standing_in_brief(Doc *doc, const Picture *picture);

/* The total, the totals that win, and the last month, under any rules; or else the verdict. */
const char *report_aim(const Picture *picture);

void report_coming_events(Doc *doc, const Picture *picture);

/* What scores. */

/* Each conquest, the places most worth taking, and what battles and raids earn. */
void report_what_scores(Doc *doc, const Picture *picture);

/* The same for a side, in two sentences. */
const char *report_how_to_score(const Picture *picture);

/* The side's best conquest that has too few soldiers to score, and by how many. May be NULL. */
const Place *report_weak_conquest(const Picture *picture, int *lacking);

/* "US 2, worth up to 1.75 points a season", or "" if there are none. */
const char *report_conquests_text(const Picture *picture);

#endif
