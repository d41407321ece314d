/* The armies in the field, their leaders, and what has been seen of the enemy's. */
#ifndef REPORT_STATE_FIELD_H
#define REPORT_STATE_FIELD_H

#include "base/doc.h"
#include "intel/picture.h"

/* Each force with its strength, its orders and when it arrives; then the sieges. */
void report_forces(Doc *doc, const Picture *picture);

void report_leaders(Doc *doc, const Picture *picture);

/* The newest first. */
void report_sightings(Doc *doc, const Picture *picture);

#endif
