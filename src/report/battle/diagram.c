/* The field of an unattended fight, from above and to scale, of report/battle/battle.h. */
#include "report/battle/battle.h"

#include <math.h>

enum { PIXELS = 860 };

typedef struct {
    const Game *game;
    Node *svg;
    Box view;
    double pixel; /* in the field's own measure */
} Sketch;

/* Those who left the table this turn are still drawn. */
static bool is_shown(const Body *body)
{
    return body_is_on_table(body) || (body->state >= BODY_ROUTED && body->hit > 0);
}

Box diagram_view(const Game *game, Scenes scenes)
{
    const double line = ground_line(game);
    Box view = {-line, -line, line, 0};
    FOR_ITEMS (const Bodies, scene, scenes) {
        FOR_ITEMS (const Body, body, *scene) {
            if (is_shown(body))
                view = (Box){fmin(view.left, body->x - body->width), fmin(view.top, -body->y),
                             fmax(view.right, body->x + body->width), fmax(view.bottom, -body->y)};
        }
    }
    const double width = fmax(box_width(view), 1.8 * box_height(view));
    return box_around(box_middle(view), 1.04 * width, box_height(view) + 0.13 * width);
}

static void add_label(const Sketch *sketch, Point at, const char *anchor, const char *text)
{
    svg_fill(svg_text(sketch->svg, at, anchor, 13 * sketch->pixel, text), INK_FAINT);
}

static void draw_ground(const Sketch *sketch)
{
    const Roster *roster = sketch->game->layout->roster;
    const Box view = sketch->view;
    const double left = view.left + 8 * sketch->pixel;
    svg_fill(svg_rect(sketch->svg, view), INK_PAPER);
    if (roster->terrain != TERRAIN_OPEN) {
        const Box cover = {view.left, view.top, view.right, -ground_edge(sketch->game)};
        svg_fill(svg_rect(sketch->svg, cover),
                 roster->terrain == TERRAIN_WOODS ? "#d5dfb9" : "#e6d8c3");
        add_label(sketch, (Point){left, view.top + 18 * sketch->pixel}, "start",
                  word_of(&terrain_words, (int)roster->terrain));
    }
    if (roster->works != WORKS_NONE) {
        const double y = -ground_line(sketch->game);
        const double thickness = (roster->works == WORKS_FORT ? 4 : 2) * sketch->pixel;
        svg_fill(svg_rect(sketch->svg,
                          (Box){view.left, y - thickness / 2, view.right, y + thickness / 2}),
                 INK_FAINT);
        add_label(sketch, (Point){left, y - 5 * sketch->pixel}, "start",
                  roster->works == WORKS_FORT ? "fort" : "works");
    }
}

static void draw_key(const Sketch *sketch)
{
    const Game *game = sketch->game;
    Arena *arena = sketch->svg->arena;
    const double pixel = sketch->pixel;
    const Point at = {sketch->view.left + 8 * pixel, sketch->view.bottom - 8 * pixel};
    const int length = divide_up(game->limits->gap, 2);
    svg_rect(sketch->svg, (Box){at.x, at.y - 2 * pixel, at.x + TENTHS * length, at.y});
    add_label(sketch, (Point){at.x, at.y - 6 * pixel}, "start",
              text_format(arena, "%d %s", length, game->book->measure));
    add_label(sketch, (Point){sketch->view.right - 8 * pixel, at.y}, "end",
              text_format(arena,
                          "%s solid, %s open. Slash: horse. Dot: guns. Pale: asleep or just gone.",
                          game->names[game->attacker], game->names[game->defender]));
}

/* A block lies behind its front, and shrinks with its losses. */
static void draw_body(const Sketch *sketch, const Body *body)
{
    const bool attacks = body->side == sketch->game->attacker;
    const double pixel = sketch->pixel;
    const double width =
        fmax((double)body->width * max_int(body->figures, 1) / body->piece->figures, 4 * pixel);
    const double back = (attacks ? 1 : -1) * pixel;
    const Box box = box_around((Point){body->x, -body->y + 6 * back}, width, 9 * pixel);
    const char *ink = svg_side_ink(body->side);
    const char *mark = attacks ? "#fff" : ink;

    Node *group = node_add(sketch->svg, "g");
    node_add_text(group, "title", "%s: %d of %d, %s", body->name, body->figures,
                  body->piece->figures, word_of(&body_state_words, (int)body->state));
    if (body->state != BODY_READY)
        node_set(group, "opacity", "0.35");
    svg_stroke(svg_fill(svg_rect(group, box), attacks ? ink : "#fff"), ink, 1.2 * pixel);
    if (body_is(body, ARM_ARTILLERY))
        svg_fill(svg_circle(group, box_middle(box), 2.5 * pixel), mark);
    if (body_is(body, ARM_CAVALRY)) {
        Buffer slash = {.arena = group->arena};
        svg_trace(&slash, 'M', (Point){box.left, box.bottom});
        svg_trace(&slash, 'L', (Point){box.right, box.top});
        svg_stroke(svg_path(group, buffer_text(&slash)), mark, 1.2 * pixel);
    }
    if (body->state == BODY_READY && svg_text_width(body->piece->tag, 11 * pixel) < body->width)
        svg_fill(svg_text(group, (Point){body->x, -body->y + 18 * back + 4 * pixel}, "middle",
                          11 * pixel, body->piece->tag),
                 ink);
}

Node *diagram_draw(Arena *arena, const Game *game, Bodies scene, Box view, const char *title)
{
    const Sketch sketch = {game, svg_new(arena, "svg.diagram", view, PIXELS, title), view,
                           box_width(view) / PIXELS};
    draw_ground(&sketch);
    draw_key(&sketch);
    FOR_ITEMS (const Body, body, scene) {
        if (is_shown(body))
            draw_body(&sketch, body);
    }
    return sketch.svg;
}
