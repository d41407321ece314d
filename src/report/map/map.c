#include "report/map/map.h"

#include <limits.h>
#include <math.h>

#include "report/map/glyphs.h"
#include "report/map/scene.h"

enum { USUAL_WIDTH = 1000, USUAL_MILES = 120, LEAST_MILES = 20, TRIBAL_MILES = 45 };

/* The height of a view around one place, and the least for any, against its width. */
#define CLOSE_SHAPE 0.66
#define FLATTEST_SHAPE 0.5
#define TALLEST_SHAPE 1.2

/* Holds every place, with a margin for their names. */
static Box theatre_bounds(const Picture *picture)
{
    Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    FOR_EACH (const Place, place, picture->places) {
        const Point at = geography_point(place);
        box = (Box){fmin(box.left, at.x), fmin(box.top, at.y), fmax(box.right, at.x),
                    fmax(box.bottom, at.y)};
    }
    if (picture->places.count == 0)
        box = (Box){0};
    const double margin = 0.1 * fmax(box_width(box), box_height(box));
    const double width = fmax(box_width(box) + 1.3 * margin, LEAST_MILES / MILES_PER_UNIT);
    const double height = fmax(box_height(box) + 0.9 * margin, FLATTEST_SHAPE * width);
    return box_around(box_middle(box), fmax(width, height / TALLEST_SHAPE), height);
}

static Canvas canvas_for(const Picture *picture, const MapView *view)
{
    const double across = (view->miles > 0 ? view->miles : USUAL_MILES) / MILES_PER_UNIT;
    const Box box = view->around != NULL
                        ? box_around(geography_point(view->around), across, CLOSE_SHAPE * across)
                        : theatre_bounds(picture);
    return (Canvas){box, view->width / box_width(box), view->zoomable, view->coast_url};
}

static void draw_links(Node *parent, const Picture *picture, const Canvas *canvas, LinkKind kind)
{
    Buffer path = {.arena = picture->arena};
    FOR_EACH (const Link, link, picture->links) {
        if (link->kind == kind) {
            svg_trace(&path, 'M', geography_point(link->from));
            svg_trace(&path, 'L', geography_point(link->to));
        }
    }
    if (path.length > 0)
        canvas_stroke(canvas, svg_path(parent, buffer_text(&path)), link_pen(kind));
}

/* A campaign gives no borders, so a tribe's land is drawn to stop short of the next place. */
static double tribal_reach(const Picture *picture, const Place *home)
{
    const Point at = geography_point(home);
    double reach = TRIBAL_MILES / MILES_PER_UNIT;
    FOR_EACH (const Place, place, picture->places) {
        const Point other = geography_point(place);
        if (place->tribe != home->tribe)
            reach = fmin(reach, 0.55 * hypot(other.x - at.x, other.y - at.y));
    }
    return reach;
}

static void draw_tribal_lands(Node *parent, const Scene *scene, const Canvas *canvas)
{
    FOR_EACH (const Place, place, scene->picture->places) {
        if (place->tribe == NULL)
            continue;
        const Allegiance allegiance = scene->allegiances[place->tribe->index];
        Node *land =
            svg_circle(parent, geography_point(place), tribal_reach(scene->picture, place));
        tribal_land_paint(canvas, land,
                          allegiance < ALLEGIANCE_NEUTRAL ? (Side)allegiance : SIDE_NONE);
    }
}

static void draw_ground(Node *parent, const Scene *scene, const Canvas *canvas)
{
    const Picture *picture = scene->picture;
    geography_draw_sea(parent, canvas);
    draw_links(parent, picture, canvas, LINK_SEA);
    draw_links(parent, picture, canvas, LINK_LAKE);
    geography_draw_land(parent, canvas);
    draw_tribal_lands(parent, scene, canvas);
    draw_links(parent, picture, canvas, LINK_RIVER);
    draw_links(parent, picture, canvas, LINK_TRAIL);
    draw_links(parent, picture, canvas, LINK_ROAD);
}

/* The longest round number of miles that fits in so many pixels. */
static int scale_miles(const Canvas *canvas, double pixels)
{
    static const int lengths[] = {1000, 500, 200, 100, 50, 20, 10, 5, 2};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        if (lengths[i] / MILES_PER_UNIT * canvas->zoom <= pixels)
            return lengths[i];
    }
    return 1;
}

/* The scale is a pin like any other, so that no name is written over it. */
static void pin_scale(Arena *arena, PinList *pins, const Canvas *canvas)
{
    const double pixel = 1 / canvas->zoom;
    const int miles = scale_miles(canvas, fmin(box_width(canvas->view) / pixel / 4, 160));
    const double half = miles / MILES_PER_UNIT / pixel / 2;
    Node *scale = node_new(arena, "g.scale");
    svg_stroke(svg_fill(svg_rect(scale, (Box){-half, 4, half, 8}), INK_PAPER), INK, 0.8);
    svg_rect(scale, (Box){-half, 4, 0, 8});
    svg_text(scale, (Point){0, 0}, "middle", 11, text_counted(arena, miles, "mile", "miles"));

    const Glyph glyph = {scale, fmax(2 * half, 54) + 4, 22};
    const Point at = {canvas->view.right - (glyph.width / 2 + 14) * pixel,
                      canvas->view.bottom - glyph.height * pixel};
    Pin *pin = NEW(arena, Pin);
    *pin = (Pin){at, glyph, STAND_NEAR, INT_MAX};
    LIST_PUSH(arena, pins, pin);
}

static void draw_frame(Node *parent, double width, double height)
{
    svg_stroke(svg_fill(svg_rect(parent, (Box){2, 2, width - 2, height - 2}), "none"), INK_PAPER,
               4);
    svg_stroke(svg_fill(svg_rect(parent, (Box){1, 1, width - 1, height - 1}), "none"), INK, 2);
    svg_stroke(svg_fill(svg_rect(parent, (Box){5, 5, width - 5, height - 5}), "none"), INK, 0.6);
}

static const char *map_title(const Scene *scene, const Place *around)
{
    static const char *const viewers[] = {
        [AUDIENCE_NOBODY] = "as known to nobody",
        [AUDIENCE_US] = "as known to the United States",
        [AUDIENCE_BRITISH] = "as known to Britain",
        [AUDIENCE_ALL] = "as known to all",
        [AUDIENCE_UMPIRE] = "as known to the umpire",
    };
    const Picture *picture = scene->picture;
    return text_format(picture->arena, "%s: %s%s, %s",
                       around != NULL ? around->name : picture->war->name,
                       scene->past ? "the end of " : "", date_name(picture->arena, scene->date),
                       viewers[picture->viewer.audience]);
}

/* A sheet holds the map in its frame, and below it any key. */
static Node *mount(Node *map, const Canvas *canvas, const MapView *view, const char *title)
{
    Arena *arena = map->arena;
    const double height = round(box_height(canvas->view) * canvas->zoom);
    const Glyph key = view->with_key ? map_key_glyph(arena, view->width, title) : (Glyph){0};
    Node *sheet = svg_new(arena, "svg.map-sheet", (Box){0, 0, view->width, height + key.height},
                          view->width, title);
    Node *ground = node_add(sheet, "g");
    node_set(ground, "transform", "scale(%.8g) translate(%.2f %.2f)", canvas->zoom,
             -canvas->view.left, -canvas->view.top);
    node_append(ground, map);
    if (key.node != NULL)
        node_append(sheet, svg_move(key.node, (Point){0, height}));
    draw_frame(sheet, view->width, height);
    return sheet;
}

Node *map_draw(const Picture *picture, MapView view)
{
    Arena *arena = picture->arena;
    view.width = view.width > 0 ? view.width : USUAL_WIDTH;
    const Scene *scene = scene_of(picture, view.month);
    const Canvas canvas = canvas_for(picture, &view);
    const char *title = map_title(scene, view.around);

    Node *map = view.zoomable ? svg_new(arena, "svg.map", canvas.view, view.width, title)
                              : node_new(arena, "g");
    draw_ground(node_add(map, "g.ground"), scene, &canvas);
    PinList pins = map_pins(scene, &canvas, view.unringed ? NULL : view.around);
    if (!view.zoomable)
        pin_scale(arena, &pins, &canvas);
    pins_arrange(arena, &pins, &canvas);
    if (!scene->past)
        marches_draw(node_add(map, "g.marches"), picture, &canvas, &pins);
    node_add(map, "g.overlay");
    pins_draw(node_add(map, "g.pins"), &pins, &canvas);
    if (!view.zoomable)
        return mount(map, &canvas, &view, title);
    return node_set(map, "data-bounds", "%s", svg_box_text(arena, theatre_bounds(picture)));
}

Node *map_key(Arena *arena, int width)
{
    const Glyph key = map_key_glyph(arena, width, "");
    Node *svg = svg_new(arena, "svg.map-key", (Box){0, 0, width, key.height}, width,
                        "Key to the map. American symbols are round and blue, and British ones "
                        "square and red.");
    node_append(svg, key.node);
    return svg;
}

DateList map_months(const Picture *picture)
{
    DateList months = {0};
    FOR_EACH (const Mark, mark, picture->marks) {
        if (months.count == 0 || mark->date > months.at[months.count - 1])
            LIST_PUSH(picture->arena, &months, mark->date);
    }
    return months;
}
