/* The terrain on a plan of the table, of report/battle/scenario.h. */
#include "report/battle/scenario.h"

#include <math.h>

#include "report/charts/svg.h"
#include "tabletop/scenario/figure.h"

/* A smooth one bends at its points, and passes through the middles between them. */
Node *plan_draw_figure(Node *parent, Figure figure, bool closed, bool smooth)
{
    Buffer path = {.arena = parent->arena};
    const int last = figure.count - 1;
    svg_trace(&path, 'M',
              plan_pixel(closed && smooth ? point_along(figure.at[last], figure.at[0], 0.5, 0)
                                          : figure.at[0]));
    for (int i = closed ? 0 : 1; i <= last; i++) {
        const bool bends = smooth && (closed || i < last);
        svg_trace(&path, bends ? 'Q' : 'L', plan_pixel(figure.at[i]));
        if (bends)
            svg_trace(
                &path, ' ',
                plan_pixel(point_along(figure.at[i], figure.at[(i + 1) % figure.count], 0.5, 0)));
    }
    buffer_add(&path, closed ? "z" : "");
    return svg_path(parent, buffer_text(&path));
}

static Node *draw_line(Node *parent, Figure line, const char *ink, double width, const char *dashes)
{
    Node *path = svg_stroke(plan_draw_figure(parent, line, false, true), ink, width);
    return dashes != NULL ? node_set(path, "stroke-dasharray", "%s", dashes) : path;
}

/* Fills an outline with a sign, in staggered rows so many inches apart. */
static Node *strew(Node *parent, Figure outline, double apart, const char *sign)
{
    const Extent extent = figure_extent(outline);
    Buffer path = {.arena = parent->arena};
    for (int row = 0; row * apart * 0.8 < extent.bottom - extent.top; row++) {
        for (int column = 0; column * apart < extent.right - extent.left; column++) {
            const PlanPoint at = {
                extent.left + (column + 0.5 * (row % 2) + 0.17 * sin(row * 7 + column * 3)) * apart,
                extent.top + (row * 0.8 + 0.4 + 0.14 * sin(row * 5 + column * 11)) * apart};
            if (figure_holds(outline, at) && figure_distance(outline, at) > 0.9) {
                svg_trace(&path, 'M', plan_pixel(at));
                buffer_add(&path, sign);
            }
        }
    }
    return svg_stroke(svg_path(parent, buffer_text(&path)), "#333", 0.8);
}

/* Its contour, with strokes that run down the slope. */
static void draw_hill(Node *parent, Figure outline, bool smooth)
{
    svg_stroke(svg_fill(plan_draw_figure(parent, outline, true, smooth), "#f0f0f0"), "#666", 0.7);
    Buffer strokes = {.arena = parent->arena};
    for (int i = 0; i < outline.count; i++) {
        const PlanPoint from = outline.at[i];
        const PlanPoint to = outline.at[(i + 1) % outline.count];
        const int steps = (int)(point_distance(from, to) / 0.7) + 1;
        const double inwards = figure_holds(outline, point_along(from, to, 0.5, 0.5)) ? 1 : -1;
        for (int step = 0; step < steps; step++) {
            svg_trace(&strokes, 'M',
                      plan_pixel(point_along(from, to, (step + 0.5) / steps, 0.15 * inwards)));
            svg_trace(&strokes, 'L',
                      plan_pixel(point_along(from, to, (step + 0.5) / steps,
                                             (step % 2 == 0 ? 1.5 : 0.9) * inwards)));
        }
    }
    svg_stroke(svg_path(parent, buffer_text(&strokes)), "#777", 0.7);
}

static void draw_building(Node *parent, Figure box)
{
    const Extent walls = figure_extent(box);
    const PlanPoint middle = figure_middle(box);
    const bool lengthways = walls.right - walls.left > walls.bottom - walls.top;
    svg_stroke(svg_fill(plan_draw_figure(parent, box, true, false), "#333"), "#000", 1);
    draw_line(
        parent,
        lengthways
            ? FIGURE(parent->arena, {walls.left + 0.3, middle.y}, {walls.right - 0.3, middle.y})
            : FIGURE(parent->arena, {middle.x, walls.top + 0.3}, {middle.x, walls.bottom - 0.3}),
        "#fff", 0.9, NULL);
}

static void draw_crossing(Node *parent, const Feature *feature)
{
    const bool bridge = feature->kind == FEATURE_BRIDGE;
    Node *ring = svg_circle(parent, plan_pixel(figure_middle(feature->points)), 10);
    svg_stroke(svg_fill(ring, "#fff"), "#000", bridge ? 1.6 : 0.9);
    node_set(svg_move(svg_stroke(svg_path(parent, bridge ? "M-6-5q6 4 12 0M-6 5q6-4 12 0"
                                                         : "M-6 0h2M-1 0h2M4 0h2"),
                                 "#000", 1.6),
                      plan_pixel(figure_middle(feature->points))),
             "stroke-linecap", "butt");
}

static void draw_feature(Node *parent, const Feature *feature, bool rounded)
{
    const Figure points = feature->points;
    switch (feature->kind) {
    case FEATURE_HILL:
        draw_hill(parent, points, rounded);
        break;
    case FEATURE_FIELD:
        node_set(svg_stroke(svg_fill(plan_draw_figure(parent, points, true, false), "#fff"), "#888",
                            0.7),
                 "stroke-dasharray", "2 2");
        svg_stroke(strew(parent, points, 1.3, "m-4 0h8"), "#888", 0.7);
        break;
    case FEATURE_MARSH:
        node_set(svg_stroke(svg_fill(plan_draw_figure(parent, points, true, rounded), "#fff"),
                            "#555", 0.8),
                 "stroke-dasharray", "1 3");
        strew(parent, points, 2.4, "m-7 2h14m-7 0v-7m0 7l-4-5m4 5l4-5");
        break;
    case FEATURE_WOOD:
        svg_stroke(svg_fill(plan_draw_figure(parent, points, true, rounded), "#dedede"), "#555",
                   0.8);
        svg_fill(
            strew(parent, points, 2.3,
                  "m0 8v-4m-3 0a4 4 0 0 1-3-7a4.5 4.5 0 0 1 6-4a4.5 4.5 0 0 1 6 4a4 4 0 0 1-3 7z"),
            "#fff");
        break;
    case FEATURE_WATER:
        svg_stroke(svg_fill(plan_draw_figure(parent, points, true, false), "#cfcfcf"), "#000", 1.3);
        svg_stroke(strew(parent, points, 3.6, "m-8 0q4 4 8 0q4 4 8 0"), "#fff", 1.2);
        break;
    case FEATURE_STREAM:
        draw_line(parent, points, "#000", 10, NULL);
        draw_line(parent, points, "#cfcfcf", 8.2, NULL);
        break;
    case FEATURE_ROAD:
        draw_line(parent, points, "#000", 13, NULL);
        break;
    case FEATURE_TRAIL:
        draw_line(parent, points, "#000", 2, "7 5");
        break;
    case FEATURE_LINE:
        draw_line(parent, points, "#000", 1.5, "16 4 2 4");
        break;
    case FEATURE_FENCE:
        svg_stroke(plan_draw_figure(parent, points, false, false), "#000", 1.1);
        node_set(svg_stroke(plan_draw_figure(parent, points, false, false), "#000", 6),
                 "stroke-dasharray", "1.3 8");
        break;
    case FEATURE_WORKS:
    case FEATURE_FORT:
        svg_stroke(plan_draw_figure(parent, points, feature->kind == FEATURE_FORT, false), "#000",
                   7);
        svg_stroke(plan_draw_figure(parent, points, feature->kind == FEATURE_FORT, false), "#999",
                   2);
        break;
    case FEATURE_BUILDING:
        draw_building(parent, points);
        break;
    default:
        draw_crossing(parent, feature);
    }
}

static bool touches_a_corner(const Plan *plan, Figure outline)
{
    FOR_ITEMS (const PlanPoint, point, outline) {
        if ((point->x <= 0 || point->x >= plan->width) &&
            (point->y <= 0 || point->y >= plan->depth))
            return true;
    }
    return false;
}

/* A stream runs out under the water that it feeds, but a shoal lies on top. */
static FeatureKind layer_of(FeatureKind kind, bool at_sea)
{
    if (at_sea)
        return FEATURE_WATER;
    return kind == FEATURE_WATER ? FEATURE_STREAM : kind == FEATURE_STREAM ? FEATURE_WATER : kind;
}

/* Roads are drawn twice, black and then white, so that they run into each other. */
void plan_draw_features(Node *parent, const Plan *plan)
{
    Node *group = node_set(svg_fill(node_add(parent, "g"), "none"), "stroke-linejoin", "round");
    const bool at_sea = plan->features.count > 0 && plan->features.at->kind == FEATURE_WATER &&
                        plan->water == EDGE_NONE;
    for (FeatureKind kind = 0; kind < FEATURE_COUNT; kind++) {
        FOR_ITEMS (const Feature, feature, plan->features) {
            if (layer_of(feature->kind, at_sea) == kind)
                draw_feature(group, feature, !touches_a_corner(plan, feature->points));
        }
        FOR_ITEMS (const Feature, feature, plan->features) {
            if (kind == FEATURE_ROAD && feature->kind == kind)
                draw_line(group, feature->points, "#fff", 10.8, NULL);
        }
    }
}
