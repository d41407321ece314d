/* Tables that are looked up by a total: each row opens with a Span, read from `min` and `max`. */
#ifndef MODEL_SPAN_H
#define MODEL_SPAN_H

#include "base/sheet.h"

/* The totals that a row answers to. */
typedef struct {
    int min;
    int max;
    int row;
} Span;

#define SPAN_FIELDS                                                                                \
    {INT_FIELD(Span, min, -1000, 1000), .required = true},                                         \
        {INT_FIELD(Span, max, -1000, 1000), .required = true},                                     \
    {                                                                                              \
        ROW_FIELD(Span, row)                                                                       \
    }

/* Like sheet_read_all, but sorts the rows, and refuses gaps and overlaps between them. */
void *spans_read(const Sheet *sheet, const Shape *shape, int *count, Error *error);
#define SPANS_READ(sheet, shape, list, error)                                                      \
    (((list)->at = spans_read((sheet), (shape), &(list)->count, (error))) != NULL)

/* The row for a total. Past either end of the table, it is the end row. */
int spans_find(const void *rows, int count, size_t row_size, int total);
#define SPANS_ROW(list, total)                                                                     \
    (&(list).at[spans_find((list).at, (list).count, sizeof *(list).at, (total))])

#endif
