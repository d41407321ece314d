/* The arrows of the marches and voyages that the viewer's forces have been ordered on, of
 * report/map/scene.h. */
#include "report/map/scene.h"

#include <math.h>

#include "intel/course.h"
#include "report/map/glyphs.h"
#include "rules/position.h"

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

static Point start_of(const Picture *picture, const Force *force, const Course *course)
{
    return force_is_on_road(&picture->rules->war, force)
               ? geography_between(force->place, link_other_end(force->link, force->place),
                                   survey_way(force))
               : geography_point(course->behind);
}

/* There is a head before the order's own place, and another before the last that it goes on to. */
static const char *trace(Arena *arena, PinList *pins, Side side, Point at, const Course *course)
{
    Buffer path = {.arena = arena};
    svg_trace(&path, 'M', at);
    for (int i = 0; i < course->stops.count; i++) {
        const Point next = geography_point(course->stops.at[i]);
        if (i + 1 == course->goal_stops || i + 1 == course->stops.count)
            pin_head(arena, pins, side, at, next);
        svg_trace(&path, 'L', next);
        at = next;
    }
    return buffer_text(&path);
}

static const char *march_words(Arena *arena, const Force *force, const Prospect *prospect,
                               const Course *course)
{
    const char *goal = prospect->goal->name;
    const char *last = course->stops.at[course->stops.count - 1]->name;
    const char *due =
        prospect->arrives == NO_DATE
            ? text_format(arena, "bound for %s", goal)
            : text_format(arena, "due at %s in %s", goal, date_name(arena, prospect->arrives));
    return TEXT_JOIN(arena, ", ", force->name, due,
                     course->stops.count > course->goal_stops
                         ? text_format(arena, "and going on to %s", last)
                         : "");
}

void marches_draw(Node *parent, const Picture *picture, const Canvas *canvas, PinList *pins)
{
    Arena *arena = parent->arena;
    const NameResolver resolver = resolver_of(picture);
    const Outlook outlook = outlook_of(picture);
    FOR_EACH (const Force, force, picture->forces) {
        const Prospect *prospect = outlook_find(&outlook, force->key);
        if (prospect == NULL || prospect->goal == NULL)
            continue;
        const Course course =
            course_of(&resolver, force, &prospect->order, prospect->goal, prospect);
        if (course.stops.count == 0)
            continue;
        const char *path =
            trace(arena, pins, force->side, start_of(picture, force, &course), &course);
        Node *line = canvas_stroke(canvas, svg_path(parent, path), march_pen(force->side));
        node_set(line, "data-march", "%s", force->key);
        node_add_text(line, "title", "%s.", march_words(arena, force, prospect, &course));
    }
}
