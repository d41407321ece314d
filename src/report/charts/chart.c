/* Line and bar charts as SVG, for doc_figure, of report/charts/charts.h. */
#include "report/charts/charts.h"

#include <math.h>

#include "report/charts/svg.h"

/* Narrow enough that the lettering can still be read when a phone shrinks it. */
enum { WIDTH = 440, HEIGHT = 230, LETTERING = 13, STEPS_MAX = 5, SAMPLE_WIDTH = 26 };

typedef struct {
    const Chart *chart;
    Node *svg;
    Box area;
    long long low, high, step;
} Plot;

static const char *series_ink(const Series *series)
{
    return series->side == SIDE_NONE ? INK : svg_side_ink(series->side);
}

/* The scale always takes in 0, and runs in steps of 1, 2 or 5 times a power of ten. */
static void choose_scale(Plot *plot)
{
    long long least = 0;
    long long most = 1;
    FOR_ITEMS (const Series, series, plot->chart->series) {
        for (int i = 0; i < plot->chart->labels.count; i++) {
            const int value = series->values[i] != CHART_GAP ? series->values[i] : 0;
            least = value < least ? value : least;
            most = value > most ? value : most;
        }
    }
    plot->step = 1;
    for (int i = 0; plot->step * STEPS_MAX < most - least; i++)
        plot->step = i % 3 == 1 ? plot->step * 5 / 2 : plot->step * 2;
    plot->low = (least - plot->step + 1) / plot->step * plot->step;
    plot->high = (most + plot->step - 1) / plot->step * plot->step;
}

static double plot_y(const Plot *plot, long long value)
{
    return plot->area.bottom -
           box_height(plot->area) * (double)(value - plot->low) / (double)(plot->high - plot->low);
}

static double slot_width(const Plot *plot)
{
    return box_width(plot->area) / max_int(plot->chart->labels.count, 1);
}

static double plot_x(const Plot *plot, int index)
{
    return plot->area.left + (index + 0.5) * slot_width(plot);
}

static Node *draw_rule(Node *parent, Point from, Point to)
{
    Buffer path = {.arena = parent->arena};
    svg_trace(&path, 'M', from);
    svg_trace(&path, 'L', to);
    return svg_path(parent, buffer_text(&path));
}

static void draw_scale(const Plot *plot)
{
    for (long long value = plot->low; value <= plot->high; value += plot->step) {
        const double y = plot_y(plot, value);
        svg_stroke(draw_rule(plot->svg, (Point){plot->area.left, y}, (Point){plot->area.right, y}),
                   value == 0 ? INK : INK_RULE, 1);
        svg_text(plot->svg, (Point){plot->area.left - 6, y + 4}, "end", LETTERING,
                 text_grouped(plot->svg->arena, value));
    }
}

static void draw_labels(const Plot *plot)
{
    const TextList labels = plot->chart->labels;
    double widest = 0;
    FOR_ITEMS (const char *const, label, labels)
        widest = fmax(widest, svg_text_width(*label, LETTERING));
    int every = (int)ceil((widest + 10) / slot_width(plot));

    /* Most charts are by months, which read best in whole seasons. */
    every = every > 2 ? divide_up(every, 3) * 3 : every;
    for (int i = 0; i < labels.count; i += every) {
        const Point foot = {plot_x(plot, i), plot->area.bottom};
        svg_stroke(draw_rule(plot->svg, foot, (Point){foot.x, foot.y + 4}), INK, 1);
        const double half = svg_text_width(labels.at[i], LETTERING) / 2;
        svg_text(plot->svg, (Point){fmin(foot.x, WIDTH - half), foot.y + 6 + LETTERING}, "middle",
                 LETTERING, labels.at[i]);
    }
}

static void paint_line(Node *line, const Chart *chart, int index)
{
    static const char *const dashes[] = {"none", "7 4", "2 3", "10 3 2 3"};
    svg_stroke(line, series_ink(&chart->series.at[index]), 2);
    node_set(line, "stroke-dasharray", "%s", dashes[index % COUNT_OF(dashes)]);
}

static void paint_bar(Node *bar, const Chart *chart, int index)
{
    static const char *const opacities[] = {"1", "0.4", "0", "0.7"};
    const char *ink = series_ink(&chart->series.at[index]);
    svg_stroke(svg_fill(bar, ink), ink, 1);
    node_set(bar, "fill-opacity", "%s", opacities[index % COUNT_OF(opacities)]);
}

static void draw_legend(const Plot *plot, bool bars)
{
    double x = plot->area.left;
    for (int i = 0; i < plot->chart->series.count; i++) {
        const char *name = plot->chart->series.at[i].name;
        if (bars)
            paint_bar(svg_rect(plot->svg, (Box){x, 9, x + SAMPLE_WIDTH, 19}), plot->chart, i);
        else
            paint_line(draw_rule(plot->svg, (Point){x, 14}, (Point){x + SAMPLE_WIDTH, 14}),
                       plot->chart, i);
        svg_text(plot->svg, (Point){x + SAMPLE_WIDTH + 5, 18}, "start", LETTERING, name);
        x += SAMPLE_WIDTH + svg_text_width(name, LETTERING) + 20;
    }
}

static Plot start_plot(Arena *arena, const Chart *chart, bool bars)
{
    const Box whole = {0, 0, WIDTH, HEIGHT};
    Plot plot = {.chart = chart, .svg = svg_new(arena, "svg.chart", whole, WIDTH, chart->title)};
    choose_scale(&plot);
    const double scale_width = fmax(svg_text_width(text_grouped(arena, plot.low), LETTERING),
                                    svg_text_width(text_grouped(arena, plot.high), LETTERING));
    plot.area = (Box){fmax(scale_width + 16, 36), 36, WIDTH - 14, HEIGHT - 28};
    svg_fill(svg_rect(plot.svg, whole), INK_PAPER);
    draw_scale(&plot);
    draw_labels(&plot);
    draw_legend(&plot, bars);
    return plot;
}

/* A value with no neighbour would make no line, so it is a dot. */
static void draw_line(const Plot *plot, int index)
{
    const Series *series = &plot->chart->series.at[index];
    const int count = plot->chart->labels.count;
    Buffer path = {.arena = plot->svg->arena};
    for (int i = 0; i < count; i++) {
        if (series->values[i] == CHART_GAP)
            continue;
        const Point at = {plot_x(plot, i), plot_y(plot, series->values[i])};
        const bool first = i == 0 || series->values[i - 1] == CHART_GAP;
        const bool last = i == count - 1 || series->values[i + 1] == CHART_GAP;
        svg_trace(&path, first ? 'M' : 'L', at);
        if (first && last)
            paint_bar(svg_circle(plot->svg, at, 3), plot->chart, index);
    }
    paint_line(node_set(svg_path(plot->svg, buffer_text(&path)), "class", "series"), plot->chart,
               index);
}

Node *chart_lines(Arena *arena, const Chart *chart)
{
    const Plot plot = start_plot(arena, chart, false);
    for (int i = 0; i < chart->series.count; i++)
        draw_line(&plot, i);
    return plot.svg;
}

static void draw_bars(const Plot *plot, int index)
{
    const Chart *chart = plot->chart;
    const Series *series = &chart->series.at[index];
    const double width = 0.8 * slot_width(plot) / chart->series.count;
    for (int i = 0; i < chart->labels.count; i++) {
        const int value = series->values[i];
        if (value == CHART_GAP || value == 0)
            continue;
        const double left = plot_x(plot, i) - 0.4 * slot_width(plot) + index * width;
        Node *bar = svg_rect(plot->svg, (Box){left, plot_y(plot, max_int(value, 0)), left + width,
                                              plot_y(plot, min_int(value, 0))});
        paint_bar(node_set(bar, "class", "series"), chart, index);
        node_add_text(bar, "title", "%s, %s: %s", series->name, chart->labels.at[i],
                      text_grouped(bar->arena, value));
    }
}

Node *chart_bars(Arena *arena, const Chart *chart)
{
    const Plot plot = start_plot(arena, chart, true);
    for (int i = 0; i < chart->series.count; i++)
        draw_bars(&plot, i);
    return plot.svg;
}
