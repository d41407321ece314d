/* The tables of things that a viewer can see. Each adds one table to the Doc, and returns it. */
#ifndef REPORT_STATE_LISTS_H
#define REPORT_STATE_LISTS_H

#include "base/doc.h"
#include "intel/picture.h"

/* A player's own, unless `all`. */
Table *report_regiments(Doc *doc, const Picture *picture, bool all);
Table *report_ports(Doc *doc, const Picture *picture, bool all);

Table *report_ships(Doc *doc, const Picture *picture);
Table *report_lakes(Doc *doc, const Picture *picture);
Table *report_tribes(Doc *doc, const Picture *picture);
Table *report_regions(Doc *doc, const Picture *picture);
Table *report_places(Doc *doc, const Picture *picture);
Table *report_battles(Doc *doc, const Picture *picture);
Table *report_reinforcements(Doc *doc, const Picture *picture);

#endif
