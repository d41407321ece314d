/* Each side's dice against expectation, from the rolls that the viewer knows of. */
#ifndef REPORT_RECORD_LUCK_H
#define REPORT_RECORD_LUCK_H

#include "base/doc.h"
#include "intel/picture.h"

void report_luck(Doc *doc, const Picture *picture);

#endif
