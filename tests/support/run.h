/* Runs command lines as a user would, inside the test's process. */
#ifndef SUPPORT_RUN_H
#define SUPPORT_RUN_H

#include "base/sheet.h"
#include "support/suite.h"

typedef struct {
    int status;
    const char *out;
    const char *err;
} Run;

/* The line is what follows "muster". Single quotes keep words together. */
Run run(const char *format, ...) PRINTF_LIKE(1);

/* The words that `run` makes of a line. */
TextList run_words(const char *line);

/* Fails unless the status is 0. Gives standard output. */
const char *run_ok(const char *format, ...) PRINTF_LIKE(1);

/* Fails unless the status is 1. Gives standard error. */
const char *run_refused(const char *format, ...) PRINTF_LIKE(1);

/* Adds --format csv, and parses the result. Its first row is the header. */
const Sheet *run_csv(const char *format, ...) PRINTF_LIKE(1);

int csv_rows(const Sheet *sheet);
const char *csv_cell(const Sheet *sheet, int row, const char *column); /* rows from 0 */
int csv_int(const Sheet *sheet, int row, const char *column);
int csv_sum(const Sheet *sheet, const char *column);

/* The first row with this value in this column, or -1. */
int csv_find(const Sheet *sheet, const char *column, const char *value);

/* Of the only campaign in the folder. */
const char *run_digest(void);

#endif
