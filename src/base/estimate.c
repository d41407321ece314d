#include "base/estimate.h"

#include <math.h>
#include <stdlib.h>

#include "base/list.h"

static const double Z_95 = 1.959964;

Estimate estimate_share(int hits, int count)
{
    const double share = (double)hits / count;
    const double pull = Z_95 * Z_95 / count;
    const double middle = (share + pull / 2) / (1 + pull);
    const double margin = Z_95 * sqrt((share * (1 - share) + pull / 4) / count) / (1 + pull);
    return (Estimate){100 * share, 100 * fmax(middle - margin, 0), 100 * fmin(middle + margin, 1)};
}

Estimate estimate_mean(const int *values, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    const double mean = sum / count;
    double squares = 0;
    for (int i = 0; i < count; i++)
        squares += (values[i] - mean) * (values[i] - mean);
    const double margin = count > 1 ? Z_95 * sqrt(squares / (count - 1) / count) : 0;
    return (Estimate){mean, mean - margin, mean + margin};
}

static int ascending(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

int estimate_percentile(int *values, int count, int percent)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[max_int(divide_up(count * percent, 100), 1) - 1];
}
