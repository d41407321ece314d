/* One thing's own page: its facts, its dice, its battles and its history. */
#ifndef REPORT_STATE_SHOW_H
#define REPORT_STATE_SHOW_H

#include "base/doc.h"
#include "intel/picture.h"

#define SHOW_LOGS (KIND_BIT(RECORD_EVENT) | KIND_BIT(RECORD_ROLL) | KIND_BIT(RECORD_SERVICE))

/* Shows everything that is called so, such as both a place and its port, or a regiment that has
 * since gone home. False, with a message, if the viewer knows of nothing. */
bool report_show(Doc *doc, const Picture *picture, const char *text, Error *error);

/* Just the facts of one record, and what is in it or at it. */
void report_facts(Doc *doc, const Picture *picture, const Record *record);

#endif
