#include "report/map/pins.h"

#include <math.h>
#include <stdlib.h>

/* The zoom of a pin that no zoom frees, such as the second of two places on one spot. */
#define NEVER 1e6

/* From this zoom, the few pixels that a symbol may be moved are only a mile or two. */
#define SPREAD_ZOOM 2.5

enum { SLOTS_MAX = 9, SPREAD_ROUNDS = 12 };

/* The ways from its point that a pin tries, best first. */
static const struct {
    int count;
    Point toward[SLOTS_MAX];
} slots[] = {
    [STAND_ON] = {1, {{0, 0}}},
    [STAND_NEAR] = {5, {{0, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}}},
    [STAND_BESIDE] = {8, {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}},
    [STAND_ABOVE] = {8, {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}},
    [STAND_BELOW] = {8, {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}},
    [STAND_AROUND] =
        {9, {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}},
};

/* Along one axis: the zoom from which two spans stay apart, when the second's point lies
 * `distance` beyond the first's. */
static double spans_part(double distance, double low, double high, double other_low,
                         double other_high)
{
    if (distance > 0)
        return (high - other_low) / distance;
    if (distance < 0)
        return (low - other_high) / distance;
    return high <= other_low || other_high <= low ? 0 : NEVER;
}

static double boxes_part(Point at, Box box, const Pin *other)
{
    const double across =
        spans_part(other->at.x - at.x, box.left, box.right, other->box.left, other->box.right);
    const double down =
        spans_part(other->at.y - at.y, box.top, box.bottom, other->box.top, other->box.bottom);
    return across < down ? across : down;
}

static Box box_toward(const Pin *pin, Point way)
{
    const Glyph around = pin->symbol != NULL ? pin->symbol->glyph : (Glyph){0};
    const Point middle = {way.x * ((around.width + pin->glyph.width) / 2 + 0.5),
                          way.y * ((around.height + pin->glyph.height) / 2 + 0.5)};
    return box_around(middle, pin->glyph.width, pin->glyph.height);
}

static void give_way(Probe *probe, const Pin *other)
{
    if (other->rank >= probe->pin->rank)
        return;
    const double parting = boxes_part(probe->pin->at, probe->box, other);
    if (parting > probe->zoom && parting > other->zoom)
        probe->zoom = parting;
}

static double least_zoom(const PinTree *tree, const Pin *pin, Box box)
{
    Probe probe = {give_way, pin, box, pin->symbol != NULL ? pin->symbol->zoom : 0};
    pin_tree_probe(tree, &probe);
    return fmin(probe.zoom, NEVER);
}

static void count_if_covered(Probe *probe, const Pin *other)
{
    probe->count += other->rank > probe->pin->rank && other->standing == STAND_ON &&
                    boxes_part(probe->pin->at, probe->box, other) > probe->zoom;
}

/* The symbols, yet to be placed, that this box would hide. */
static int symbols_covered(const PinTree *tree, const Pin *pin, Box box, double zoom)
{
    Probe probe = {count_if_covered, pin, box, zoom};
    pin_tree_probe(tree, &probe);
    return probe.count;
}

static bool is_in_view(const Canvas *canvas, Point at, Box box)
{
    const double pixel = 1 / canvas->zoom;
    return box_holds(canvas->view, (Point){at.x + box.left * pixel, at.y + box.top * pixel}) &&
           box_holds(canvas->view, (Point){at.x + box.right * pixel, at.y + box.bottom * pixel});
}

/* Showing in the present view comes first, then hiding little, then the pin's own liking. */
static void place_pin(const PinTree *tree, Pin *pin, const Canvas *canvas)
{
    double best = INFINITY;
    for (int slot = 0; slot < slots[pin->standing].count && best > canvas->zoom; slot++) {
        const Box box = box_toward(pin, slots[pin->standing].toward[slot]);
        const double zoom = least_zoom(tree, pin, box);
        const double shown = fmax(zoom, canvas->zoom);
        const double cost = shown * (1 + 0.3 * symbols_covered(tree, pin, box, shown)) *
                            (zoom > canvas->zoom ? 4 : 1) *
                            (is_in_view(canvas, pin->at, box) ? 1 : 4);
        if (cost < best) {
            best = cost;
            pin->box = box;
            pin->zoom = zoom;
        }
    }
    if (canvas->zoomable)
        pin->zoom = pin->constant ? 0 : fmax(pin->zoom, pin->zoom_min);
}

static int heavier_first(const void *left, const void *right)
{
    const Pin *a = *(Pin *const *)left;
    const Pin *b = *(Pin *const *)right;
    return a->weight != b->weight ? (a->weight < b->weight) - (a->weight > b->weight)
                                  : a->rank - b->rank;
}

static void give_ranks(const PinList *pins)
{
    for (int i = 0; i < pins->count; i++)
        pins->at[i]->rank = i;
}

static void sort_by_weight(PinList *pins)
{
    give_ranks(pins);
    if (pins->count > 1)
        qsort((void *)pins->at, (size_t)pins->count, sizeof(Pin *), heavier_first);
    give_ranks(pins);
}

static Point furthest_reach(const PinList *pins)
{
    Point reach = {0, 0};
    FOR_ITEMS (Pin *const, pin, *pins) {
        const Box box = box_toward(*pin, (Point){1, 1});
        reach = (Point){fmax(reach.x, box.right), fmax(reach.y, box.bottom)};
    }
    return reach;
}

/* Moves two symbols that touch a pixel further apart, each straight away from the other. */
static void ease_apart(Pin *a, Pin *b, double zoom)
{
    if (boxes_part(a->at, a->box, b) <= zoom)
        return;
    const Point way = {b->at.x - a->at.x, b->at.y - a->at.y};
    const double length = hypot(way.x, way.y) * zoom;
    if (length > 0) {
        a->at = (Point){a->at.x - way.x / length, a->at.y - way.y / length};
        b->at = (Point){b->at.x + way.x / length, b->at.y + way.y / length};
    }
}

/* Towns face each other across a river a mile wide. Where the reader cannot zoom in, it is better
 * to draw them a little out of place than to leave one out. */
static void spread_symbols(const PinList *pins, double zoom)
{
    for (int round = 0; round < SPREAD_ROUNDS; round++) {
        for (int i = 0; i < pins->count; i++) {
            for (int j = 0; j < i && pins->at[i]->standing == STAND_ON; j++) {
                if (pins->at[j]->standing == STAND_ON)
                    ease_apart(pins->at[i], pins->at[j], zoom);
            }
        }
    }
    FOR_ITEMS (Pin *const, pin, *pins)
        (*pin)->at = (*pin)->symbol != NULL ? (*pin)->symbol->at : (*pin)->at;
}

void pins_arrange(Arena *arena, PinList *pins, const Canvas *canvas)
{
    sort_by_weight(pins);
    for (int i = 0; i < pins->count; i++)
        pins->at[i]->box = box_toward(pins->at[i], (Point){0, 0});
    if (!canvas->zoomable && canvas->zoom >= SPREAD_ZOOM)
        spread_symbols(pins, canvas->zoom);
    const PinTree tree = pin_tree_new(arena, pins, furthest_reach(pins));
    FOR_ITEMS (Pin *const, pin, *pins)
        place_pin(&tree, *pin, canvas);
}

static void draw_pin(Node *parent, const Pin *pin, const Canvas *canvas)
{
    Node *group = node_add(parent, pin->constant ? "g.pin.own" : "g.pin");
    node_set(group, "transform", "translate(%.2f %.2f) scale(%.4g)", pin->at.x, pin->at.y,
             1 / canvas->zoom);
    if (canvas->zoomable) {
        svg_set_number(group, "data-x", pin->at.x);
        svg_set_number(group, "data-y", pin->at.y);
        node_set(group, "data-zoom", "%.3f", pin->zoom);
    }
    if (pin->zoom > canvas->zoom)
        node_set(group, "display", "none");
    if (pin->standing != STAND_ON)
        svg_move(pin->glyph.node, box_middle(pin->box));
    node_append(group, pin->glyph.node);
}

static bool shows(const Canvas *canvas, const Pin *pin)
{
    return pin->zoom <= canvas->zoom && is_in_view(canvas, pin->at, pin->box);
}

void pins_draw(Node *parent, const PinList *pins, const Canvas *canvas)
{
    for (int i = pins->count - 1; i >= 0; i--) {
        const Pin *pin = pins->at[i];
        if (canvas->zoomable ||
            (shows(canvas, pin) && (pin->symbol == NULL || shows(canvas, pin->symbol))))
            draw_pin(parent, pin, canvas);
    }
}
