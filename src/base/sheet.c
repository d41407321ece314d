#include "base/sheet.h"

#include <csv.h>

#include "base/guess.h"

enum { TITLE_ROWS_MAX = 30 };

bool sheet_rows_equal(const SheetRow *a, const SheetRow *b)
{
    bool same = a->cells.count == b->cells.count;
    for (int i = 0; same && i < a->cells.count; i++)
        same = text_equal(a->cells.at[i], b->cells.at[i]);
    return same;
}

const Sheet *workbook_find(const Workbook *workbook, const char *name)
{
    FOR_ITEMS (const Sheet, sheet, workbook->sheets) {
        if (text_equal(sheet->name, name))
            return sheet;
    }
    return NULL;
}

const Sheet *workbook_require(const Workbook *workbook, const char *name, Error *error)
{
    const Sheet *sheet = workbook_find(workbook, name);
    if (sheet == NULL) {
        error_add(error, "%s: the file %s is missing.", workbook->path, name);
        return NULL;
    }
    FOR_ITEMS (const Message, fault, sheet->faults)
        error_add_message(error, *fault);
    return sheet->faults.count == 0 ? sheet : NULL;
}

void sheet_fault(const Sheet *sheet, int row, const char *column, Error *error, const char *format,
                 ...)
{
    Arena *arena = error->arena;
    va_list arguments;
    va_start(arguments, format);
    const Message cause = message_vformat(arena, format, arguments);
    va_end(arguments);

    const RowOrigin origin = row > 0 && row <= sheet->origins.count ? sheet->origins.at[row - 1]
                                                                    : (RowOrigin){sheet->path, row};
    const char *row_word = sheet->by_line ? "line" : "row";
    const char *column_word = sheet->by_line ? "attribute" : "column";
    const char *where =
        TEXT_JOIN(arena, ", ", row > 0 ? text_format(arena, "%s %d", row_word, origin.number) : "",
                  column != NULL ? text_format(arena, "%s %s", column_word, column) : "");
    const bool ended = text_ends_with(cause.text, ".") || text_ends_with(cause.text, "?");
    const Message place =
        message_format(arena, "{file %s}%s%s: ", origin.path, *where != '\0' ? ", " : "", where);
    error_add_message(
        error, message_join(arena, message_join(arena, place, cause), (Message){ended ? "" : "."}));
}

static int known_columns(Arena *arena, const Shape *shape, const SheetRow *row)
{
    int known = 0;
    FOR_ITEMS (const char *const, cell, row->cells)
        known += shape_field(arena, shape, *cell) != NULL;
    return known;
}

static int column_count(const Shape *shape)
{
    int columns = 0;
    FOR_ITEMS (const Field, field, *shape)
        columns += field->type != FIELD_ROW;
    return columns;
}

/* Of the rows at the top, the first that names the most columns. */
static const SheetRow *find_header(Arena *arena, const Sheet *sheet, const Shape *shape)
{
    const SheetRow *header = NULL;
    int most = 0;
    for (int i = 0; i < min_int(sheet->rows.count, TITLE_ROWS_MAX); i++) {
        const SheetRow *row = &sheet->rows.at[i];
        const int known = known_columns(arena, shape, row);
        if (known > most) {
            header = row;
            most = known;
        }
        if (known >= column_count(shape) || (known >= 2 && known * 2 > row->cells.count))
            break;
    }
    return header;
}

/* Those that are required, unless one alone would make no useful sheet. */
static const char *wanted_columns(Arena *arena, const Shape *shape)
{
    TextList required = {0};
    TextList all = {0};
    FOR_ITEMS (const Field, field, *shape) {
        if (field->required)
            LIST_PUSH(arena, &required, field->name);
        if (field->type != FIELD_ROW)
            LIST_PUSH(arena, &all, field->name);
    }
    return text_series(arena, required.count > 1 ? required : all, "and");
}

/* A column that we do not know is the user's own, unless it looks like a slip for one of ours. */
static void check_unknown_column(const SheetReader *reader, const char *title)
{
    Guess guess = guess_start(reader->error->arena, title);
    FOR_ITEMS (const Field, field, *reader->shape) {
        if (field->type != FIELD_ROW && !sheet_has_column(reader, field))
            guess_consider(&guess, field->name, field->name);
    }
    if (guess.best != NULL && guess.distance <= 2 && !text_equal(guess.typed.folded, "note"))
        sheet_fault(reader->sheet, reader->header->number, title, reader->error,
                    "there is no such column.%s", guess_hint(&guess));
}

static void match_columns(SheetReader *reader)
{
    Arena *arena = reader->error->arena;
    const TextList titles = reader->header->cells;
    TextList unknown = {0};
    for (int i = 0; i < reader->shape->count; i++)
        reader->columns[i] = -1;
    for (int column = 0; column < titles.count; column++) {
        const Field *field = shape_field(arena, reader->shape, titles.at[column]);
        if (field == NULL)
            LIST_PUSH(arena, &unknown, titles.at[column]);
        else if (sheet_has_column(reader, field))
            sheet_fault(reader->sheet, reader->header->number, field->name, reader->error,
                        "this column stands twice");
        else
            reader->columns[field - reader->shape->at] = column;
    }
    FOR_ITEMS (const char *, title, unknown)
        check_unknown_column(reader, *title);
}

bool sheet_open(SheetReader *reader, const Sheet *sheet, const Shape *shape, Error *error)
{
    if (sheet == NULL)
        return false;
    const int faults = error->count;
    const SheetRow *header = find_header(error->arena, sheet, shape);
    if (header == NULL) {
        sheet_fault(sheet, 0, NULL, error, "%s; its header row should name %s",
                    sheet->rows.count == 0 ? "the file is empty" : "no header was found",
                    wanted_columns(error->arena, shape));
        return false;
    }

    *reader = (SheetReader){sheet,  shape,  error,
                            header, header, NEW_ARRAY(error->arena, int, shape->count)};
    match_columns(reader);
    FOR_ITEMS (const Field, field, *shape) {
        if (field->required && !sheet_has_column(reader, field))
            sheet_fault(sheet, header->number, NULL, error, "the header has no column %s",
                        field->name);
    }
    return error->count == faults;
}

/* The header is repeated where two files have been pasted into one. */
bool sheet_next(SheetReader *reader)
{
    while (reader->row + 1 != LIST_END(reader->sheet->rows)) {
        reader->row++;
        if (!sheet_rows_equal(reader->row, reader->header))
            return true;
    }
    return false;
}

bool sheet_has_column(const SheetReader *reader, const Field *field)
{
    return reader->columns[field - reader->shape->at] >= 0;
}

const char *sheet_cell(const SheetReader *reader, const Field *field)
{
    return sheet_row_cell(reader->row, reader->columns[field - reader->shape->at]);
}

bool sheet_fill(const SheetReader *reader, void *object)
{
    Error *error = reader->error;
    const SheetRow *row = reader->row;
    if (row->cells.count > reader->header->cells.count) {
        shape_blank(reader->shape, object);
        sheet_fault(reader->sheet, row->number, NULL, error,
                    "there are %d cells under a header of %d; a value with a comma in it needs "
                    "quotes round it",
                    row->cells.count, reader->header->cells.count);
        return false;
    }

    const int faults = error->count;
    FOR_ITEMS (const Field, field, *reader->shape) {
        const char *cause = NULL;
        if (field->type == FIELD_ROW)
            field_set_number(field, object, row->number);
        else if (field->type != FIELD_REFERENCE)
            cause = field_parse(error->arena, field, object, sheet_cell(reader, field));
        if (cause != NULL)
            sheet_fault(reader->sheet, row->number, field->name, error, "%s", cause);
    }
    return error->count == faults;
}

void *sheet_read_all(const Sheet *sheet, const Shape *shape, int *count, Error *error)
{
    SheetReader reader;
    *count = 0;
    if (!sheet_open(&reader, sheet, shape, error))
        return NULL;

    char *items = arena_alloc(error->arena, shape->size * (size_t)sheet->rows.count);
    int read = 0;
    bool sound = true;
    while (sheet_next(&reader))
        sound = sheet_fill(&reader, items + shape->size * (size_t)read++) && sound;
    if (read == 0)
        sheet_fault(sheet, 0, NULL, error, "there are no rows under the header");
    if (!sound || read == 0)
        return NULL;
    *count = read;
    return items;
}

void sheet_write_cell(Buffer *out, const char *text)
{
    if (strpbrk(text, ",\"\r\n\t;") == NULL) {
        buffer_add(out, text);
        return;
    }
    const size_t size = csv_write(NULL, 0, text, strlen(text));
    char *quoted = arena_alloc(out->arena, size);
    csv_write(quoted, size, text, strlen(text));
    buffer_add_bytes(out, quoted, size);
}

const char *sheet_as_csv(Arena *arena, const Sheet *sheet)
{
    Buffer csv = {.arena = arena};
    FOR_ITEMS (const SheetRow, row, sheet->rows) {
        for (int i = 0; i < row->cells.count; i++) {
            buffer_add(&csv, i > 0 ? "," : "");
            sheet_write_cell(&csv, row->cells.at[i]);
        }
        buffer_add(&csv, "\n");
    }
    return buffer_text(&csv);
}
