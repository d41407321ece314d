/* What is different between two moments, as one viewer knows them. */
#ifndef REPORT_RECORD_CHANGES_H
#define REPORT_RECORD_CHANGES_H

#include "base/doc.h"
#include "intel/picture.h"

/* A row for each record that came or went, and for each field that changed. `before` is NULL for
 * the time before the campaign began. */
Table *report_changes(Doc *doc, const Picture *before, const Picture *after);

#endif
