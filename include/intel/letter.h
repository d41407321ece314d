/* Finds the orders in what a player sends: a text file, a pasted e-mail or a spreadsheet. */
#ifndef INTEL_LETTER_H
#define INTEL_LETTER_H

#include "base/sheet.h"

enum { LETTER_LINES_MAX = 2000 };

typedef struct {
    int number; /* of the line or row, from 1; 0 for an order that was typed alone */
    const char *text;
    bool may_be_talk; /* it stands in an e-mail, where not every line is meant as an order */
    bool quoted;      /* it may be from an earlier message */
} LetterLine;
typedef LIST(LetterLine) Letter;

/* Drops comments, mail headers, quote marks, bullets and numbering. `text` is UTF-8. */
Letter letter_from_text(Arena *arena, const char *text);

/* Whether the text opens as a spreadsheet of orders does, with a column called "order". */
bool letter_is_sheet(Arena *arena, const char *text);

/* A row's `force`, `order` and `place` make its sentence; with no header, all its cells do. */
Letter letter_from_sheet(Arena *arena, const Sheet *sheet);

#endif
