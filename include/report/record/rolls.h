/* Dice as they were thrown, with their modifiers and results. */
#ifndef REPORT_RECORD_ROLLS_H
#define REPORT_RECORD_ROLLS_H

#include "base/doc.h"
#include "intel/picture.h"

/* Needs the log RECORD_ROLL. */
Table *report_rolls(Doc *doc, const Picture *picture);

/* An empty table of rolls, and a row for it. */
Table *rolls_table(Doc *doc);
void rolls_add(Table *table, const LoggedRoll *roll);

#endif
