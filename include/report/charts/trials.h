/* What a batch of simulated wars shows. */
#ifndef REPORT_CHARTS_TRIALS_H
#define REPORT_CHARTS_TRIALS_H

#include "base/doc.h"
#include "model/trial.h"

/* The main table, for scripts: a row a war. `other` may be NULL, or else is the same wars under
 * other tables. */
void report_trial_rows(Doc *doc, const Trials *trials, const Trials *other);

/* Who wins, when and how, and the strengths, guns and battles of each year. */
void report_trials(Doc *doc, const Trials *trials, bool with_charts);

/* What the other tables change, war for war. */
void report_trials_compared(Doc *doc, const Trials *trials, const Trials *other);

#endif
