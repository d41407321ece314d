/* What a batch of simulated wars shows, of report/charts/charts.h. */
#include "report/charts/charts.h"

#include <math.h>

#include "base/estimate.h"
#include "report/cells.h"

static const char *const outcomes[] = {
    [WINNER_US] = "US wins", [WINNER_BRITISH] = "Britain wins", [WINNER_DRAW] = "Draw"};
static const Winner winners[] = {WINNER_US, WINNER_BRITISH, WINNER_DRAW};

static Cell cell_tenths(double value)
{
    return cell_fixed(llround(value * 10), 1);
}

static Cell cell_interval(Arena *arena, Estimate estimate)
{
    return cell_text(text_format(arena, "%.1f to %.1f", estimate.low, estimate.high));
}

/* Something that is measured of every war. */
typedef enum {
    MEASURE_US,
    MEASURE_BRITISH,
    MEASURE_DRAW,
    MEASURE_OUTRIGHT,
    MEASURE_POINTS,
    MEASURE_BATTLES,
    MEASURE_TABLE,
    MEASURE_LAKE,
    MEASURE_STAGED,
    MEASURE_EVEN,
    MEASURE_OPEN,
    MEASURE_ONE_PLACE,
    MEASURE_SEASONS,
    MEASURE_US_UNITS,
    MEASURE_US_MEN,
    MEASURE_COUNT
} TrialMeasure;

static const char *const measure_names[] = {"US wins, %",
                                            "Britain wins, %",
                                            "Draws, %",
                                            "Won outright, %",
                                            "Final total",
                                            "Battles",
                                            "Of a size for a table",
                                            "On the lakes",
                                            "Staged battles",
                                            "Of those, even, %",
                                            "Of those, with no works, %",
                                            "Most of those at one place",
                                            "Seasons with an even battle, %",
                                            "Most US units at once",
                                            "Most US men at once"};

static int percent_of(int part, int whole)
{
    return whole > 0 ? scale_nearest(part, 100, whole) : 0;
}

static int *measure(Arena *arena, const Trials *trials, TrialMeasure what)
{
    int *values = NEW_ARRAY(arena, int, trials->count);
    FOR_ITEMS (const Trial, trial, *trials) {
        const int all[] = {100 * (trial->winner == WINNER_US),
                           100 * (trial->winner == WINNER_BRITISH),
                           100 * (trial->winner == WINNER_DRAW),
                           100 * trial->outright,
                           trial->points,
                           trial->battles,
                           trial->table_battles,
                           trial->lake_battles,
                           trial->staged,
                           percent_of(trial->even, trial->staged),
                           percent_of(trial->open, trial->staged),
                           trial->most_at_one_place,
                           percent_of(trial->even_seasons, trial->seasons),
                           trial->most_us_units,
                           trial->most_us_men};
        values[trial - trials->at] = all[what];
    }
    return values;
}

static void add_outcomes(Doc *doc, const Trials *trials)
{
    static const Column columns[] = {{"outcome", "Outcome"},   {"wars", "Wars"},
                                     {"percent", "%"},         {"interval", "95% interval"},
                                     {"outright", "Outright"}, {"verdict", "At the end"}};
    Table *table = DOC_TABLE(doc, columns);
    for (int i = 0; i < COUNT_OF(winners); i++) {
        int wars = 0;
        int outright = 0;
        FOR_ITEMS (const Trial, trial, *trials) {
            wars += trial->winner == winners[i];
            outright += trial->winner == winners[i] && trial->outright;
        }
        const Estimate share = estimate_share(wars, trials->count);
        TABLE_ROW(table, cell_text(outcomes[winners[i]]), cell_number(wars),
                  cell_tenths(share.value), cell_interval(doc->arena, share), cell_number(outright),
                  cell_number(wars - outright));
    }
}

static void add_spreads(Doc *doc, const Trials *trials)
{
    static const Column columns[] = {{"measure", "In a war"},
                                     {"median", "Median"},
                                     {"spread", "Eight wars in ten"},
                                     {"mean", "Mean"},
                                     {"interval", "95% interval"}};
    Table *table = DOC_TABLE(doc, columns);
    for (TrialMeasure what = MEASURE_POINTS; what < MEASURE_COUNT; what++) {
        int *values = measure(doc->arena, trials, what);
        const Estimate mean = estimate_mean(values, trials->count);
        const int low = estimate_percentile(values, trials->count, 10);
        const int median = estimate_percentile(values, trials->count, 50);
        const int high = estimate_percentile(values, trials->count, 90);
        TABLE_ROW(table, cell_text(measure_names[what]), cell_number(median),
                  cell_text(TEXT_JOIN(doc->arena, " to ", text_grouped(doc->arena, low),
                                      text_grouped(doc->arena, high))),
                  cell_tenths(mean.value), cell_interval(doc->arena, mean));
    }
    doc_paragraph(
        doc, "A battle for a table is on land, with at least %d men a side and at most %s in all.",
        TABLE_MEN_MIN, text_grouped(doc->arena, TABLE_MEN_MAX));
    doc_paragraph(
        doc,
        "A staged battle is one on land that is no overrun. An even one is of a size for a table, "
        "with at least %d men present a side and odds of at most %d to 1. The seasons are those "
        "after the war begins, Winters aside, and the units leave out warriors.",
        EVEN_MEN_MIN, EVEN_ODDS_MAX);
}

static void add_kinds(Doc *doc, const Trials *trials)
{
    static const Column columns[] = {
        {"scenario", "Kind of staged battle"}, {"battles", "Battles"}, {"percent", "%"}};
    Table *table = DOC_TABLE(doc, columns);
    int staged = 0;
    FOR_ITEMS (const Trial, trial, *trials)
        staged += trial->staged;
    for (BattleScenario kind = 0; kind < SCENARIO_COUNT; kind++) {
        int battles = 0;
        FOR_ITEMS (const Trial, trial, *trials)
            battles += trial->kinds[kind];
        if (battles > 0)
            TABLE_ROW(table, CELL_WORD(battle_scenario_words, kind), cell_number(battles),
                      cell_tenths(100.0 * battles / staged));
    }
}

/* One line of the table of years. */
typedef enum { YEARLY_MEN, YEARLY_REGULARS, YEARLY_GUNS, YEARLY_BATTLES, YEARLY_POINTS } Yearly;

static const int *medians(Arena *arena, const Trials *trials, Yearly what, Side side, int lake)
{
    int *by_year = NEW_ARRAY(arena, int, trials->year_count);
    int *values = NEW_ARRAY(arena, int, trials->count);
    for (int year = 0; year < trials->year_count; year++) {
        int count = 0;
        FOR_ITEMS (const Trial, trial, *trials) {
            const TrialYear *then = &trial->years[year];
            const int all[] = {then->men[side], then->regulars[side],
                               what == YEARLY_GUNS ? then->guns[side][lake] : 0, then->battles,
                               then->points};
            if (date_year(trial->ended) >= trials->first_year + year)
                values[count++] = all[what];
        }
        by_year[year] = count > 0 ? estimate_percentile(values, count, 50) : CHART_GAP;
    }
    return by_year;
}

static Chart yearly_chart(Arena *arena, const Trials *trials, const char *title, Yearly what,
                          int lake)
{
    Chart chart = {.title = title};
    for (int year = 0; year < trials->year_count; year++)
        LIST_PUSH(arena, &chart.labels, text_number(arena, trials->first_year + year));
    if (what >= YEARLY_BATTLES) {
        LIST_PUSH(arena, &chart.series,
                  (Series){title, SIDE_NONE, medians(arena, trials, what, SIDE_US, 0)});
        return chart;
    }
    FOR_SIDES (side)
        LIST_PUSH(arena, &chart.series,
                  (Series){side_adjective(side), side, medians(arena, trials, what, side, lake)});
    return chart;
}

static Chart endings_chart(Arena *arena, const Trials *trials, TextList years)
{
    Chart chart = {.title = "Wars that end", .labels = years};
    for (int i = 0; i < COUNT_OF(winners); i++) {
        int *ended = NEW_ARRAY(arena, int, trials->year_count);
        FOR_ITEMS (const Trial, trial, *trials)
            ended[date_year(trial->ended) - trials->first_year] += trial->winner == winners[i];
        LIST_PUSH(arena, &chart.series,
                  (Series){outcomes[winners[i]], i < SIDE_COUNT ? (Side)i : SIDE_NONE, ended});
    }
    return chart;
}

typedef LIST(Chart) ChartList;

static ChartList yearly_charts(Arena *arena, const Trials *trials)
{
    ChartList charts = {0};
    const Chart points = yearly_chart(arena, trials, "Victory total", YEARLY_POINTS, 0);
    LIST_PUSH(arena, &charts, endings_chart(arena, trials, points.labels));
    LIST_PUSH(arena, &charts, points);
    LIST_PUSH(arena, &charts, yearly_chart(arena, trials, "Battles", YEARLY_BATTLES, 0));
    LIST_PUSH(arena, &charts, yearly_chart(arena, trials, "Men", YEARLY_MEN, 0));
    LIST_PUSH(arena, &charts, yearly_chart(arena, trials, "Regulars", YEARLY_REGULARS, 0));
    for (int lake = 0; lake < trials->lakes.count; lake++)
        LIST_PUSH(arena, &charts,
                  yearly_chart(arena, trials,
                               text_format(arena, "Guns on %s", trials->lakes.at[lake]),
                               YEARLY_GUNS, lake));
    return charts;
}

static void add_years(Doc *doc, ChartList charts)
{
    const TextList years = charts.at[0].labels;
    Column *columns = NEW_ARRAY(doc->arena, Column, years.count + 1);
    Cell *cells = NEW_ARRAY(doc->arena, Cell, years.count + 1);
    for (int i = 0; i <= years.count; i++)
        columns[i] =
            i > 0 ? (Column){years.at[i - 1], years.at[i - 1]} : (Column){"measure", "Year"};
    Table *table = doc_table(doc, columns, years.count + 1);
    FOR_ITEMS (const Chart, chart, charts) {
        FOR_ITEMS (const Series, series, chart->series) {
            cells[0] = cell_text(TEXT_JOIN(doc->arena, ": ", chart->title,
                                           chart->series.count > 1 ? series->name : ""));
            for (int i = 0; i < years.count; i++)
                cells[i + 1] = series->values[i] != CHART_GAP ? cell_number(series->values[i])
                                                              : cell_optional(0);
            table_add(table, cells, years.count + 1);
        }
    }
}

void report_trials(Doc *doc, const Trials *trials, bool with_charts)
{
    add_outcomes(doc, trials);
    add_spreads(doc, trials);
    add_kinds(doc, trials);
    doc_heading(doc, "Year by year");
    doc_paragraph(doc, "Below the endings, each figure is the median at the year's close, of the "
                       "wars that reach that year.");
    const ChartList charts = yearly_charts(doc->arena, trials);
    add_years(doc, charts);
    FOR_ITEMS (const Chart, chart, charts) {
        if (with_charts)
            doc_figure(doc,
                       chart == charts.at || trials->year_count == 1
                           ? chart_bars(doc->arena, chart)
                           : chart_lines(doc->arena, chart),
                       chart->title);
    }
}

void report_trials_compared(Doc *doc, const Trials *trials, const Trials *other)
{
    static const Column columns[] = {{"measure", "Measure"},       {"base", "Base"},
                                     {"compared", "Compared"},     {"change", "Change"},
                                     {"interval", "95% interval"}, {"clear", "Clear of chance"}};
    Table *table = DOC_TABLE(doc, columns);
    for (TrialMeasure what = 0; what < MEASURE_COUNT; what++) {
        const int *before = measure(doc->arena, trials, what);
        int *after = measure(doc->arena, other, what);
        const Estimate base = estimate_mean(before, trials->count);
        const Estimate compared = estimate_mean(after, trials->count);
        for (int i = 0; i < trials->count; i++)
            after[i] -= before[i];
        const Estimate change = estimate_mean(after, trials->count);
        TABLE_ROW(
            table, cell_text(measure_names[what]), cell_tenths(base.value),
            cell_tenths(compared.value), cell_tenths(change.value),
            cell_interval(doc->arena, change),
            cell_text(trials->count > 1 && (change.low > 0 || change.high < 0) ? "yes" : "no"));
    }
}
