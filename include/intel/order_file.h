/* Finds the orders in what a player sends: a text file, a pasted e-mail or a spreadsheet. */
#ifndef INTEL_ORDER_FILE_H
#define INTEL_ORDER_FILE_H

#include "base/sheet.h"

enum { ORDER_LINES_MAX = 2000 };

typedef struct {
    int number; /* of the line or row, from 1; 0 for an order that was typed alone */
    const char *text;
    bool may_be_talk; /* it stands in an e-mail, where not every line is meant as an order */
    bool quoted;      /* it may be from an earlier message */
} OrderLine;
typedef LIST(OrderLine) OrderFile;

/* Drops comments, mail headers, quote marks, bullets and numbering. `text` is UTF-8. */
OrderFile order_file_from_text(Arena *arena, const char *text);

/* Whether the text opens as a spreadsheet of orders does, with a column called "order". */
bool order_file_is_sheet(Arena *arena, const char *text);

/* A row's `force`, `order` and `place` make its sentence; with no header, all its cells do. */
OrderFile order_file_from_sheet(Arena *arena, const Sheet *sheet);

#endif
