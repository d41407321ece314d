#include "support/run.h"

#include <stdlib.h>

#include "base/number.h"
#include "cli/cli.h"
#include "support/fixture.h"

enum { WIDTH = 120 };

#define FORMATTED(format, line)                                                                    \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const char *const line = text_vformat(arena, format, arguments);                               \
    va_end(arguments)

TextList run_words(const char *line)
{
    TextList words = {0};
    while (*(line += strspn(line, " ")) != '\0') {
        Buffer word = {.arena = arena};
        for (bool quoted = false; *line != '\0' && (quoted || *line != ' '); line++) {
            quoted = quoted != (*line == '\'');
            buffer_add_bytes(&word, line, *line != '\'');
        }
        LIST_PUSH(arena, &words, buffer_text(&word));
    }
    return words;
}

static const char *take_stream(FILE *stream, char **bytes)
{
    ck_assert_int_eq(fclose(stream), 0);
    const char *text = text_copy(arena, *bytes);
    free(*bytes);
    return text;
}

static Run run_line(const char *line)
{
    char *out = NULL;
    char *err = NULL;
    size_t out_size = 0;
    size_t err_size = 0;
    const Console console = {
        open_memstream(&out, &out_size), open_memstream(&err, &err_size), {.width = WIDTH}};
    const TextList words = run_words(line);
    const Status status = cli_run(&console, words.at, words.count);
    return (Run){(int)status, take_stream(console.out, &out), take_stream(console.err, &err)};
}

static Run run_expecting(const char *line, Status status)
{
    const Run result = run_line(line);
    ck_assert_msg(result.status == (int)status, "muster %.300s: status %d, not %d\n%.1500s%.1500s",
                  line, result.status, (int)status, result.err, result.out);
    return result;
}

Run run(const char *format, ...)
{
    FORMATTED(format, line);
    return run_line(line);
}

const char *run_ok(const char *format, ...)
{
    FORMATTED(format, line);
    return run_expecting(line, STATUS_DONE).out;
}

const char *run_refused(const char *format, ...)
{
    FORMATTED(format, line);
    return run_expecting(line, STATUS_REFUSED).err;
}

const Sheet *run_csv(const char *format, ...)
{
    FORMATTED(format, line);
    return fixture_sheet(run_ok("--format csv %s", line));
}

int csv_rows(const Sheet *sheet)
{
    return sheet->rows.count - 1;
}

const char *csv_cell(const Sheet *sheet, int row, const char *column)
{
    if (row < 0 || row >= csv_rows(sheet))
        ck_abort_msg("there is no row %d among %d", row, csv_rows(sheet));
    const TextList header = sheet->rows.at[0].cells;
    const TextList cells = sheet->rows.at[row + 1].cells;
    for (int at = 0; at < header.count; at++) {
        if (text_equal(header.at[at], column))
            return at < cells.count ? cells.at[at] : "";
    }
    ck_abort_msg("there is no column %s", column);
    return "";
}

int csv_int(const Sheet *sheet, int row, const char *column)
{
    const char *cell = csv_cell(sheet, row, column);
    int number = 0;
    if (*cell != '\0' && number_parse(cell, &number) != NULL)
        ck_abort_msg("%s is '%s', not a number", column, cell);
    return number;
}

int csv_sum(const Sheet *sheet, const char *column)
{
    int sum = 0;
    for (int row = 0; row < csv_rows(sheet); row++)
        sum += csv_int(sheet, row, column);
    return sum;
}

int csv_find(const Sheet *sheet, const char *column, const char *value)
{
    for (int row = 0; row < csv_rows(sheet); row++) {
        if (text_equal(csv_cell(sheet, row, column), value))
            return row;
    }
    return -1;
}

const char *run_digest(void)
{
    return csv_cell(run_csv("status"), 0, "digest");
}
