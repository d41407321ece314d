/* The part of base/doc.h that is about cells and tables. */
#include "base/doc.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>

#include "base/number.h"

Cell cell_text(const char *text)
{
    return (Cell){.type = CELL_TEXT, .text = text};
}

Cell cell_number(long long number)
{
    return cell_fixed(number, 0);
}

Cell cell_plain(long long number)
{
    return (Cell){.type = CELL_NUMBER, .number = number, .ungrouped = true};
}

Cell cell_fixed(long long number, int decimals)
{
    return (Cell){.type = CELL_NUMBER, .number = number, .decimals = decimals};
}

Cell cell_optional(long long number)
{
    return (Cell){.type = CELL_NUMBER, .number = number, .shown = number == 0 ? "" : NULL};
}

Cell cell_flag(bool flag)
{
    return (Cell){.type = CELL_TEXT, .text = flag ? "yes" : "no", .shown = flag ? "yes" : ""};
}

Cell cell_name(const char *key, const char *name)
{
    return (Cell){.type = CELL_TEXT, .text = name, .link = key};
}

Cell cell_reference(const char *key, const char *name)
{
    return (Cell){.type = CELL_TEXT, .text = key, .shown = name, .link = key};
}

Cell cell_date(Arena *arena, Date date)
{
    return (Cell){
        .type = CELL_TEXT, .text = date_key(arena, date), .shown = date_name(arena, date)};
}

Cell cell_year(Date date)
{
    return date == NO_DATE ? (Cell){.type = CELL_NO_NUMBER} : cell_plain(date_year(date));
}

Cell cell_month(Date date)
{
    return date == NO_DATE ? (Cell){.type = CELL_NO_NUMBER} : cell_plain(date_month(date));
}

const char *cell_value(Arena *arena, const Cell *cell)
{
    if (cell->type == CELL_NUMBER)
        return number_fixed_text(arena, cell->number, cell->decimals);
    return cell->type == CELL_TEXT ? cell->text : "";
}

const char *cell_shown(Arena *arena, const Cell *cell)
{
    if (cell->shown != NULL)
        return cell->shown;
    const bool grouped = cell->type == CELL_NUMBER && cell->decimals == 0 && !cell->ungrouped;
    return grouped ? text_grouped(arena, cell->number) : cell_value(arena, cell);
}

void table_add(Table *table, const Cell *cells, int count)
{
    assert(count == table->width);
    Cell *row = arena_copy(table->arena, cells, sizeof *cells * (size_t)count);
    LIST_PUSH(table->arena, &table->rows, row);
}

int table_column(const Table *table, const char *key)
{
    for (int column = 0; column < table->width; column++) {
        if (text_equal(table->columns[column].key, key))
            return column;
    }
    return -1;
}

void table_filter(Table *table, int column, TextList values)
{
    int kept = 0;
    FOR_ITEMS (Cell *const, row, table->rows) {
        const char *value = cell_value(table->arena, &(*row)[column]);
        bool wanted = false;
        FOR_ITEMS (const char *, candidate, values)
            wanted = wanted || text_equal(value, *candidate);
        if (wanted)
            table->rows.at[kept++] = *row;
    }
    table->rows.count = kept;
}

void table_keep(Table *table, const char *column, const char *value)
{
    table_filter(table, table_column(table, column), (TextList){&value, 1, 1});
}

/* Runs of digits compare as numbers, so that the 2nd comes before the 10th. */
static int compare_naturally(const char *a, const char *b)
{
    static const char digits[] = "0123456789";
    for (bool in_number = false; *a != '\0' || *b != '\0'; a++, b++) {
        const size_t a_digits = in_number ? 0 : strspn(a, digits);
        const size_t b_digits = in_number ? 0 : strspn(b, digits);
        if (a_digits > 0 && b_digits > 0 && a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        const int order = tolower((unsigned char)*a) - tolower((unsigned char)*b);
        if (order != 0)
            return order;
        in_number = isdigit((unsigned char)*a) != 0;
    }
    return 0;
}

typedef struct {
    Cell *row;
    const Cell *cell;
    int direction;
    int position;
} SortEntry;

static int compare_entries(const void *left, const void *right)
{
    const SortEntry *a = left;
    const SortEntry *b = right;
    const int order =
        a->cell->type == CELL_TEXT && b->cell->type == CELL_TEXT
            ? compare_naturally(a->cell->text, b->cell->text)
            : (a->cell->number > b->cell->number) - (a->cell->number < b->cell->number);
    return order != 0 ? order * a->direction : a->position - b->position;
}

void table_sort(Table *table, int column, bool descending)
{
    SortEntry *entries = NEW_ARRAY(table->arena, SortEntry, table->rows.count);
    for (int i = 0; i < table->rows.count; i++)
        entries[i] =
            (SortEntry){table->rows.at[i], &table->rows.at[i][column], descending ? -1 : 1, i};
    qsort(entries, (size_t)table->rows.count, sizeof *entries, compare_entries);
    for (int i = 0; i < table->rows.count; i++)
        table->rows.at[i] = entries[i].row;
}

static Cell column_total(const Table *table, int column)
{
    Cell total = cell_number(0);
    FOR_ITEMS (Cell *const, row, table->rows) {
        total.number += (*row)[column].number;
        total.decimals = max_int(total.decimals, (*row)[column].decimals);
    }
    return total;
}

const Cell *table_totals(const Table *table)
{
    Cell *totals = NEW_ARRAY(table->arena, Cell, table->width);
    bool any = table->one != NULL;
    bool labelled = false;
    for (int at = 0; at < table->width; at++) {
        const Column *column = &table->columns[at];
        totals[at] = column->totalled ? column_total(table, at) : cell_text("");
        any = any || column->totalled;
        if (!labelled && !column->totalled && column->use == COLUMN_ALWAYS) {
            labelled = true;
            totals[at].text = table->one == NULL ? "Total"
                                                 : text_counted(table->arena, table->rows.count,
                                                                table->one, table->many);
        }
    }
    return any && table->rows.count > 1 ? totals : NULL;
}

static bool column_is_blank(const Table *table, int column)
{
    FOR_ITEMS (Cell *const, row, table->rows) {
        if (*cell_shown(table->arena, &(*row)[column]) != '\0')
            return false;
    }
    return true;
}

ColumnList table_shown_columns(const Table *table)
{
    ColumnList shown = {0};
    for (int column = 0; column < table->width; column++) {
        if (table->columns[column].use != COLUMN_FOR_SCRIPTS && !column_is_blank(table, column))
            LIST_PUSH(table->arena, &shown, column);
    }
    return shown;
}
