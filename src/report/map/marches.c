/* The arrows of the marches and voyages that the viewer's forces have been ordered on, of
 * report/map/scene.h. */
#include "report/map/scene.h"

#include <math.h>

#include "intel/prospect.h"
#include "report/map/glyphs.h"
#include "rules/route.h"

typedef struct {
    const Force *force;
    const Place *to;
    Forecast forecast;
} March;

static bool plan_march(const NameResolver *resolver, const Order *order, March *march)
{
    const Picture *picture = resolver->picture;
    if (!verb_is_march(order->verb))
        return false;
    march->force = picture_find(picture, RECORD_FORCE, order->subject);
    march->to = picture_find(picture, RECORD_PLACE, order->object);
    if (march->force == NULL || march->to == NULL)
        return false;
    const Journey journey = prospect_journey(resolver, march->force, order->verb, march->to);
    march->forecast = forecast_arrival(picture->arena, &journey, march->force, march->to);
    return march->forecast.arrives != NO_DATE && march->forecast.route.links.count > 0;
}

/* Half-way along the last leg, clear of the symbols at its ends. */
static void pin_head(Arena *arena, PinList *pins, Side side, Point from, Point to)
{
    Pin *pin = NEW(arena, Pin);
    pin->at = (Point){(from.x + to.x) / 2, (from.y + to.y) / 2};
    pin->glyph.node = node_new(arena, "g");
    node_set(glyph_arrowhead(pin->glyph.node, side), "transform", "rotate(%.0f) translate(7)",
             atan2(to.y - from.y, to.x - from.x) * 180 / M_PI);
    LIST_PUSH(arena, pins, pin);
}

/* From its end backwards, since a force on the road may be about to turn back. */
static void draw_march(Node *parent, const Canvas *canvas, PinList *pins, const March *march)
{
    Arena *arena = parent->arena;
    const Route *route = &march->forecast.route;
    const Side side = march->force->side;
    const Place *place = march->to;
    pin_head(arena, pins, side,
             geography_point(link_other_end(route->links.at[route->links.count - 1], place)),
             geography_point(place));

    Buffer path = {.arena = arena};
    svg_trace(&path, 'M', geography_point(place));
    for (int i = route->links.count - 1; i >= 0; i--) {
        place = link_other_end(route->links.at[i], place);
        svg_trace(&path, 'L', geography_point(place));
    }
    Node *line = canvas_stroke(canvas, svg_path(parent, buffer_text(&path)), march_pen(side));
    node_set(line, "data-march", "%s", march->force->key);
    node_add_text(line, "title", "%s, due at %s in %s.", march->force->name, march->to->name,
                  date_name(arena, march->forecast.arrives));
}

void marches_draw(Node *parent, const Picture *picture, const Canvas *canvas, PinList *pins)
{
    const NameResolver resolver = resolver_of(picture);
    FOR_EACH (const Order, order, picture->orders) {
        March march;
        if (plan_march(&resolver, order, &march))
            draw_march(parent, canvas, pins, &march);
    }
}
