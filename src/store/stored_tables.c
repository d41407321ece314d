#include "store/stored_tables.h"

#include "base/index.h"

/* -1 if the row has no such cell. */
static int column_of(Arena *arena, const SheetRow *row, const char *title)
{
    for (int column = 0; column < row->cells.count; column++) {
        if (text_equal(text_fold(arena, row->cells.at[column]), text_fold(arena, title)))
            return column;
    }
    return -1;
}

static const char *cell_at(const SheetRow *row, int column)
{
    return column >= 0 && column < row->cells.count ? row->cells.at[column] : "";
}

static const SheetRow *header_with(Arena *arena, const Sheet *sheet, const char *title)
{
    FOR_ITEMS (const SheetRow, row, sheet->rows) {
        if (column_of(arena, row, title) >= 0)
            return row;
    }
    return NULL;
}

/* The row, with its cells under another header. */
static SheetRow rearranged(Arena *arena, const SheetRow *row, const SheetRow *from,
                           const SheetRow *to)
{
    SheetRow moved = {0};
    FOR_ITEMS (const char *const, title, to->cells)
        LIST_PUSH(arena, &moved.cells, cell_at(row, column_of(arena, from, *title)));
    return moved;
}

static void complete_sheet(Arena *arena, Sheet *stored, const Sheet *shipped, const char *key)
{
    const SheetRow *theirs = header_with(arena, stored, key);
    const SheetRow *ours = header_with(arena, shipped, key);
    if (theirs == NULL || ours == NULL)
        return;
    Index known = {.arena = arena};
    FOR_ITEMS (SheetRow, row, stored->rows)
        index_put(&known, text_fold(arena, cell_at(row, column_of(arena, theirs, key))), row);
    for (const SheetRow *row = ours + 1; row != LIST_END(shipped->rows); row++) {
        if (index_get(&known, text_fold(arena, cell_at(row, column_of(arena, ours, key)))) == NULL)
            LIST_PUSH(arena, &stored->rows, rearranged(arena, row, ours, theirs));
    }
}

void stored_tables_complete(Arena *arena, Workbook *stored, const Workbook *shipped)
{
    FOR_ITEMS (Sheet, sheet, stored->sheets) {
        const Sheet *ours = workbook_find(shipped, sheet->name);
        if (ours != NULL)
            complete_sheet(arena, sheet, ours,
                           text_equal(sheet->name, "modifiers.csv") ? "modifier" : "setting");
    }
}
