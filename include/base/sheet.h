/* A spreadsheet in memory, and the one reader that turns its rows into structs. The reader finds
 * the header under any title rows, takes columns in any order, and reports each fault by file,
 * row and column. store/csv.h makes Sheets from bytes. */
#ifndef BASE_SHEET_H
#define BASE_SHEET_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/field.h"

typedef struct {
    int number;     /* as the spreadsheet shows it, from 1 */
    TextList cells; /* clean text, without the empty cells at the end */
} SheetRow;

/* Where a row was written, in a sheet that is made from several files. */
typedef struct {
    const char *path;
    int number;
} RowOrigin;

typedef struct {
    const char *name;        /* within its folder: "quality.csv", "tabletop/chapultepec/fire.csv" */
    const char *path;        /* as messages call it */
    LIST(SheetRow) rows;     /* without the empty ones */
    bool by_line;            /* it came from XML, so messages speak of lines and attributes */
    LIST(RowOrigin) origins; /* if there are any, row N is told of as the Nth of these */
    MessageList faults;      /* why it could not be read, kept until someone needs it */
} Sheet;

/* The sheets of one folder. */
typedef struct {
    const char *path;
    LIST(Sheet) sheets;
} Workbook;

/* The cell in a column counted from 0, or "" if the row has none there. */
static inline const char *sheet_row_cell(const SheetRow *row, int column)
{
    return column >= 0 && column < row->cells.count ? row->cells.at[column] : "";
}

/* Whether they have the same cells in the same order. */
bool sheet_rows_equal(const SheetRow *a, const SheetRow *b);

/* NULL if it is not there. */
const Sheet *workbook_find(const Workbook *workbook, const char *name);

/* The same, but a sheet that is missing or could not be read is a fault, and gives NULL. */
const Sheet *workbook_require(const Workbook *workbook, const char *name, Error *error);

typedef struct {
    const Sheet *sheet;
    const Shape *shape;
    Error *error;
    const SheetRow *header;
    const SheetRow *row;
    int *columns; /* for each field, or -1 */
} SheetReader;

/* Finds the header. `sheet` may be NULL after workbook_require, which fails quietly here. */
bool sheet_open(SheetReader *reader, const Sheet *sheet, const Shape *shape, Error *error);

/* Moves to the next row; false at the end. */
bool sheet_next(SheetReader *reader);

/* Fills `object` from the current row, but for its references. */
bool sheet_fill(const SheetReader *reader, void *object);

/* The current row's cell, or "" if the sheet has no such column. */
const char *sheet_cell(const SheetReader *reader, const Field *field);
bool sheet_has_column(const SheetReader *reader, const Field *field);

/* Adds "FILE, row N, column C: ...". `row` may be 0, and `column` NULL, for the whole. */
void sheet_fault(const Sheet *sheet, int row, const char *column, Error *error, const char *format,
                 ...) PRINTF_LIKE(5);

/* Reads every row into a new array in the error's arena. NULL after any fault, and a sheet with
 * no rows is one. */
void *sheet_read_all(const Sheet *sheet, const Shape *shape, int *count, Error *error);

/* The same into a LIST. Yields true if all went well. */
#define SHEET_READ_LIST(sheet, shape, list, error)                                                 \
    (((list)->at = sheet_read_all((sheet), (shape), &(list)->count, (error))) != NULL)

/* Reads a sheet that has a row for each field: its name under `setting`, and its value under
 * `column`. Every field must be there once. */
bool sheet_read_settings(const Sheet *sheet, const char *column, const Shape *shape, void *object,
                         Error *error);

/* The same, but a field with no row or an empty cell keeps the value that it has. */
bool sheet_override_settings(const Sheet *sheet, const char *column, const Shape *shape,
                             void *object, Error *error);

/* As CSV, in quotation marks if any separator could be found in it. */
void sheet_write_cell(Buffer *out, const char *text);

/* In UTF-8, with commas. */
const char *sheet_as_csv(Arena *arena, const Sheet *sheet);

#endif
