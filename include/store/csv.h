/* Spreadsheet files as people really save them. Everything that a user imports passes here. */
#ifndef STORE_CSV_H
#define STORE_CSV_H

#include "base/assets.h"
#include "base/sheet.h"

/* Empty rows, and empty columns at the end, do not count. */
enum { SHEET_ROWS_MAX = 200000, SHEET_COLUMNS_MAX = 1000 };

/* Finds the separator for itself. */
bool csv_read(const File *file, const char *path, Sheet *sheet, Error *error);

/* The cells of one row of UTF-8. False if a quotation mark is opened and not closed. */
bool csv_read_row(Arena *arena, const char *text, char separator, TextList *cells);

/* The sheet as a file of the same name, which csv_read reads back cell for cell. */
File csv_file(Arena *arena, const Sheet *sheet);

/* Reads each .csv file, and goes on past a faulty one. */
bool csv_read_workbook(FileList files, const char *path, Workbook *workbook, Error *error);

#endif
