#include "report/charts/charts.h"

#include <stdlib.h>

#include "render/render.h"
#include "support/suite.h"

static Chart chart_of(const int *values, int count)
{
    Chart chart = {.title = "Men"};
    for (int i = 0; i < count; i++)
        LIST_PUSH(arena, &chart.labels, text_format(arena, "month %d", i));
    LIST_PUSH(arena, &chart.series, (Series){"US", SIDE_US, values});
    return chart;
}

static const char *written(const Node *node)
{
    Buffer out = {.arena = arena};
    render_markup(&out, node);
    return buffer_text(&out);
}

static const char *attribute(const Node *node, const char *name)
{
    FOR_ITEMS (const Attribute, item, node->attributes) {
        if (text_equal(item->name, name))
            return item->value;
    }
    return "";
}

static const Node *next_series(const Node *node)
{
    while (!text_equal(attribute(node, "class"), "series"))
        node = node->next;
    return node;
}

static double number(const Node *node, const char *name)
{
    return strtod(attribute(node, name), NULL);
}

TEST(bars_stand_on_nought_in_proportion)
{
    const Chart chart = chart_of((const int[]){100, 300, -50}, 3);
    const Node *small = next_series(chart_bars(arena, &chart)->first_child);
    const Node *large = next_series(small->next);
    const Node *below = next_series(large->next);
    ck_assert_double_eq_tol(number(large, "height"), 3 * number(small, "height"), 0.05);
    ck_assert_double_eq_tol(number(small, "y") + number(small, "height"), number(below, "y"), 0.05);
}

TEST(the_scale_ends_on_the_next_round_number)
{
    const Chart chart = chart_of((const int[]){7000, 23400}, 2);
    const char *svg = written(chart_lines(arena, &chart));
    ASSERT_CONTAINS(svg, ">0<");
    ASSERT_CONTAINS(svg, ">25,000<");
    ASSERT_LACKS(svg, ">30,000<");
}

TEST(a_gap_breaks_the_line_and_a_lone_value_is_a_dot)
{
    const Chart chart = chart_of((const int[]){1, 2, CHART_GAP, 4}, 4);
    const Node *svg = chart_lines(arena, &chart);
    const char *path = attribute(next_series(svg->first_child), "d");
    ck_assert_ptr_nonnull(strchr(path + 1, 'M'));
    ck_assert_ptr_eq(strchr(path, 'L'), strrchr(path, 'L'));
    ASSERT_CONTAINS(written(svg), "<circle");
}

TEST(series_differ_without_their_colour)
{
    Chart chart = chart_of((const int[]){1, 2}, 2);
    LIST_PUSH(arena, &chart.series, (Series){"British", SIDE_BRITISH, chart.series.at[0].values});
    const Node *first = next_series(chart_lines(arena, &chart)->first_child);
    ck_assert_str_ne(attribute(first, "stroke-dasharray"),
                     attribute(next_series(first->next), "stroke-dasharray"));
}

TEST(empty_flat_and_extreme_values_still_draw)
{
    const Chart charts[] = {chart_of(NULL, 0), chart_of((const int[]){0, 0}, 2),
                            chart_of((const int[]){INT_MAX, -INT_MAX}, 2)};
    for (int i = 0; i < COUNT_OF(charts); i++) {
        const char *both = TEXT_JOIN(arena, "", written(chart_lines(arena, &charts[i])),
                                     written(chart_bars(arena, &charts[i])));
        ASSERT_LACKS(both, "nan");
        ASSERT_LACKS(both, "inf");
    }
}
