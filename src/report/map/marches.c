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
    Route route;
    Date arrives; /* NO_DATE if no month can be named */
} March;

static bool plan_march(const NameResolver *resolver, const Force *force, const Prospect *prospect,
                       March *march)
{
    if (prospect == NULL || prospect->goal == NULL)
        return false;
    const Journey journey =
        prospect_journey(resolver, force, prospect->order.verb, prospect->goal, prospect);
    const Route route = forecast_arrival(resolver->arena, &journey, force, prospect->goal).route;
    *march = (March){force, prospect->goal, route, prospect->arrives};
    return route.links.count > 0;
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
    const Route *route = &march->route;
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
    if (march->arrives == NO_DATE)
        node_add_text(line, "title", "%s, bound for %s.", march->force->name, march->to->name);
    else
        node_add_text(line, "title", "%s, due at %s in %s.", march->force->name, march->to->name,
                      date_name(arena, march->arrives));
}

void marches_draw(Node *parent, const Picture *picture, const Canvas *canvas, PinList *pins)
{
    const NameResolver resolver = resolver_of(picture);
    const Outlook outlook = outlook_of(picture);
    FOR_EACH (const Force, force, picture->forces) {
        March march;
        if (plan_march(&resolver, force, outlook_find(&outlook, force->key), &march))
            draw_march(parent, canvas, pins, &march);
    }
}
