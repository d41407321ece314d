#include "store/csv.h"

#include <csv.h>
#include <strings.h>

#include "base/buffer.h"
#include "base/number.h"
#include "store/decode.h"
#include "store/files.h"

enum { SAMPLE_LINES = 40, COLUMNS_COUNTED = 64, BLOCK_BYTES = 64 * 1024 };

typedef struct {
    struct csv_parser parser;
    Arena *arena;
    Sheet *sheet;
    SheetRow row; /* the one being read */
    unsigned char separator;
    bool too_wide;
} CsvParser;

static size_t line_length(const char *line)
{
    const size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

static int count_of(char byte, const char *text, const char *end)
{
    int count = 0;
    for (; (text = memchr(text, byte, (size_t)(end - text))) != NULL; text++)
        count++;
    return count;
}

/* `quoted` carries over from one line to the next. */
static int count_unquoted(char separator, const char *line, const char *end, bool *quoted)
{
    int count = 0;
    for (const char *quote = NULL; (quote = memchr(line, '"', (size_t)(end - line))) != NULL;) {
        count += *quoted ? 0 : count_of(separator, line, quote);
        *quoted = !*quoted;
        line = quote + 1;
    }
    return count + (*quoted ? 0 : count_of(separator, line, end));
}

/* Real separators stand the same number of times on many lines. */
static int separator_score(const char *text, char separator)
{
    if (strchr(text, separator) == NULL)
        return 0;
    int lines_with[COLUMNS_COUNTED + 1] = {0};
    int best = 0;
    bool quoted = false;
    for (int line = 0; line < SAMPLE_LINES && *text != '\0'; line++) {
        const char *end = text + line_length(text);
        const int count = min_int(count_unquoted(separator, text, end, &quoted), COLUMNS_COUNTED);
        best = max_int(best, ++lines_with[count] * count);
        text = end;
    }
    return best;
}

/* Steps over Excel's `sep=;` line, if there is one. */
static char find_separator(const char **text)
{
    const char *hint = *text + (**text == '"');
    if (strncasecmp(hint, "sep=", 4) == 0 && hint[4] != '\0' && hint[4] != '\n') {
        *text += line_length(*text);
        return hint[4];
    }
    const int semicolons = separator_score(*text, ';');
    const int tabs = separator_score(*text, '\t');
    if (semicolons + tabs == 0 || separator_score(*text, ',') > max_int(semicolons, tabs))
        return ',';
    return tabs >= semicolons ? '\t' : ';';
}

static void add_cell(CsvParser *reading, const char *bytes, size_t length)
{
    const char *cell = length > 0 ? text_clean(reading->arena, bytes, length) : "";
    if (cell == NULL)
        cell = "";
    /* The apostrophe that keeps a spreadsheet from taking text for a formula. */
    if (cell[0] == '\'' && cell[1] != '\0' && strchr("=+-@", cell[1]) != NULL)
        cell++;
    if (reading->row.cells.count < SHEET_COLUMNS_MAX)
        LIST_PUSH(reading->arena, &reading->row.cells, cell);
    else
        reading->too_wide |= *cell != '\0';
}

static void take_cell(void *bytes, size_t length, void *context)
{
    add_cell(context, bytes, length);
}

static void take_row(int terminator, void *context)
{
    (void)terminator;
    CsvParser *reading = context;
    TextList *cells = &reading->row.cells;
    while (cells->count > 0 && *cells->at[cells->count - 1] == '\0')
        cells->count--;
    if (cells->count > 0)
        LIST_PUSH(reading->arena, &reading->sheet->rows, reading->row);
    reading->row = (SheetRow){reading->row.number + 1, cells->count > 0 ? (TextList){0} : *cells};
}

static int is_padding(unsigned char byte)
{
    return byte == ' ';
}

static void restart(CsvParser *reading)
{
    csv_free(&reading->parser);
    csv_init(&reading->parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_blk_size(&reading->parser, BLOCK_BYTES);
    csv_set_delim(&reading->parser, reading->separator);
    csv_set_space_func(&reading->parser, is_padding);
    reading->row.cells = (TextList){0};
}

static bool feed(CsvParser *reading, const char *bytes, size_t length)
{
    return csv_parse(&reading->parser, bytes, length, take_cell, take_row, reading) == length;
}

static bool feed_line(CsvParser *reading, const char *line, size_t length)
{
    return feed(reading, line, length) && (line[length - 1] == '\n' || feed(reading, "\n", 1));
}

/* For a line in which no quotation mark encloses a cell. Most are so, and need no parser. */
static void split_line(CsvParser *reading, const char *line, size_t length)
{
    const char *end = line + length - (line[length - 1] == '\n');
    for (const char *gap = NULL;
         (gap = memchr(line, reading->separator, (size_t)(end - line))) != NULL; line = gap + 1)
        add_cell(reading, line, (size_t)(gap - line));
    add_cell(reading, line, (size_t)(end - line));
    take_row('\n', reading);
}

/* Quotes that enclose no cell are text, as in: "Mad" Anthony Wayne. They must come in pairs. */
static bool start_row(CsvParser *reading, const char *line, size_t length)
{
    const int quotes = count_of('"', line, line + length);
    if (quotes > 0) {
        if (feed_line(reading, line, length))
            return true;
        restart(reading);
    }
    if (quotes % 2 == 0)
        split_line(reading, line, length);
    return quotes % 2 == 0;
}

/* A word processor curls the quotes round a cell too. */
static const char *uncurled(Arena *arena, const char *line, size_t *length)
{
    if (memchr(line, '\xE2', *length) == NULL || memchr(line, '"', *length) != NULL)
        return line;
    Buffer plain = {.arena = arena};
    for (const char *at = line; at < line + *length;) {
        const bool curly =
            text_starts_with(at, "\xE2\x80\x9C") || text_starts_with(at, "\xE2\x80\x9D");
        buffer_add_bytes(&plain, curly ? "\"" : at, 1);
        at += curly ? 3 : 1;
    }
    *length = plain.length;
    return buffer_text(&plain);
}

static bool is_too_large(const CsvParser *reading)
{
    return reading->too_wide || reading->sheet->rows.count > SHEET_ROWS_MAX;
}

static bool feed_text(CsvParser *reading, const char *text)
{
    bool in_quotes = false;
    for (; *text != '\0' && !is_too_large(reading); text += line_length(text)) {
        const int row = reading->row.number;
        size_t length = line_length(text);
        const char *line = in_quotes ? text : uncurled(reading->arena, text, &length);
        if (!(in_quotes ? feed_line(reading, line, length) : start_row(reading, line, length)))
            return false;
        in_quotes = reading->row.number == row;
    }
    return !in_quotes;
}

bool csv_read(const File *file, const char *path, Sheet *sheet, Error *error)
{
    *sheet = (Sheet){.name = file->name, .path = path};
    const char *text = decode_text(file, path, error);
    if (text == NULL)
        return false;

    CsvParser reading = {.arena = error->arena, .sheet = sheet, .row.number = 1};
    reading.separator = (unsigned char)find_separator(&text);
    restart(&reading);
    const bool whole = feed_text(&reading, text);
    csv_free(&reading.parser);
    if (is_too_large(&reading))
        sheet_fault(sheet, 0, NULL, error, "it is past the limit of %s rows and %s columns",
                    text_grouped(error->arena, SHEET_ROWS_MAX),
                    text_grouped(error->arena, SHEET_COLUMNS_MAX));
    else if (!whole)
        sheet_fault(sheet, reading.row.number, NULL, error,
                    "a quotation mark is opened and not closed");
    return whole && !is_too_large(&reading);
}

bool csv_read_row(Arena *arena, const char *text, char separator, TextList *cells)
{
    Sheet sheet = {0};
    CsvParser reading = {.arena = arena, .sheet = &sheet, .separator = (unsigned char)separator};
    restart(&reading);
    const bool whole = feed_text(&reading, text);
    csv_free(&reading.parser);
    *cells = sheet.rows.count > 0 ? sheet.rows.at[0].cells : (TextList){0};
    return whole;
}

/* A spreadsheet would run such text as a formula. A signed number is none. */
static bool needs_apostrophe(const char *cell)
{
    int number = 0;
    return *cell != '\0' && strchr("=+-@", *cell) != NULL && number_parse(cell, &number) != NULL;
}

static void write_cell(Buffer *out, const char *cell)
{
    sheet_write_cell(out, needs_apostrophe(cell) ? TEXT_JOIN(out->arena, "", "'", cell) : cell);
}

File csv_file(Arena *arena, const Sheet *sheet)
{
    int width = 0;
    FOR_ITEMS (const SheetRow, row, sheet->rows)
        width = max_int(width, row->cells.count);
    Buffer out = {.arena = arena};
    FOR_ITEMS (const SheetRow, row, sheet->rows) {
        for (int column = 0; column < width; column++) {
            write_cell(&out, sheet_row_cell(row, column));
            buffer_add(&out, column + 1 < width ? "," : "\n");
        }
    }
    return (File){sheet->name, buffer_text(&out), out.length};
}

bool csv_read_workbook(FileList files, const char *path, Workbook *workbook, Error *error)
{
    *workbook = (Workbook){.path = path};
    bool sound = true;
    FOR_ITEMS (const File, file, files) {
        Sheet sheet;
        if (!text_ends_with(file->name, ".csv"))
            continue;
        if (csv_read(file, folder_path(error->arena, path, file->name), &sheet, error))
            LIST_PUSH(error->arena, &workbook->sheets, sheet);
        else
            sound = false;
    }
    return sound;
}
