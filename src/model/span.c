#include "model/span.h"

#include <stdlib.h>

static int compare_spans(const void *left, const void *right)
{
    const Span *a = left;
    const Span *b = right;
    return a->min != b->min ? a->min - b->min : a->row - b->row;
}

static const Span *span_at(const void *rows, size_t row_size, int index)
{
    return (const Span *)(const void *)((const char *)rows + row_size * (size_t)index);
}

static void check_span(const Sheet *sheet, const Span *span, const Span *below, Error *error)
{
    if (span->max < span->min)
        sheet_fault(sheet, span->row, "max", error, "%d is less than the row's min of %d",
                    span->max, span->min);
    else if (below != NULL && span->min <= below->max)
        sheet_fault(sheet, span->row, "min", error, "this overlaps row %d, which also covers %d",
                    below->row, span->min);
    else if (below != NULL && span->min > below->max + 1)
        sheet_fault(sheet, span->row, "min", error, "there is a gap: no row covers %d",
                    below->max + 1);
}

void *spans_read(const Sheet *sheet, const Shape *shape, int *count, Error *error)
{
    void *rows = sheet_read_all(sheet, shape, count, error);
    if (rows == NULL)
        return NULL;
    qsort(rows, (size_t)*count, shape->size, compare_spans);

    const int faults = error->count;
    const Span *highest = NULL;
    for (int i = 0; i < *count; i++) {
        const Span *span = span_at(rows, shape->size, i);
        check_span(sheet, span, highest, error);
        if (highest == NULL || span->max > highest->max)
            highest = span;
    }
    if (error->count == faults)
        return rows;
    *count = 0;
    return NULL;
}

int spans_find(const void *rows, int count, size_t row_size, int total)
{
    int index = 0;
    while (index + 1 < count && total > span_at(rows, row_size, index)->max)
        index++;
    return index;
}
