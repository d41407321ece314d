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

/* Each region's men at home, and what it costs to call them out. */
Table *report_reserves(Doc *doc, const Picture *picture);

/* The armies in the field, their leaders, and what has been seen of the enemy's. */

/* Each force with its strength, its orders and when it arrives; then the sieges. */
void report_forces(Doc *doc, const Picture *picture);

void report_leaders(Doc *doc, const Picture *picture);

/* The newest first. */
void report_sightings(Doc *doc, const Picture *picture);

/* Supply and victory points: how they stand, and every entry that the viewer may know. */

/* These need the logs RECORD_SUPPLY_ENTRY and RECORD_VICTORY_ENTRY. */
Table *report_supply(Doc *doc, const Picture *picture);
Table *report_victory(Doc *doc, const Picture *picture);

/* The true total for the umpire, and for others the one last published, in words. */
const char *report_victory_standing(const Picture *picture);

#endif
