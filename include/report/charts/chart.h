/* Line and bar charts as SVG, for doc_figure. Series differ in pattern as well as in colour. */
#ifndef REPORT_CHARTS_CHART_H
#define REPORT_CHARTS_CHART_H

#include <limits.h>

#include "base/markup.h"
#include "model/terms.h"

/* A value that is not known. */
enum { CHART_GAP = INT_MIN };

typedef struct {
    const char *name;
    Side side;         /* gives it that side's ink */
    const int *values; /* one for each label */
} Series;

typedef struct {
    const char *title; /* for those who cannot see it */
    TextList labels;   /* along the foot; as many are shown as fit */
    LIST(Series) series;
} Chart;

Node *chart_lines(Arena *arena, const Chart *chart);

/* The series stand side by side over each label. */
Node *chart_bars(Arena *arena, const Chart *chart);

#endif
