/* What a sample says about the whole, with its 95% confidence interval. For reports, not rules. */
#ifndef BASE_ESTIMATE_H
#define BASE_ESTIMATE_H

typedef struct {
    double value;
    double low;
    double high;
} Estimate;

/* In percent, by Wilson's score interval, which holds near 0 and 100 too. `count` is above 0. */
Estimate estimate_share(int hits, int count);

/* By the normal approximation, which wants some dozens of values. */
Estimate estimate_mean(const int *values, int count);

/* The value that this percent of them do not exceed. Sorts them. */
int estimate_percentile(int *values, int count, int percent);

#endif
