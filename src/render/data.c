/* A Doc's main table for scripts and spreadsheets, as CSV or JSON. */
#include "render/render.h"

#include <jansson.h>
#include <math.h>

#include "base/sheet.h"

enum { SIGNIFICANT_DIGITS = 12 };

/* A Doc with no table gives its words, so that every command has something to say. */
static const Table *main_table(const Doc *doc)
{
    static const Column columns[] = {{"message", "Message"}};
    if (doc->main != NULL)
        return doc->main;
    Table *table = DOC_DATA(doc_new(doc->arena), columns);
    FOR_ITEMS (const Block, block, doc->blocks) {
        const char *value = block->type == BLOCK_FACT ? cell_shown(doc->arena, &block->cell) : "";
        TABLE_ROW(table, cell_text(TEXT_JOIN(doc->arena, ": ", block->text, value)));
    }
    return table;
}

/* A leading apostrophe keeps a spreadsheet from running text as a formula. */
static void add_csv_text(Buffer *out, const char *text)
{
    if (*text != '\0' && strchr("=+-@\t\r", *text) != NULL)
        text = TEXT_JOIN(out->arena, "", "'", text);
    sheet_write_cell(out, text);
}

/* With no cells, the keys. */
static void add_csv_row(Buffer *out, const Table *table, const Cell *cells, const Style *style)
{
    const char *separator = "";
    for (int at = 0; at < table->width; at++) {
        if (table->columns[at].use == COLUMN_FOR_PEOPLE)
            continue;
        buffer_add(out, separator);
        separator = ",";
        if (cells == NULL || cells[at].type == CELL_TEXT)
            add_csv_text(out, cells == NULL ? table->columns[at].key : cells[at].text);
        else
            buffer_add(out, cell_value(out->arena, &cells[at]));
    }
    buffer_add(out, style->for_excel ? "\r\n" : "\n");
}

void render_csv(Buffer *out, const Doc *doc, const Style *style)
{
    const Table *table = main_table(doc);
    buffer_add(out, style->for_excel ? "\xEF\xBB\xBF" : "");
    add_csv_row(out, table, NULL, style);
    FOR_ITEMS (Cell *const, row, table->rows)
        add_csv_row(out, table, *row, style);
}

static json_t *json_of_cell(const Cell *cell)
{
    if (cell->type != CELL_NUMBER)
        return cell->type == CELL_TEXT ? json_string(cell->text) : json_null();
    return cell->decimals == 0 ? json_integer(cell->number)
                               : json_real((double)cell->number / pow(10, cell->decimals));
}

static int add_json_bytes(const char *bytes, size_t size, void *out)
{
    buffer_add_bytes(out, bytes, size);
    return 0;
}

static void add_json(Buffer *out, json_t *value)
{
    json_dump_callback(value, add_json_bytes, out,
                       JSON_ENCODE_ANY | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    json_decref(value);
}

static json_t *json_of_row(const Table *table, const Cell *cells)
{
    json_t *object = json_object();
    for (int at = 0; at < table->width; at++) {
        if (table->columns[at].use != COLUMN_FOR_PEOPLE)
            json_object_set_new(object, table->columns[at].key, json_of_cell(&cells[at]));
    }
    return object;
}

/* A row at a time, and a line each, so that a long table is never held twice. */
void render_json(Buffer *out, const Doc *doc)
{
    const Table *table = main_table(doc);
    json_t *title = json_string(doc->title);
    buffer_add(out, "{\"title\": ");
    add_json(out, title != NULL ? title : json_null());
    buffer_add(out, ", \"rows\": [");
    FOR_ITEMS (Cell *const, row, table->rows) {
        buffer_add(out, row == table->rows.at ? "\n  " : ",\n  ");
        add_json(out, json_of_row(table, *row));
    }
    buffer_add(out, "\n]}\n");
}
