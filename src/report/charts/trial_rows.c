/* A row for each simulated war, of report/charts/charts.h. */
#include "report/charts/charts.h"

#include "report/cells.h"

/* `tables` is there only in a comparison. It keeps the place that it had in the first release. */
enum { TABLES_COLUMN = 9 };

static void add_rows(Table *table, const Trials *trials, const char *tables)
{
    FOR_ITEMS (const Trial, trial, *trials) {
        Cell cells[] = {cell_plain(trial - trials->at + 1),
                        CELL_WORD(winner_words, trial->winner),
                        cell_year(trial->ended),
                        cell_month(trial->ended),
                        cell_number(trial->points),
                        cell_number(trial->battles),
                        cell_number(trial->table_battles),
                        cell_number(trial->lake_battles),
                        cell_flag(trial->outright),
                        cell_text(tables),
                        cell_number(trial->staged),
                        cell_number(trial->even),
                        cell_number(trial->open),
                        cell_number(trial->most_at_one_place),
                        cell_number(trial->seasons),
                        cell_number(trial->even_seasons),
                        cell_number(trial->most_us_units),
                        cell_number(trial->most_us_men)};
        for (int i = TABLES_COLUMN; table->width < COUNT_OF(cells) && i < table->width; i++)
            cells[i] = cells[i + 1];
        table_add(table, cells, table->width);
    }
}

void report_trial_rows(Doc *doc, const Trials *trials, const Trials *other)
{
    static const Column all[] = {{"war", "War"},
                                 {"winner", "Winner"},
                                 {"end_year", "Year"},
                                 {"end_month", "Month"},
                                 {"victory_points", "Total"},
                                 {"battles", "Battles"},
                                 {"table_battles", "For a table"},
                                 {"lake_battles", "On lakes"},
                                 {"outright", "Outright"},
                                 {"tables", "Tables"},
                                 {"staged_battles", "Staged"},
                                 {"even_battles", "Even"},
                                 {"open_battles", "With no works"},
                                 {"most_at_one_place", "Most at one place"},
                                 {"seasons", "Seasons"},
                                 {"even_seasons", "With an even battle"},
                                 {"most_us_units", "Most US units"},
                                 {"most_us_men", "Most US men"}};
    LIST(Column) columns = {0};
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (i != TABLES_COLUMN || other != NULL)
            LIST_PUSH(doc->arena, &columns, all[i]);
    }
    Table *table = doc_data(doc, columns.at, columns.count);
    add_rows(table, trials, "base");
    if (other != NULL)
        add_rows(table, other, "compared");
}
