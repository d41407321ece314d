/* Dice as they were thrown, with their modifiers and results, of report/record/record.h. */
#include "report/record/record.h"

#include "report/cells.h"

Table *rolls_table(Doc *doc)
{
    static const Column columns[] = {
        {"key", "Key", COLUMN_FOR_SCRIPTS},
        {"year", "Year", COLUMN_FOR_SCRIPTS},
        {"month", "Month", COLUMN_FOR_SCRIPTS},
        {"date", "Month", COLUMN_FOR_PEOPLE},
        {"table", "Table", COLUMN_OPTIONAL},
        {"subject", "For"},
        {"troops", "Column", COLUMN_FOR_SCRIPTS},
        {"dice", "Dice"},
        {"modifiers", "Modifiers"},
        {"total", "Total"},
        {"result", "Result"},
        {"by_hand", "Real dice", COLUMN_FOR_SCRIPTS},
        {"side", "Side", COLUMN_FOR_SCRIPTS},
        {"sides", "Sides", COLUMN_FOR_SCRIPTS},
    };
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "No dice have been rolled.";
    return table;
}

/* A regiment's name tells which column it rolled on, but a region's does not. */
static Cell cell_subject(Arena *arena, const LoggedRoll *roll)
{
    const char *name = *roll->name != '\0' ? roll->name : roll->subject;
    const bool draw = text_equal(roll->table, word_of(&table_words, TABLE_RECRUITMENT));
    return cell_reference(roll->subject,
                          TEXT_JOIN(arena, ", ", name, draw || *name == '\0' ? roll->troops : ""));
}

static Cell cell_dice(Arena *arena, const LoggedRoll *roll)
{
    Cell cell = cell_text(roll->dice);
    cell.shown = roll->by_hand ? TEXT_JOIN(arena, " ", roll->dice, "(real)") : NULL;
    return cell;
}

void rolls_add(Table *table, const LoggedRoll *roll)
{
    Arena *arena = table->arena;
    TABLE_ROW(table, cell_text(roll->key), cell_year(roll->date), cell_month(roll->date),
              cell_date(arena, roll->date), cell_text(roll->table), cell_subject(arena, roll),
              cell_text(roll->troops), cell_dice(arena, roll), cell_text(roll->modifiers),
              cell_number(roll->total), cell_text(roll->result), cell_flag(roll->by_hand),
              cell_side(roll->side), cell_number(roll->sides));
}

Table *report_rolls(Doc *doc, const Picture *picture)
{
    Table *table = rolls_table(doc);
    FOR_EACH (const LoggedRoll, roll, picture->rolls)
        rolls_add(table, roll);
    return table;
}
