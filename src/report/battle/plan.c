/* The plan of the table, with its grid, names and scale, of report/battle/scenario.h. */
#include "report/battle/scenario.h"

#include <math.h>

#include "report/charts/svg.h"
#include "tabletop/scenario/figure.h"

/* In pixels, but for the first. */
enum { GRID_INCHES = 12, MARGIN = 22, FOOT = 62, NAME_SIZE = 12 };

typedef struct {
    Node *svg;
    const Plan *plan;
    Box table;
    LIST(Box) labels;
} Sketch;

static bool is_free(const Sketch *sketch, Box box)
{
    FOR_ITEMS (const Box, other, sketch->labels) {
        if (box.left < other->right && other->left < box.right && box.top < other->bottom &&
            other->top < box.bottom)
            return false;
    }
    return true;
}

/* On a white slip as near the point as the table's edges and the other labels allow. */
static Node *label(Sketch *sketch, Point at, double size, const char *text)
{
    const double width = svg_text_width(text, size) * 1.08 + 6;
    const double height = size + 5;
    Box box = {0};
    for (int i = 0; i < 11 && (i == 0 || !is_free(sketch, box)); i++) {
        const int lines = (i + 1) / 2 * (i % 2 == 1 ? 1 : -1);
        const Point middle = {fmax(width / 2 + 3, fmin(at.x, sketch->table.right - width / 2 - 3)),
                              fmax(height / 2 + 3, fmin(at.y + lines * (height + 1),
                                                        sketch->table.bottom - height / 2 - 3))};
        box = box_around(middle, width, height);
    }
    LIST_PUSH(sketch->svg->arena, &sketch->labels, box);
    node_set(svg_fill(svg_rect(sketch->svg, box), "#fff"), "opacity", "0.88");
    return svg_text(sketch->svg, (Point){box_middle(box).x, box.bottom - 5}, "middle", size, text);
}

static void draw_grid(const Sketch *sketch)
{
    const Plan *plan = sketch->plan;
    Buffer lines = {.arena = sketch->svg->arena};
    for (int x = 0; x < plan->width; x += GRID_INCHES) {
        buffer_format(&lines, "M%d 0V%d", x * PLAN_PIXELS, plan->depth * PLAN_PIXELS);
        const char letter[] = {(char)('A' + x / GRID_INCHES % 26), '\0'};
        svg_text(sketch->svg,
                 (Point){(x + min_int(x + GRID_INCHES, plan->width)) * PLAN_PIXELS / 2.0, -7},
                 "middle", NAME_SIZE, letter);
    }
    for (int y = 0; y < plan->depth; y += GRID_INCHES) {
        buffer_format(&lines, "M0 %dH%d", y * PLAN_PIXELS, plan->width * PLAN_PIXELS);
        svg_text(sketch->svg,
                 (Point){-11, (y + min_int(y + GRID_INCHES, plan->depth)) * PLAN_PIXELS / 2.0 + 4},
                 "middle", NAME_SIZE, text_number(lines.arena, y / GRID_INCHES + 1));
    }
    node_set(svg_stroke(svg_path(sketch->svg, buffer_text(&lines)), "#000", 0.5), "opacity",
             "0.35");
    svg_stroke(svg_fill(svg_rect(sketch->svg, sketch->table), "none"), "#000", 2);
}

/* The attacker's is dashed and the defender's dotted, a little inside so that both show at an edge.
 */
static void draw_areas(const Sketch *sketch, const TableScenario *scenario, Side side)
{
    const bool attacks = side == scenario->layout->roster->attacker;
    FOR_ITEMS (const Figure, area, scenario->sides[side].areas) {
        Figure inset = figure_of(sketch->svg->arena, area->at, area->count);
        const PlanPoint middle = figure_middle(inset);
        FOR_ITEMS (PlanPoint, point, inset)
            *point = (PlanPoint){point->x + copysign(0.6, middle.x - point->x),
                                 point->y + copysign(0.6, middle.y - point->y)};
        Node *outline =
            svg_stroke(svg_fill(plan_draw_figure(sketch->svg, inset, true, false), "none"),
                       svg_side_ink(side), 3);
        node_set(node_set(outline, "stroke-dasharray", "%s", attacks ? "14 6" : "0.1 7"),
                 "stroke-linecap", "%s", attacks ? "butt" : "round");
    }
}

static void name_areas(Sketch *sketch, const TableScenario *scenario, Side side)
{
    FOR_ITEMS (const Figure, area, scenario->sides[side].areas) {
        const Extent extent = figure_extent(*area);
        const PlanPoint corner = {fmin(extent.left + 8, (extent.left + extent.right) / 2),
                                  extent.top + 2.2};
        Node *name = label(
            sketch, plan_pixel(figure_holds(*area, corner) ? corner : figure_middle(*area)), 14,
            TEXT_JOIN(sketch->svg->arena, " ", roster_adjective(scenario->layout->roster, side),
                      "set-up"));
        node_set(svg_fill(name, svg_side_ink(side)), "font-weight", "bold");
    }
}

/* No label is to hide a house or a crossing. */
static void keep_models_clear(Sketch *sketch)
{
    FOR_ITEMS (const Feature, feature, sketch->plan->features) {
        if (feature_is_model(feature->kind))
            LIST_PUSH(sketch->svg->arena, &sketch->labels,
                      box_around(plan_pixel(figure_middle(feature->points)), 26, 20));
    }
}

static void draw_names(Sketch *sketch)
{
    FOR_ITEMS (const Feature, feature, sketch->plan->features) {
        const Figure points = feature->points;
        const bool road = feature->kind == FEATURE_ROAD || feature->kind == FEATURE_TRAIL;
        Point at = plan_pixel(road                             ? points.at[points.count - 1]
                              : feature_is_line(feature->kind) ? points.at[points.count / 2]
                                                               : figure_middle(points));
        at.y += feature->kind >= FEATURE_BRIDGE || feature->kind == FEATURE_STREAM ? 21 : 0;
        if (*feature->name != '\0')
            node_set(label(sketch, at, NAME_SIZE, feature->name), "font-style", "italic");
    }
}

static void draw_ground(Sketch *sketch)
{
    const Point at = plan_pixel(sketch->plan->ground);
    svg_stroke(svg_fill(svg_circle(sketch->svg, at, 12), "#fff"), "#000", 2);
    svg_move(svg_fill(svg_path(sketch->svg, "M-4 8V-8l11 4-9.5 4v8z"), "#000"), at);
    LIST_PUSH(sketch->svg->arena, &sketch->labels, box_around(at, 26, 26));
    node_set(label(sketch, (Point){at.x, at.y + 23}, NAME_SIZE, sketch->plan->ground_name),
             "font-weight", "bold");
}

static void draw_bar(Node *svg, Point at, int inches, const char *name)
{
    svg_move(svg_stroke(svg_fill(svg_path(svg, text_format(svg->arena, "M0-4v4h%dv-4",
                                                           inches * PLAN_PIXELS)),
                                 "none"),
                        "#000", 1.4),
             at);
    svg_text(svg, (Point){at.x + inches * PLAN_PIXELS + 7, at.y + 1}, "start", NAME_SIZE,
             text_format(svg->arena, "%s, %d in.", name, inches));
}

static void draw_foot(const Sketch *sketch, const TableScenario *scenario)
{
    const Mapping *mapping = scenario->layout->mapping;
    const Point compass = {sketch->table.right - 24, sketch->table.bottom + 32};
    draw_bar(sketch->svg, (Point){0, sketch->table.bottom + 18}, GRID_INCHES, "a square");
    if (!roster_is_afloat(scenario->layout->roster)) {
        draw_bar(sketch->svg, (Point){0, sketch->table.bottom + 35}, mapping->musket_inches,
                 "a musket's reach");
        draw_bar(sketch->svg, (Point){0, sketch->table.bottom + 52}, mapping->move_inches,
                 "a move on foot");
    }
    Node *needle = svg_fill(svg_path(sketch->svg, "M0-13l6 25-6-6-6 6z"), "#000");
    node_set(needle, "transform", "translate(%g %g) rotate(%d)", compass.x, compass.y,
             -sketch->plan->top);
    const double angle = -sketch->plan->top * M_PI / 180;
    svg_text(sketch->svg, (Point){compass.x + 21 * sin(angle), compass.y - 21 * cos(angle) + 4},
             "middle", NAME_SIZE, "N");
    if (sketch->plan->famous)
        node_set(svg_text(sketch->svg, (Point){compass.x - 36, compass.y + 20}, "end",
                          NAME_SIZE - 1, "Muster's own sketch, not a survey"),
                 "font-style", "italic");
}

Node *plan_draw(Arena *arena, const TableScenario *scenario)
{
    const Plan *plan = scenario->plan;
    const Box table = {0, 0, plan->width * PLAN_PIXELS, plan->depth * PLAN_PIXELS};
    const Box view = {-MARGIN, -MARGIN, table.right + 6, table.bottom + FOOT};
    Sketch sketch = {
        svg_new(arena, "svg.table-plan", view, (int)box_width(view),
                text_format(arena, "The table for %s", scenario->layout->roster->name)),
        plan, table};
    svg_fill(sketch.svg, "#000");
    svg_fill(svg_rect(sketch.svg, view), "#fff");
    Node *ground = node_set(node_set(node_add(sketch.svg, "svg"), "width", "%g", table.right),
                            "height", "%g", table.bottom);
    plan_draw_features(ground, plan);
    draw_grid(&sketch);
    keep_models_clear(&sketch);
    FOR_SIDES (side)
        draw_areas(&sketch, scenario, side);
    if (!roster_is_afloat(scenario->layout->roster))
        draw_ground(&sketch);
    draw_names(&sketch);
    FOR_SIDES (side)
        name_areas(&sketch, scenario, side);
    draw_foot(&sketch, scenario);
    return sketch.svg;
}
