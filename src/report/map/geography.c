#include "report/map/geography.h"

#include <math.h>
#include <stdlib.h>

#include "base/assets.h"

/* The cosine of 38.5 degrees, the middle of the theatre. */
#define NARROWING 0.7826

#define SEA_TINT "#cddcd8"
#define COAST_INK "#6d8a8e"

enum { NEAR_UNITS = 15 }; /* about ten miles */

const Plotter border_pen = {"#b48f9b", 2.2, 7, 3};

static Point project(double latitude, double longitude)
{
    return (Point){longitude * 100 * NARROWING, -latitude * 100};
}

Point geography_point(const Place *place)
{
    return project((double)place->latitude / DEGREE, (double)place->longitude / DEGREE);
}

Point geography_between(const Place *from, const Place *to, int percent)
{
    const Point a = geography_point(from);
    const Point b = geography_point(to);
    return (Point){a.x + (b.x - a.x) * percent / 100, a.y + (b.y - a.y) * percent / 100};
}

Node *canvas_stroke(const Canvas *canvas, Node *shape, Plotter plotter)
{
    const double pixel = canvas->zoomable ? 1 : 1 / canvas->zoom;
    if (canvas->zoomable)
        node_set(shape, "vector-effect", "non-scaling-stroke");
    if (plotter.dash > 0)
        node_set(shape, "stroke-dasharray", "%.3g %.3g", plotter.dash * pixel, plotter.gap * pixel);
    return svg_stroke(shape, plotter.ink, plotter.width * pixel);
}

/* A point of an outline, in hundredths of a degree east and north. */
typedef struct {
    long east, north;
} Vertex;

typedef LIST(Vertex) Outline;

static void read_outline(Arena *arena, const char *line, Outline *outline)
{
    Vertex vertex = {0, 0};
    outline->count = 0;
    while (*line != '\n') {
        char *rest = NULL;
        vertex.east += strtol(line, &rest, 10);
        vertex.north += strtol(rest, &rest, 10);
        LIST_PUSH(arena, outline, vertex);
        line = rest;
    }
}

static int bearing_of(Point step)
{
    return (int)lround(atan2(step.x, -step.y) * 180 / M_PI + 360) % 360;
}

int geography_bearing(const Place *from, const Place *to)
{
    const Point a = geography_point(from);
    const Point b = geography_point(to);
    return bearing_of((Point){b.x - a.x, b.y - a.y});
}

/* From a place to a vertex. */
static Point step_to(const Place *place, Vertex vertex)
{
    const Point from = geography_point(place);
    const Point to = project((double)vertex.north / 100, (double)vertex.east / 100);
    return (Point){to.x - from.x, to.y - from.y};
}

typedef struct {
    Point from, to;
} Stretch;
typedef LIST(Stretch) Stretches;

/* Every stretch of an asset's outlines that comes near a place's latitude, as steps from the place.
 */
static Stretches stretches_by(Arena *arena, const char *asset, const Place *place, bool closed)
{
    Stretches stretches = {0};
    Outline outline = {0};
    for (const char *line = asset_find(asset)->bytes; *line != '\0';
         line = strchr(line, '\n') + 1) {
        if (*line == '#')
            continue;
        read_outline(arena, line, &outline);
        for (int i = 0; i < outline.count - !closed; i++) {
            const Stretch stretch = {step_to(place, outline.at[i]),
                                     step_to(place, outline.at[(i + 1) % outline.count])};
            if (fmin(stretch.from.y, stretch.to.y) < NEAR_UNITS &&
                fmax(stretch.from.y, stretch.to.y) > -NEAR_UNITS)
                LIST_PUSH(arena, &stretches, stretch);
        }
    }
    return stretches;
}

bool geography_find_river(Arena *arena, const Place *place, int *bearing)
{
    const Stretches rivers = stretches_by(arena, "src/report/assets/rivers.txt", place, false);
    Point nearest = {NEAR_UNITS, 0};
    FOR_ITEMS (const Stretch, river, rivers) {
        const Point a = river->from;
        const Point run = {river->to.x - a.x, river->to.y - a.y};
        const double share = fmax(
            0, fmin(-(a.x * run.x + a.y * run.y) / fmax(run.x * run.x + run.y * run.y, 1e-9), 1));
        const Point foot = {a.x + run.x * share, a.y + run.y * share};
        nearest = hypot(foot.x, foot.y) < hypot(nearest.x, nearest.y) ? foot : nearest;
    }
    const bool found = hypot(nearest.x, nearest.y) < NEAR_UNITS;
    *bearing = found ? bearing_of(nearest) : *bearing;
    return found;
}

static bool is_water(Stretches shores, Point at)
{
    bool water = true;
    FOR_ITEMS (const Stretch, shore, shores) {
        const Point a = shore->from;
        const Point b = shore->to;
        water ^=
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    }
    return water;
}

/* The outlines are too coarse to say which side of a shore a port is on, so this takes soundings
 * all round it, and the nearer count for more. */
bool geography_find_open_water(Arena *arena, const Place *place, int *bearing)
{
    enum { SOUNDINGS = 24, RINGS = 5 };
    const Stretches shores = stretches_by(arena, "src/report/assets/land.txt", place, true);
    Point pull = {0, 0};
    for (int ring = 1; ring <= RINGS; ring++) {
        const double reach = (double)NEAR_UNITS * ring / (RINGS + 1);
        for (int i = 0; i < SOUNDINGS; i++) {
            const Point way = {sin(2 * M_PI * i / SOUNDINGS), cos(2 * M_PI * i / SOUNDINGS)};
            if (is_water(shores, (Point){way.x * reach, way.y * reach}))
                pull = (Point){pull.x + way.x / ring, pull.y + way.y / ring};
        }
    }
    const bool found = hypot(pull.x, pull.y) > 0.1;
    *bearing = found ? bearing_of(pull) : *bearing;
    return found;
}

/* A bit for each edge of the view that the vertex lies well beyond. */
static unsigned edges_passed(const Canvas *canvas, Vertex vertex)
{
    if (canvas->zoomable)
        return 0;
    const Point at = project((double)vertex.north / 100, (double)vertex.east / 100);
    const double margin = 10 / canvas->zoom;
    return (at.x < canvas->view.left - margin ? 1U : 0) |
           (at.x > canvas->view.right + margin ? 2U : 0) |
           (at.y < canvas->view.top - margin ? 4U : 0) |
           (at.y > canvas->view.bottom + margin ? 8U : 0);
}

static void trace_step(Buffer *path, const char *before, long east, long north)
{
    buffer_add(path, before);
    buffer_add(path, text_number(path->arena, east));
    buffer_add(path, north < 0 ? "" : " ");
    buffer_add(path, text_number(path->arena, north));
}

/* A corner can be cut without showing if it and both its neighbours lie beyond the same edge.
 * That leaves a close view with a small fraction of the points. */
static void trace_outline(Buffer *path, const Canvas *canvas, const Outline *outline)
{
    unsigned all_beyond = ~0U;
    FOR_ITEMS (const Vertex, vertex, *outline)
        all_beyond &= edges_passed(canvas, *vertex);
    if (all_beyond != 0)
        return;

    Vertex last = outline->at[0];
    trace_step(path, "M", last.east, last.north);
    for (int i = 1; i < outline->count; i++) {
        const Vertex vertex = outline->at[i];
        if (i + 1 < outline->count && (edges_passed(canvas, last) & edges_passed(canvas, vertex) &
                                       edges_passed(canvas, outline->at[i + 1])) != 0)
            continue;
        trace_step(path, "l", vertex.east - last.east, vertex.north - last.north);
        last = vertex;
    }
}

static Node *draw_outlines(Node *parent, const Canvas *canvas, const char *asset, Plotter plotter)
{
    Buffer path = {.arena = parent->arena};
    Outline outline = {0};
    for (const char *line = asset_find(asset)->bytes; *line != '\0';
         line = strchr(line, '\n') + 1) {
        if (*line == '#')
            continue;
        read_outline(parent->arena, line, &outline);
        trace_outline(&path, canvas, &outline);
    }
    Node *shape = svg_path(parent, buffer_text(&path));
    node_set(shape, "transform", "scale(%g -1)", NARROWING);
    return canvas_stroke(canvas, shape, plotter);
}

/* Beyond the outlines there is bare paper, which a campaign set elsewhere is drawn on. */
void geography_draw_sea(Node *parent, const Canvas *canvas)
{
    const Point north_west = project(49, -95);
    const Point south_east = project(28, -60);
    svg_fill(svg_rect(parent, canvas->view), INK_PAPER);
    svg_fill(svg_rect(parent, (Box){north_west.x, north_west.y, south_east.x, south_east.y}),
             SEA_TINT);
}

static void draw_coast(Node *parent, const Canvas *canvas)
{
    Node *land =
        draw_outlines(parent, canvas, "src/report/assets/land.txt", (Plotter){COAST_INK, 0.9});
    node_set(svg_fill(land, INK_PAPER), "fill-rule", "evenodd");
    draw_outlines(parent, canvas, "src/report/assets/rivers.txt", (Plotter){"#a9c2c2", 0.9});
    draw_outlines(parent, canvas, "src/report/assets/border.txt", border_pen);
}

void geography_draw_land(Node *parent, const Canvas *canvas)
{
    if (canvas->coast_url != NULL)
        node_set(node_add(parent, "use"), "href", "%s#coast", canvas->coast_url);
    else
        draw_coast(parent, canvas);
}

Node *geography_coast(Arena *arena)
{
    Node *svg = node_new(arena, "svg");
    draw_coast(node_set(node_add(svg, "g"), "id", "coast"), &(Canvas){.zoom = 1, .zoomable = true});
    return svg;
}

WaterList geography_waters(Arena *arena)
{
    static const struct {
        const char *key, *name;
        double latitude, longitude;
    } known[] = {
        {"ontario", "Lake Ontario", 43.62, -77.9},  {"erie", "Lake Erie", 42.15, -81.3},
        {"huron", "Lake Huron", 44.7, -82.4},       {"champlain", "Lake Champlain", 44.55, -73.33},
        {"michigan", "Lake Michigan", 43.5, -87.1}, {"superior", "Lake Superior", 47.6, -87.3},
        {"atlantic", "Atlantic Ocean", 35.5, -69},  {"gulf", "Gulf of Mexico", 29.1, -87},
    };
    WaterList waters = {0};
    for (int i = 0; i < COUNT_OF(known); i++) {
        const Point at = project(known[i].latitude, known[i].longitude);
        LIST_PUSH(arena, &waters, (Water){known[i].key, known[i].name, at});
    }
    return waters;
}
