/* Numbers and yes-or-no answers, as people and spreadsheets write them. Each reader returns NULL
 * on success, and otherwise the cause, worded to follow the value: "is not a whole number". */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>

#include "base/arena.h"

/* Takes 1000, +1000, 1,000, 1 000 and 1000.0. Refuses 1.000, which could be one or a thousand. */
const char *number_parse(const char *text, int *number);

/* A number with a decimal point or comma, times ten to the power of `decimals`. */
const char *number_parse_fixed(const char *text, int decimals, int *number);
const char *number_fixed_text(Arena *arena, long long number, int decimals);

/* Takes yes, Y, x, TRUE, 1 and their opposites. Blank is no. */
const char *number_parse_flag(Arena *arena, const char *text, bool *flag);

#endif
