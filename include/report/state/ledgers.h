/* Supply and victory points: how they stand, and every entry that the viewer may know. */
#ifndef REPORT_STATE_LEDGERS_H
#define REPORT_STATE_LEDGERS_H

#include "base/doc.h"
#include "intel/picture.h"

/* These need the logs RECORD_SUPPLY_ENTRY and RECORD_VICTORY_ENTRY. */
Table *report_supply(Doc *doc, const Picture *picture);
Table *report_victory(Doc *doc, const Picture *picture);

/* The true total for the umpire, and for others the one last published, in words. */
const char *report_victory_standing(const Picture *picture);

#endif
