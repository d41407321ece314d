/* The part of command/play/order_input.h that reads rows and columns. */
#include "command/play/order_input.h"

#include <ctype.h>
#include <strings.h>

#include "base/quotation.h"
#include "store/csv.h"

enum { HEADER_BYTES_MAX = 2000, TITLE_WORDS_MAX = 3, ROW_LINES_MAX = 40 };

/* The first three make the sentence. */
typedef enum { HEAD_FORCE, HEAD_ORDER, HEAD_PLACE, HEAD_NOTE, HEAD_MONTH, HEAD_COUNT } Head;

static const Vocabulary head_words = {
    WORDS("force", "order", "place", "note", "month"),
    SYNONYMS({"unit", HEAD_FORCE}, {"regiment", HEAD_FORCE}, {"orders", HEAD_ORDER},
             {"sentence", HEAD_ORDER}, {"verb", HEAD_ORDER}, {"action", HEAD_ORDER},
             {"destination", HEAD_PLACE}, {"target", HEAD_PLACE}, {"to", HEAD_PLACE},
             {"notes", HEAD_NOTE}, {"comment", HEAD_NOTE}, {"comments", HEAD_NOTE},
             {"remarks", HEAD_NOTE}, {"reason", HEAD_NOTE}, {"why", HEAD_NOTE})};

typedef struct {
    char separator; /* NUL if this is no header */
    bool padded;    /* a space follows it */
    TextList titles;
    int columns[HEAD_COUNT]; /* -1 for one that is not there */
    int known;               /* how many are */
} TableHeader;

typedef struct {
    Arena *arena;
    Letter *letter;
    LetterLine *end;
    bool is_csv;
    const char *path;
    Error *error;
} TableReader;

static const char *cell_at(TextList cells, int column)
{
    return column >= 0 && column < cells.count ? cells.at[column] : "";
}

static TableHeader header_with(Arena *arena, const char *text, char separator)
{
    TableHeader header = {separator, strstr(text, (char[]){separator, ' ', '\0'}) != NULL};
    if (!csv_read_row(arena, text, separator, &header.titles))
        return (TableHeader){0};
    for (int head = 0; head < HEAD_COUNT; head++)
        header.columns[head] = -1;
    for (int column = 0; column < header.titles.count; column++) {
        const int head = word_find(arena, &head_words, header.titles.at[column]);
        if (head >= 0 && header.columns[head] < 0) {
            header.columns[head] = column;
            header.known++;
        }
    }
    return header.known > 0 && header.columns[HEAD_ORDER] >= 0 ? header : (TableHeader){0};
}

static bool are_titles(Arena *arena, TextList cells)
{
    FOR_ITEMS (const char *, cell, cells) {
        if (text_split(arena, *cell, " ").count > TITLE_WORDS_MAX || strpbrk(*cell, "!?") != NULL)
            return false;
    }
    return true;
}

/* Prose puts a space after a comma, and may end a line with one. */
static bool is_like_prose(const char *text, char separator)
{
    const char *gap = strchr(text, separator);
    return gap == NULL || (strchr(",;", separator) != NULL && (gap[1] == ' ' || gap[1] == '\0'));
}

/* With titles that we do not know, it takes a row below with the same columns to tell. */
static bool heads_rows(const TableReader *reader, const TableHeader *header, const LetterLine *line)
{
    const char separator = header->separator;
    const bool is_mail = reader->letter->is_mail;
    if (reader->is_csv || (header->known >= 2 && header->known == header->titles.count))
        return true;
    if (header->titles.count < 2)
        return separator == '\t';
    const char *below = line + 1 < reader->end ? line[1].written : "";
    if (!is_like_prose(line->written, separator))
        return header->known >= 2 || !is_mail || !is_like_prose(below, separator);
    TextList cells = {0};
    return (header->known >= 2 || (!is_mail && header->titles.count > 2)) &&
           are_titles(reader->arena, header->titles) &&
           csv_read_row(reader->arena, below, separator, &cells) &&
           cells.count == header->titles.count;
}

/* As an order may, and no row of cells does: hold "Orders, General" */
static bool quotes_among_words(const char *text)
{
    const char *quote = strstr(text, " \"");
    const char *after = text + quotation_length(text);
    return (quote != NULL && quote > text && isalnum((unsigned char)quote[-1])) ||
           (*after == ' ' && isalpha((unsigned char)after[1]));
}

static TableHeader header_at(const TableReader *reader, const LetterLine *line)
{
    TableHeader best = {0};
    if (*line->line.text == '\0' || *line->line.text == '#' || line->line.role == LINE_ASIDE ||
        strnlen(line->written, HEADER_BYTES_MAX) == HEADER_BYTES_MAX ||
        quotes_among_words(line->line.text))
        return best;
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        if (strchr(line->written, *separator) == NULL && !(reader->is_csv && *separator == ','))
            continue;
        const TableHeader header = header_with(reader->arena, line->written, *separator);
        if (header.titles.count > best.titles.count && heads_rows(reader, &header, line))
            best = header;
    }
    return best;
}

/* A spreadsheet may make 1814-07 into 1814-07-01 00:00, 7/1/1814 or 1-Jul-1814. Without the day,
 * which is the first, the month and the year are left. */
static Date month_in(Arena *arena, const char *cell)
{
    Date month = NO_DATE;
    if (date_parse(arena, cell, &month))
        return month;
    const TextList parts = text_split(arena, cell, "-/., T");
    for (int at = 0; at < 3; at++) {
        const char *day = cell_at(parts, at);
        const char *rest =
            TEXT_JOIN(arena, " ", cell_at(parts, at == 0 ? 1 : 0), cell_at(parts, at == 2 ? 1 : 2));
        if ((text_equal(day, "1") || text_equal(day, "01")) && date_parse(arena, rest, &month))
            return month;
    }
    return NO_DATE;
}

/* Cells under no title were cut off by a comma that wanted quotes round it, so they are put back,
 * unless it was a note that they were cut from. */
static const char *sentence_of(Arena *arena, const TableHeader *header, TextList cells)
{
    const char *order = cell_at(cells, header->columns[HEAD_ORDER]);
    if (*order == '#')
        return "";
    Buffer sentence = {.arena = arena};
    buffer_add(&sentence, TEXT_JOIN(arena, " ", cell_at(cells, header->columns[HEAD_FORCE]), order,
                                    cell_at(cells, header->columns[HEAD_PLACE])));
    const int note = header->columns[HEAD_NOTE];
    const int first = header->columns[HEAD_ORDER] + 1;
    for (int column = first; column < cells.count; column++) {
        if (note >= first && column >= note && *cell_at(cells, note) != '\0')
            break;
        if (*cell_at(header->titles, column) == '\0' && *cells.at[column] != '\0')
            buffer_add_item(&sentence, ", ", cells.at[column]);
    }
    return buffer_text(&sentence);
}

/* "form Guard from 1st Rifles, 2nd Rifles", typed under a header that has no such spaces. */
static bool is_typed_sentence(const TableHeader *header, const char *text)
{
    const char *gap = strchr(text, header->separator);
    return header->separator == ',' && !header->padded && gap != NULL && gap[1] == ' ' &&
           (isupper((unsigned char)gap[2]) || isdigit((unsigned char)gap[2])) &&
           strchr(text, '"') == NULL && header->columns[HEAD_FORCE] < 0 &&
           header->columns[HEAD_ORDER] == 0 && header->columns[HEAD_PLACE] < 0;
}

/* In a message, chat may follow the table, and a blank line then stands between. */
static bool is_row(const TableReader *reader, const TableHeader *header, const LetterLine *line)
{
    if (*line->line.text == '\0' || line->line.role == LINE_ASIDE ||
        is_typed_sentence(header, line->written))
        return false;
    return !reader->letter->is_mail || *line->written == '"' ||
           !is_like_prose(line->written, header->separator) ||
           (strchr(line->written, header->separator) != NULL && line[-1].is_row);
}

/* A quoted cell may hold line breaks. Gives the lines that the row takes up, or 0 if it is never
 * closed. */
static int read_cells(const TableReader *reader, char separator, const LetterLine *first,
                      TextList *cells)
{
    Buffer row = {.arena = reader->arena};
    bool open = false;
    for (const LetterLine *line = first; line < reader->end && line < first + ROW_LINES_MAX;
         line++) {
        buffer_add_item(&row, "\n", line->written);
        for (const char *at = line->written; (at = strchr(at, '"')) != NULL; at++)
            open = !open;
        if (!open)
            return csv_read_row(reader->arena, buffer_text(&row), separator, cells)
                       ? (int)(line - first) + 1
                       : 0;
    }
    return 0;
}

static const char *all_cells(Arena *arena, TextList cells)
{
    return text_join(arena, ", ", cells.at, cells.count);
}

/* "leader: Brown; by: Ann" */
static const char *unexplained_cells(Arena *arena, const TableHeader *header, TextList cells)
{
    Buffer text = {.arena = arena};
    for (int column = 0; column < min_int(cells.count, header->titles.count); column++) {
        const char *title = header->titles.at[column];
        bool explained = *title == '\0' || *cells.at[column] == '\0';
        for (int head = 0; head < HEAD_COUNT; head++)
            explained |= header->columns[head] == column;
        if (!explained)
            buffer_add_item(&text, "; ", TEXT_JOIN(arena, ": ", title, cells.at[column]));
    }
    return buffer_text(&text);
}

static void write_row(const TableReader *reader, const TableHeader *header, TextList cells,
                      LetterLine *row)
{
    OrderLine *line = &row->line;
    if (header->known == 0) {
        line->text = all_cells(reader->arena, cells);
        return;
    }
    line->text = sentence_of(reader->arena, header, cells);
    line->heading = month_in(reader->arena, cell_at(cells, header->columns[HEAD_MONTH]));
    row->unexplained = unexplained_cells(reader->arena, header, cells);
    if (line->role == LINE_PROSE && cells.count > 1 && !header->padded)
        line->role = LINE_ORDER;
    /* A sentence that was typed under the table falls into its first column. */
    if (*line->text == '\0' && cells.count == 1 && line->role <= LINE_PROSE &&
        header->columns[HEAD_NOTE] != 0) {
        line->text = cells.at[0];
        line->role = LINE_PROSE;
        row->unexplained = NULL;
    }
}

/* Gives the lines that it takes up, or 0 after a fault. */
static int read_row(const TableReader *reader, const TableHeader *header, LetterLine *first)
{
    TextList cells = {0};
    const int lines = read_cells(reader, header->separator, first, &cells);
    if (lines == 0 && first->line.role > LINE_PROSE)
        return 1;
    if (lines == 0)
        return FAIL(reader->error, "%s, row %d: a quotation mark is opened and not closed.",
                    reader->path, first->line.number);
    write_row(reader, header, cells, first);
    first[lines - 1].is_row = true;
    for (int i = 1; i < lines; i++)
        first[i].line.text = "";
    return lines;
}

/* "Northern Army orders" names a force, and is no order that went wrong. */
static bool is_title(Arena *arena, const char *text)
{
    const char *words = text_fold(arena, text);
    return strstr(words, "cancel") == NULL &&
           (text_ends_with(words, "orders") || text_starts_with(words, "orders-for-"));
}

/* What stands above the first header may be a title, or an order. */
static void read_preamble(const TableReader *reader, char separator, const LetterLine *header)
{
    for (LetterLine *line = reader->letter->lines.at; line < header; line++) {
        TextList cells = {0};
        if (line->line.role != LINE_ORDER)
            continue;
        if (csv_read_row(reader->arena, line->written, separator, &cells))
            line->line.text = all_cells(reader->arena, cells);
        if (strncasecmp(line->line.text, "sep=", strlen("sep=")) == 0)
            line->line.text = "";
        line->line.role = is_title(reader->arena, line->line.text) ? LINE_ASIDE : LINE_PROSE;
    }
}

/* A title may read "Orders" too, so a header of one column gives way to a wider one. */
static LetterLine *find_first_header(const TableReader *reader, TableHeader *header)
{
    LetterLine *found = NULL;
    FOR_ITEMS (LetterLine, line, reader->letter->lines) {
        const TableHeader candidate = header_at(reader, line);
        if (candidate.known > 0 && (found == NULL || candidate.titles.count > 1)) {
            *header = candidate;
            found = line;
        }
        if (header->titles.count > 1)
            break;
    }
    return found;
}

/* The header is repeated where two files have been pasted into one. */
static bool read_rows(const TableReader *reader, TableHeader header, LetterLine *line)
{
    int depth = line->depth;
    for (int inner_lines = 0, lines = 1; line < reader->end; line += lines) {
        const TableHeader next = header_at(reader, line);
        line->line.number -= reader->is_csv ? inner_lines : 0;
        lines = 1;
        if (next.known >= max_int(min_int(header.known, 2), 1) &&
            next.titles.count >= min_int(header.titles.count, 2)) {
            header = next;
            depth = line->depth;
            line->line.text = "";
            line->is_row = true;
        } else if (line->depth <= depth && is_row(reader, &header, line)) {
            lines = read_row(reader, &header, line);
        }
        if (lines == 0)
            return false;
        inner_lines += lines - 1;
    }
    return true;
}

/* Of a file with no header. A comma is put back as it was, so it need not be told from the rest. */
static char bare_separator(const Letter *letter)
{
    FOR_ITEMS (const LetterLine, line, letter->lines) {
        const char *separator = strpbrk(line->written, ";\t");
        if (separator != NULL && *line->line.text != '#')
            return *separator;
    }
    return ',';
}

bool order_input_read_tables(Letter *letter, bool is_csv, const char *path, Error *error)
{
    const TableReader reader = {error->arena, letter, LIST_END(letter->lines), is_csv, path, error};
    TableHeader header = {0};
    LetterLine *first = find_first_header(&reader, &header);
    if (first != NULL) {
        read_preamble(&reader, header.separator, first);
        return read_rows(&reader, header, first);
    }
    return !is_csv || letter->lines.count == 0 ||
           read_rows(&reader, (TableHeader){bare_separator(letter)}, letter->lines.at);
}
