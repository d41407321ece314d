/* Supply and victory points, of report/state/lists.h. */
#include "report/state/lists.h"

#include "report/cells.h"
#include "report/state/standing.h"
#include "rules/supply.h"

#define WHEN_COLUMNS                                                                               \
    {"year", "Year", COLUMN_FOR_SCRIPTS}, {"month", "Month", COLUMN_FOR_SCRIPTS},                  \
    {                                                                                              \
        "date", "Month", COLUMN_FOR_PEOPLE                                                         \
    }
#define WHEN_CELLS(arena, date) cell_year(date), cell_month(date), cell_date((arena), (date))

static const char *means_of(const Picture *picture, const Nation *nation)
{
    const char *in_hand =
        text_counted(picture->arena, nation->supply, "point in hand", "points in hand");
    const int income = income_due(picture->rules, picture->war, nation->side);
    if (income == 0)
        return in_hand;
    return text_format(picture->arena, "%s, and %d due before anybody marches", in_hand, income);
}

Table *report_supply(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {WHEN_COLUMNS,
                                     {"side", "Side"},
                                     {"points", "Points"},
                                     {"balance", "Balance"},
                                     {"reason", "Reason"}};
    FOR_EACH (const Nation, nation, picture->nations)
        doc_fact(doc, nation->name, cell_text(means_of(picture, nation)));

    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "No supply has been gained or spent.";
    int balance[SIDE_COUNT] = {0};
    FOR_EACH (const SupplyEntry, entry, picture->supply_ledger) {
        balance[entry->side] += entry->points;
        TABLE_ROW(table, WHEN_CELLS(doc->arena, entry->date), cell_owner(picture, entry->side),
                  cell_signed(doc->arena, entry->points), cell_number(balance[entry->side]),
                  cell_text(entry->reason));
    }
    return table;
}

const char *report_victory_standing(const Picture *picture)
{
    if (picture->scores.count > 0)
        return text_number(picture->arena, picture->scores.at[0]->points);
    return text_format(picture->arena, "%d, as published in %s", picture->war->victory,
                       date_name(picture->arena, picture->war->published));
}

/* A side's entries leave out what the enemy has spent, so they have no running total. */
Table *report_victory(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        WHEN_COLUMNS, {"points", "Points"}, {"total", "Total"}, {"reason", "Reason"}};
    doc_paragraph(doc,
                  "The total is %s. It is Britain's: a higher one favours Britain, and a lower one "
                  "the United States.",
                  report_victory_standing(picture));
    Table *main_table = doc->main;
    const int blocks = doc->blocks.count;
    report_standing(doc, picture);
    report_what_scores(doc, picture);
    report_coming_events(doc, picture);
    if (doc->blocks.count > blocks)
        doc_heading(doc, "The points so far");
    doc->main = main_table;

    Table *table = DOC_TABLE(doc, columns);
    int total = 0;
    FOR_EACH (const VictoryEntry, entry, picture->victory_ledger) {
        total += entry->points;
        TABLE_ROW(table, WHEN_CELLS(doc->arena, entry->date),
                  cell_signed(doc->arena, entry->points),
                  picture_is_umpires(picture) ? cell_number(total) : cell_unknown(),
                  cell_text(entry->reason));
    }
    return table;
}
