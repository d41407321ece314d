/* Charts, and the reports that are made of them. */
#ifndef REPORT_CHARTS_CHARTS_H
#define REPORT_CHARTS_CHARTS_H

#include <limits.h>

#include "base/doc.h"
#include "base/markup.h"
#include "intel/picture.h"
#include "model/terms.h"
#include "model/trial.h"

/* Line and bar charts as SVG, for doc_figure. Series differ in pattern as well as in colour. */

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

/* The course of the war in charts, month by month as the viewer knew it: men under arms, guns on
 * each lake, supply and the victory total. */
#define TRENDS_LOGS KIND_BIT(RECORD_MARK)

/* Adds the figures. The Doc's main table becomes their numbers, a row for each point. */
void report_trends(Doc *doc, const Picture *picture);

/* What a batch of simulated wars shows. */

/* The main table, for scripts: a row a war. `other` may be NULL, or else is the same wars under
 * other tables. */
void report_trial_rows(Doc *doc, const Trials *trials, const Trials *other);

/* Who wins, when and how, and the strengths, guns and battles of each year. */
void report_trials(Doc *doc, const Trials *trials, bool with_charts);

/* What the other tables change, war for war. */
void report_trials_compared(Doc *doc, const Trials *trials, const Trials *other);

#endif
