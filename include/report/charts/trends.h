/* The course of the war in charts, month by month as the viewer knew it: men under arms, guns on
 * each lake, supply and the victory total. */
#ifndef REPORT_CHARTS_TRENDS_H
#define REPORT_CHARTS_TRENDS_H

#include "base/doc.h"
#include "intel/picture.h"

#define TRENDS_LOGS KIND_BIT(RECORD_MARK)

/* Adds the figures. The Doc's main table becomes their numbers, a row for each point. */
void report_trends(Doc *doc, const Picture *picture);

#endif
