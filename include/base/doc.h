/* What a command has to say, in no particular format: headings, paragraphs, facts, tables and
 * figures. Text and HTML show all of it; CSV and JSON give the rows of its main table. */
#ifndef BASE_DOC_H
#define BASE_DOC_H

#include <stdbool.h>

#include "base/date.h"
#include "base/list.h"
#include "base/markup.h"
#include "base/text.h"

typedef enum { CELL_TEXT, CELL_NUMBER, CELL_NO_NUMBER } CellType;

typedef struct {
    const char *text;  /* what scripts read; never NULL in a text cell */
    const char *shown; /* what people read instead; may be NULL */
    const char *link;  /* the key to `show`; may be NULL */
    const char *noun;  /* its kind, since a town and a lake may share a key; may be NULL */
    long long number;
    int decimals;
    CellType type;
    bool ungrouped;
} Cell;

Cell cell_text(const char *text);
Cell cell_number(long long number);
Cell cell_plain(long long number); /* never grouped in thousands, as for a year */
Cell cell_fixed(long long number, int decimals);

/* A number, or nothing where it is 0. */
Cell cell_optional(long long number);
Cell cell_flag(bool flag);

/* A name that leads to its page. Scripts read the name. */
Cell cell_name(const char *key, const char *name);

/* The same, but scripts read the key. */
Cell cell_reference(const char *key, const char *name);

/* 1812-04 for scripts, April 1812 for people. */
Cell cell_date(Arena *arena, Date date);
Cell cell_year(Date date);
Cell cell_month(Date date);

/* The cell as people read it, and as scripts do. */
const char *cell_shown(Arena *arena, const Cell *cell);
const char *cell_value(Arena *arena, const Cell *cell);

typedef enum {
    COLUMN_ALWAYS,
    COLUMN_OPTIONAL,    /* left out of a narrow terminal, the last one first */
    COLUMN_FOR_SCRIPTS, /* only in CSV and JSON */
    COLUMN_FOR_PEOPLE,  /* only in text and HTML */
} ColumnUse;

typedef struct {
    const char *key;
    const char *label;
    ColumnUse use;
    bool totalled;
} Column;

typedef struct {
    Arena *arena;
    const Column *columns;
    int width;
    LIST(Cell *) rows;
    const char *when_empty; /* said in place of a table with no rows */
    const char *one;        /* if set, the totals row counts the rows: "1 port", "9 ports" */
    const char *many;
} Table;

/* Copies `count` cells, which must be the table's width. */
void table_add(Table *table, const Cell *cells, int count);
#define TABLE_ROW(table, ...)                                                                      \
    table_add((table), (const Cell[]){__VA_ARGS__}, COUNT_OF(((const Cell[]){__VA_ARGS__})))

/* -1 if there is no such column. */
int table_column(const Table *table, const char *key);

/* Keeps the rows whose value in this column is one of `values`. */
void table_filter(Table *table, int column, TextList values);

/* The same for one value, in a column that the table is known to have. */
void table_keep(Table *table, const char *column, const char *value);

/* Stable, so sort by the least important column first. */
void table_sort(Table *table, int column, bool descending);

/* The row of totals, or NULL if the table has none. */
const Cell *table_totals(const Table *table);

/* The columns that people see. Those that are empty in every row are left out. */
typedef LIST(int) ColumnList;
ColumnList table_shown_columns(const Table *table);

typedef enum {
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_WARNING,
    BLOCK_ITEM, /* neighbouring items make a list */
    BLOCK_FACT, /* a label in `text` and a `cell`; neighbouring facts line up */
    BLOCK_CODE, /* lines to keep as they are */
    BLOCK_TABLE,
    BLOCK_FIGURE, /* HTML shows `figure`; text shows the caption alone */
} BlockType;

/* A name inside a longer text, which leads to its page. */
typedef struct {
    size_t start;
    size_t length;
    const char *key;
    const char *noun; /* as for a Cell */
} TextLink;

/* In order, and never overlapping. */
typedef LIST(TextLink) TextLinkList;

typedef struct {
    BlockType type;
    const char *text;
    Cell cell;
    TextLinkList links; /* in the text of a fact's cell */
    Table *table;
    Node *figure;
} Block;

typedef struct {
    Arena *arena;
    const char *title; /* may be "" */
    LIST(Block) blocks;
    Table *main; /* the first table added, unless the command chooses another; may be NULL */
} Doc;

Doc *doc_new(Arena *arena);
void doc_title(Doc *doc, const char *format, ...) PRINTF_LIKE(2);
void doc_heading(Doc *doc, const char *format, ...) PRINTF_LIKE(2);
void doc_paragraph(Doc *doc, const char *format, ...) PRINTF_LIKE(2);
void doc_warning(Doc *doc, const char *format, ...) PRINTF_LIKE(2);
void doc_item(Doc *doc, const char *format, ...) PRINTF_LIKE(2);
void doc_code(Doc *doc, const char *text);
void doc_figure(Doc *doc, Node *figure, const char *caption);

/* A fact with an empty cell is left out. */
void doc_fact(Doc *doc, const char *label, Cell cell);

/* Keeps `columns`, which are usually static. */
Table *doc_table(Doc *doc, const Column *columns, int width);
#define DOC_TABLE(doc, columns) doc_table((doc), (columns), COUNT_OF(columns))

/* The main table, where people are told the same in other words. */
Table *doc_data(Doc *doc, const Column *columns, int width);
#define DOC_DATA(doc, columns) doc_data((doc), (columns), COUNT_OF(columns))

#endif
