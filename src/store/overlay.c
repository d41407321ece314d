#include "store/overlay.h"

typedef struct {
    const char *key;
    const char *values[VALUE_COLUMNS_MAX];
} KeyedCells;

static TextList value_titles(Arena *arena, const KeyedColumns *columns)
{
    TextList titles = {0};
    for (int i = 0; i < VALUE_COLUMNS_MAX && columns->values[i] != NULL; i++)
        LIST_PUSH(arena, &titles, columns->values[i]);
    return titles;
}

static Shape keyed_shape(Arena *arena, const KeyedColumns *columns)
{
    const TextList titles = value_titles(arena, columns);
    Field *fields = NEW_ARRAY(arena, Field, 1 + titles.count);
    fields[0] = (Field){FIELD_AT(columns->key, FIELD_NAME, KeyedCells, key), .required = true};
    for (int i = 0; i < titles.count; i++) {
        fields[1 + i] = (Field){FIELD_AT(titles.at[i], FIELD_TEXT, KeyedCells, values)};
        fields[1 + i].offset += (size_t)i * sizeof(const char *);
    }
    return (Shape){fields, 1 + titles.count, sizeof(KeyedCells)};
}

static bool has_values(const SheetReader *reader)
{
    for (int i = 1; i < reader->shape->count; i++) {
        if (sheet_has_column(reader, &reader->shape->at[i]))
            return true;
    }
    return false;
}

static bool open_keyed(SheetReader *reader, const KeyedSheet *keyed, const Shape *shape,
                       Error *error)
{
    Arena *arena = error->arena;
    Error slips = {.arena = arena};
    *reader = (SheetReader){0};
    const bool sound = sheet_open(reader, &keyed->sheet, shape, &slips);
    reader->error = error;
    const bool keys = reader->header != NULL && sheet_has_column(reader, &shape->at[0]);
    if (keys && has_values(reader) && (sound || keyed->stored))
        return true;

    FOR_ITEMS (const Message, slip, slips.messages)
        error_add_message(error, *slip);
    const TextList titles = value_titles(arena, catalogue_kind(keyed->sheet.name)->columns);
    if (keys && !has_values(reader))
        sheet_fault(&keyed->sheet, reader->header->number, NULL, error,
                    "the header has no column %s", text_series(arena, titles, "or"));
    return false;
}

bool keyed_read(KeyedSheet *keyed, const TableChange *changes, Error *error)
{
    Arena *arena = error->arena;
    const int faults = error->count;
    const char *name = keyed->sheet.name;
    const Shape shape = keyed_shape(arena, catalogue_kind(name)->columns);
    SheetReader reader;
    if (!open_keyed(&reader, keyed, &shape, error))
        return false;
    keyed->header = reader.header;
    for (KeyedCells cells; sheet_next(&reader);) {
        if (!sheet_fill(&reader, &cells))
            continue;
        const char *key = catalogue_present_key(arena, changes, name, cells.key);
        const TableChange *retired = catalogue_find(arena, changes, TABLE_RETIRED, name, key);
        LIST_PUSH(arena, &keyed->rows, (KeyedRow){key, reader.row, retired});
    }
    return error->count == faults;
}

int keyed_column(Arena *arena, const SheetRow *header, const char *title)
{
    for (int column = 0; column < header->cells.count; column++) {
        if (text_alike(arena, header->cells.at[column], title))
            return column;
    }
    return -1;
}

Sheet keyed_present(Arena *arena, const KeyedSheet *keyed)
{
    const int keys =
        keyed_column(arena, keyed->header, catalogue_kind(keyed->sheet.name)->columns->key);
    Sheet sheet = {.name = keyed->sheet.name, .path = keyed->sheet.path};
    LIST_PUSH(arena, &sheet.rows, *keyed->header);
    FOR_ITEMS (const KeyedRow, row, keyed->rows) {
        SheetRow copy = {.number = row->row->number};
        for (int i = 0; i < row->row->cells.count; i++)
            LIST_PUSH(arena, &copy.cells, i == keys ? row->key : row->row->cells.at[i]);
        if (row->retired == NULL)
            LIST_PUSH(arena, &sheet.rows, copy);
    }
    return sheet;
}

static void set_cell(Arena *arena, SheetRow *row, int column, const char *text)
{
    while (row->cells.count <= column)
        LIST_PUSH(arena, &row->cells, "");
    row->cells.at[column] = text;
}

static int own_column(const Overlay *overlay, const char *title)
{
    return keyed_column(overlay->arena, overlay->sheet.rows.at, title);
}

/* Rows are numbered in order, so that each number leads to its origin. Gives the row's index. */
static int add_row(Overlay *overlay, TextList cells, RowOrigin origin)
{
    Sheet *sheet = &overlay->sheet;
    LIST_PUSH(overlay->arena, &sheet->origins, origin);
    LIST_PUSH(overlay->arena, &sheet->rows, (SheetRow){sheet->origins.count, cells});
    return sheet->rows.count - 1;
}

Overlay overlay_start(Arena *arena, const TableChange *changes, Sheet shipped)
{
    const KeyedColumns *columns = catalogue_kind(shipped.name)->columns;
    Overlay overlay = {arena, changes, columns, {.name = shipped.name, .path = shipped.path}};
    FOR_ITEMS (const SheetRow, row, shipped.rows)
        add_row(&overlay, row->cells, (RowOrigin){shipped.path, row->number});
    overlay.known_rows = overlay.sheet.rows.count;
    return overlay;
}

/* Among the first `count` rows, or 0. Rows mostly come in one order, so it starts past `last`. */
static int find_row(Arena *arena, const SheetRow *rows, int count, int column, const char *key,
                    int last)
{
    for (int i = 0; i < count - 1; i++) {
        const int index = 1 + (last + i) % (count - 1);
        if (text_alike(arena, sheet_row_cell(&rows[index], column), key))
            return index;
    }
    return 0;
}

static bool is_optional(const Overlay *overlay, const char *title)
{
    return overlay->columns->optional != NULL && text_equal(title, overlay->columns->optional);
}

static void turn_off_row(Overlay *overlay, const char *key, const char *off)
{
    Arena *arena = overlay->arena;
    SheetRow *rows = overlay->sheet.rows.at;
    const int keys = own_column(overlay, overlay->columns->key);
    const int index = find_row(arena, rows, overlay->known_rows, keys, key, 0);
    const TextList titles = value_titles(arena, overlay->columns);
    FOR_ITEMS (const char *const, title, titles) {
        if (index > 0 && !is_optional(overlay, *title))
            set_cell(arena, &rows[index], own_column(overlay, *title), off);
    }
}

void overlay_turn_off(Overlay *overlay)
{
    const char *name = overlay->sheet.name;
    for (const TableChange *change = overlay->changes; change->sheet != NULL; change++) {
        if (change->kind == TABLE_ADDED && change->key != NULL && catalogue_concerns(change, name))
            turn_off_row(overlay, catalogue_present_key(overlay->arena, change, name, change->key),
                         change->text);
    }
}

static bool gives_key(Arena *arena, const KeyedSheet *keyed, const char *key)
{
    FOR_ITEMS (const KeyedRow, row, keyed->rows) {
        if (text_alike(arena, row->key, key))
            return true;
    }
    return false;
}

bool overlay_is_full(const Overlay *overlay, const KeyedSheet *keyed)
{
    if (keyed->stored)
        return true;
    const int keys = own_column(overlay, overlay->columns->key);
    int first_rows = 0;
    for (int i = 1; i < overlay->known_rows; i++) {
        const char *key = sheet_row_cell(&overlay->sheet.rows.at[i], keys);
        if (catalogue_find(overlay->arena, overlay->changes, TABLE_ADDED, overlay->sheet.name,
                           key) != NULL)
            continue;
        if (!gives_key(overlay->arena, keyed, key))
            return false;
        first_rows++;
    }
    return first_rows > 0;
}

/* How a column of a file bears on one of the overlay. */
typedef struct {
    int from; /* -1 if the file lacks it */
    int to;
    bool is_value;
} ColumnMatch;

typedef LIST(ColumnMatch) ColumnMatches;

/* Every column but the key's. One of the club's own, such as its notes, joins the overlay. */
static ColumnMatches match_columns(Overlay *overlay, const KeyedSheet *keyed, bool full)
{
    Arena *arena = overlay->arena;
    SheetRow *header = overlay->sheet.rows.at;
    FOR_ITEMS (const char *const, title, keyed->header->cells) {
        if (**title != '\0' && own_column(overlay, *title) < 0)
            LIST_PUSH(arena, &header->cells, *title);
    }

    const TextList values = value_titles(arena, overlay->columns);
    ColumnMatches matches = {0};
    for (int to = 0; to < header->cells.count; to++) {
        const char *title = header->cells.at[to];
        const int from = keyed_column(arena, keyed->header, title);
        if (!text_equal(title, overlay->columns->key) &&
            (from >= 0 || (full && is_optional(overlay, title))))
            LIST_PUSH(arena, &matches, (ColumnMatch){from, to, text_listed(values, title)});
    }
    return matches;
}

static bool gives_value(const SheetRow *row, ColumnMatches matches)
{
    FOR_ITEMS (const ColumnMatch, match, matches) {
        if (match->is_value && *sheet_row_cell(row, match->from) != '\0')
            return true;
    }
    return false;
}

static void lay_row(Arena *arena, SheetRow *under, const SheetRow *row, ColumnMatches matches,
                    bool full)
{
    const bool blanks_count = full || !gives_value(row, matches);
    FOR_ITEMS (const ColumnMatch, match, matches) {
        const char *cell = sheet_row_cell(row, match->from);
        if (*cell != '\0' || (match->is_value && blanks_count))
            set_cell(arena, under, match->to, cell);
    }
}

void overlay_lay(Overlay *overlay, const KeyedSheet *keyed)
{
    Arena *arena = overlay->arena;
    Sheet *sheet = &overlay->sheet;
    const bool full = overlay_is_full(overlay, keyed);
    if (full) /* which is how a faulty row beneath is mended */
        sheet->rows.count = sheet->origins.count = overlay->known_rows;
    sheet->path = keyed->sheet.path;

    const ColumnMatches matches = match_columns(overlay, keyed, full);
    const int keys = own_column(overlay, overlay->columns->key);
    bool *given = NEW_ARRAY(arena, bool, overlay->known_rows);
    int known = 0;
    FOR_ITEMS (const KeyedRow, row, keyed->rows) {
        if (row->retired != NULL)
            continue;
        const RowOrigin origin = {keyed->sheet.path, row->row->number};
        known = find_row(arena, sheet->rows.at, overlay->known_rows, keys, row->key, known);
        const int index =
            known > 0 && !given[known] ? known : add_row(overlay, (TextList){0}, origin);
        if (index != known)
            set_cell(arena, &sheet->rows.at[index], keys, row->key);
        given[known] = true;
        sheet->origins.at[index] = origin;
        lay_row(arena, &sheet->rows.at[index], row->row, matches, full);
    }
}

const char *overlay_value(Arena *arena, const Sheet *sheet, const char *key, const char *title)
{
    if (sheet->rows.count == 0)
        return "";
    const SheetRow *rows = sheet->rows.at;
    const int keys = keyed_column(arena, rows, catalogue_kind(sheet->name)->columns->key);
    const int index = find_row(arena, rows, sheet->rows.count, keys, key, 0);
    return index > 0 ? sheet_row_cell(&rows[index], keyed_column(arena, rows, title)) : "";
}
