#include "report/rolls.h"

#include "report/cells.h"

Table *rolls_table(Doc *doc)
{
    static const Column columns[] = {
        {"key", "Key", COLUMN_FOR_SCRIPTS},
        {"year", "Year", COLUMN_FOR_SCRIPTS},
        {"month", "Month", COLUMN_FOR_SCRIPTS},
        {"date", "Month", COLUMN_FOR_PEOPLE},
        {"table", "Table"},
        {"subject", "For"},
        {"troops", "Column", COLUMN_OPTIONAL},
        {"dice", "Dice"},
        {"modifiers", "Modifiers"},
        {"total", "Total"},
        {"result", "Result"},
        {"by_hand", "Real dice"},
        {"side", "Side", COLUMN_FOR_SCRIPTS},
        {"sides", "Sides", COLUMN_FOR_SCRIPTS},
    };
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "No dice have been rolled.";
    return table;
}

void rolls_add(Table *table, const LoggedRoll *roll)
{
    TABLE_ROW(table, cell_text(roll->key), cell_year(roll->date), cell_month(roll->date),
              cell_date(table->arena, roll->date), cell_text(roll->table),
              cell_reference(roll->subject, *roll->name != '\0' ? roll->name : roll->subject),
              cell_text(roll->troops), cell_text(roll->dice), cell_text(roll->modifiers),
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
