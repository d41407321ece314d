/* The course of the war in charts, month by month as the viewer knew it, of
 * report/charts/charts.h. */
#include "report/charts/charts.h"

#include "base/buffer.h"
#include "rules/survey.h"

static const Column columns[] = {
    {"chart", "Chart"}, {"series", "Series"}, {"year", "Year"},
    {"month", "Month"}, {"value", "Value"},
};

typedef struct {
    Doc *doc;
    Table *data;
    const Picture *picture;
    MarkList marks; /* the chronicle, and then the present */
    TextList labels;
} Trends;

/* One line of a chart: for each month, the sum of these marks. */
typedef struct {
    const char *name;
    MarkKind kind;
    Side side;
    const char *subject; /* NULL for any */
    int when_absent;
} TrendMeasure;

static bool counts_towards(const Mark *mark, TrendMeasure measure)
{
    const bool of_kind =
        mark_is(mark, measure.kind) || (measure.kind == MARK_TROOPS && mark_is(mark, MARK_AT_SEA));
    return of_kind && mark->side == measure.side &&
           (measure.subject == NULL || text_equal(mark->subject, measure.subject));
}

static const int *measure_months(const Trends *trends, TrendMeasure measure)
{
    int *values = NEW_ARRAY(trends->doc->arena, int, trends->labels.count);
    for (int i = 0; i < trends->labels.count; i++)
        values[i] = measure.when_absent;
    FOR_EACH (const Mark, mark, trends->marks) {
        const int month = mark->date - trends->picture->war->start;
        if (month >= 0 && month < trends->labels.count && counts_towards(mark, measure))
            values[month] = (values[month] == CHART_GAP ? 0 : values[month]) + mark->amount;
    }
    return values;
}

/* A series with nothing in it is left out. */
static void add_series(const Trends *trends, Chart *chart, TrendMeasure measure)
{
    const int *values = measure_months(trends, measure);
    bool known = false;
    for (int i = 0; i < trends->labels.count; i++)
        known |= values[i] != CHART_GAP;
    if (known)
        LIST_PUSH(trends->doc->arena, &chart->series, (Series){measure.name, measure.side, values});
}

static void add_rows(const Trends *trends, const char *key, const Series *series)
{
    const char *series_key = text_fold(trends->doc->arena, series->name);
    for (int i = 0; i < trends->labels.count; i++) {
        const Date month = trends->picture->war->start + i;
        if (series->values[i] != CHART_GAP)
            TABLE_ROW(trends->data, cell_text(key), cell_text(series_key), cell_year(month),
                      cell_month(month), cell_number(series->values[i]));
    }
}

/* The caption gives the latest figures, for those who get no picture. */
static void add_chart(const Trends *trends, const char *key, Chart *chart)
{
    Arena *arena = trends->doc->arena;
    Buffer latest = {.arena = arena};
    bool ever = false;
    FOR_ITEMS (const Series, series, chart->series) {
        add_rows(trends, key, series);
        for (int i = 0; i < trends->labels.count; i++)
            ever |= series->values[i] != CHART_GAP && series->values[i] != 0;
        const int last = series->values[trends->labels.count - 1];
        if (last != CHART_GAP)
            buffer_add_item(&latest, "; ",
                            TEXT_JOIN(arena, " ", series->name, text_grouped(arena, last)));
    }
    chart->labels = trends->labels;
    if (ever)
        doc_figure(trends->doc, chart_lines(arena, chart),
                   TEXT_JOIN(arena, ": ", chart->title, buffer_text(&latest)));
}

static bool knows_side(const Trends *trends, Side side)
{
    return viewer_may_know(trends->picture->viewer, side_audience(side));
}

static void chart_sides(const Trends *trends, const char *key, const char *title, MarkKind kind)
{
    Chart chart = {.title = title};
    FOR_SIDES (side) {
        if (knows_side(trends, side))
            add_series(trends, &chart, (TrendMeasure){side_adjective(side), kind, side, NULL, 0});
    }
    add_chart(trends, key, &chart);
}

static void chart_lake(const Trends *trends, const Lake *lake)
{
    Arena *arena = trends->doc->arena;
    Chart chart = {.title = text_format(arena, "Guns on %s", lake->name)};
    FOR_SIDES (side) {
        const bool known = knows_side(trends, side);
        const char *name = TEXT_JOIN(arena, " ", side_adjective(side), known ? "" : "as reported");
        add_series(
            trends, &chart,
            (TrendMeasure){name, known ? MARK_GUNS : MARK_GUNS_SEEN, side, lake->key, CHART_GAP});
    }
    add_chart(trends, TEXT_JOIN(arena, "-", "guns", lake->key), &chart);
}

static void chart_victory(const Trends *trends)
{
    Chart chart = {.title = "Britain's victory total"};
    add_series(trends, &chart, (TrendMeasure){"true", MARK_TRUE_TOTAL, SIDE_NONE, NULL, CHART_GAP});
    add_series(trends, &chart,
               (TrendMeasure){"published", MARK_PUBLISHED, SIDE_NONE, NULL, CHART_GAP});
    add_chart(trends, "victory", &chart);
}

static Trends gather(Doc *doc, const Picture *picture)
{
    Arena *arena = doc->arena;
    Trends trends = {.doc = doc, .data = DOC_DATA(doc, columns), .picture = picture};
    const Date now = picture->war->date;
    FOR_EACH (const Mark, mark, picture->marks) {
        if (mark->date < now)
            LIST_PUSH(arena, &trends.marks, mark);
    }
    const MarkList present = survey_take(arena, &picture->rules->war, picture->lists);
    FOR_EACH (const Mark, mark, present)
        LIST_PUSH(arena, &trends.marks, mark);
    for (Date month = picture->war->start; month <= max_int(now, picture->war->start); month++)
        LIST_PUSH(arena, &trends.labels,
                  text_format(arena, "%.3s %d", date_name(arena, month), date_year(month)));
    return trends;
}

void report_trends(Doc *doc, const Picture *picture)
{
    const Trends trends = gather(doc, picture);
    chart_sides(&trends, "men", "Men under arms", MARK_TROOPS);
    FOR_EACH (const Lake, lake, picture->lakes)
        chart_lake(&trends, lake);
    chart_sides(&trends, "supply", "Supply points in hand", MARK_SUPPLY);
    chart_victory(&trends);
}
