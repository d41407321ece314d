#include "report/map/glyphs.h"

#include <math.h>

static const Point origin = {0, 0};

static Glyph square_glyph(Node *node, double radius)
{
    return (Glyph){node, 2 * radius, 2 * radius};
}

static Node *draw_holder(Node *parent, Emblem emblem, double radius)
{
    if (emblem.holder == SIDE_US)
        return svg_circle(parent, origin, radius);
    if (emblem.holder == SIDE_BRITISH)
        return svg_rect(parent, box_around(origin, 1.8 * radius, 1.8 * radius));
    return svg_path(parent, emblem.tribal ? "M0-4.5L4.5 3.5H-4.5Z" : "M0-4.5L4.5 0L0 4.5L-4.5 0Z");
}

static void draw_bastions(Node *parent, double radius)
{
    Node *star = svg_path(parent, "M-10-10L0-6.5L10-10L6.5 0L10 10L0 6.5L-10 10L-6.5 0Z");
    node_set(star, "transform", "scale(%.2f)", radius / 10);
    svg_stroke(svg_fill(star, INK_PAPER), INK, 9 / radius);
}

static void draw_swords(Node *parent, Clash clash)
{
    if (clash == CLASH_PENDING)
        svg_stroke(svg_fill(svg_circle(parent, origin, 13.5), "#f3d27a"), INK, 1);
    svg_stroke(svg_path(parent, "M-10-10L10 10M10-10L-10 10M4 10L10 4M-4 10L-10 4"), INK, 1.7);
}

Glyph glyph_place(Arena *arena, Emblem emblem)
{
    static const double radii[] = {[PLACE_POST] = 2.8, [PLACE_TOWN] = 3.8, [PLACE_CITY] = 5.2};
    const double radius = radii[emblem.kind];
    const bool circled = emblem.ringed || emblem.besieged || emblem.clash == CLASH_PENDING;
    const double reach = circled                      ? 14.5
                         : emblem.clash != CLASH_NONE ? 11
                                                      : radius + (emblem.fort ? 3.5 : 1.7);
    Node *node = node_new(arena, "g.place");

    /* Unseen, but something that a finger can hit. */
    node_set(svg_fill(svg_circle(node, origin, 11), "none"), "pointer-events", "all");
    if (emblem.clash != CLASH_NONE)
        draw_swords(node, emblem.clash);
    if (emblem.ringed)
        svg_stroke(svg_fill(svg_circle(node, origin, 13.5), "none"), INK, 1.5);
    if (emblem.besieged)
        node_set(svg_stroke(svg_fill(svg_circle(node, origin, 12), "none"), INK, 3.5),
                 "stroke-dasharray", "2 2.7");
    if (emblem.fort)
        draw_bastions(node, radius + 3);

    const bool held = emblem.holder != SIDE_NONE;
    Node *shape = draw_holder(node, emblem, radius);
    svg_stroke(svg_fill(shape, held ? svg_side_ink(emblem.holder) : INK_PAPER),
               held ? INK_PAPER : INK_FAINT, held ? 0.6 : 1.2);
    if (emblem.kind == PLACE_CITY)
        svg_fill(svg_circle(node, origin, 1.7), held ? INK_PAPER : INK);
    return square_glyph(node, reach);
}

Glyph glyph_counter(Arena *arena, Counter counter, Side side, const char *text)
{
    const double size = counter == COUNTER_FORCE ? 11.5 : 10.5;
    const Box box = box_around(origin, svg_text_width(text, size) + 9, size + 3);
    const char *ink = svg_side_ink(side);
    Node *node = node_new(arena, "g.counter");

    Node *plate = svg_stroke(svg_rect(node, box), ink, 1);
    svg_fill(plate, counter == COUNTER_FORCE ? ink : "#fffcf2");
    if (side == SIDE_US)
        svg_set_number(plate, "rx", box.bottom);
    Node *words = svg_text(node, (Point){0, 0.33 * size}, "middle", size, text);
    svg_fill(words, counter == COUNTER_FORCE ? "#fff" : ink);
    if (counter == COUNTER_SIGHTING) {
        node_set(plate, "stroke-dasharray", "3 2");
        node_set(words, "font-style", "italic");
    }
    return (Glyph){node, box_width(box) + 2, box_height(box) + 2};
}

Glyph glyph_yard(Arena *arena, Side side, int guns)
{
    Node *node = node_new(arena, "g.yard");
    svg_stroke(svg_path(node, "M0-5.5V5M-2.5-3H2.5M-4.5 1Q-4 5 0 5Q4 5 4.5 1"), svg_side_ink(side),
               1.3);
    const Glyph anchor = square_glyph(node, 6);
    if (guns == 0)
        return anchor;
    return glyph_beside(
        anchor, glyph_name(arena, LETTERING_NOTE, svg_side_ink(side), text_number(arena, guns)));
}

static const struct {
    const char *ink;
    double size;
    double spacing;
    bool italic, bold, haloed;
} letterings[] = {
    [LETTERING_POST] = {INK, 11, .haloed = true},
    [LETTERING_TOWN] = {INK, 12, .haloed = true},
    [LETTERING_CITY] = {INK, 13, .bold = true, .haloed = true},
    [LETTERING_TRIBE] = {INK_FAINT, 11, 1.2, .italic = true, .haloed = true},
    [LETTERING_WATER] = {INK_WATER, 12.5, 0.8, .italic = true},
    [LETTERING_NOTE] = {INK_FAINT, 10.5, .italic = true, .haloed = true},
};

Glyph glyph_name(Arena *arena, Lettering lettering, const char *ink, const char *text)
{
    const __typeof__(letterings[0]) *style = &letterings[lettering];
    Node *node = node_new(arena, "g.name");
    Node *words = svg_text(node, (Point){0, 0.3 * style->size}, "middle", style->size, text);
    svg_fill(words, ink != NULL ? ink : style->ink);
    if (style->italic)
        node_set(words, "font-style", "italic");
    if (style->bold)
        node_set(words, "font-weight", "bold");
    if (style->spacing > 0)
        svg_set_number(words, "letter-spacing", style->spacing);
    if (style->haloed)
        node_set(svg_stroke(words, INK_PAPER, 2.6), "paint-order", "stroke");
    const double width = svg_text_width(text, style->size) * (style->bold ? 1.08 : 1) +
                         style->spacing * text_width(text, strlen(text));
    return (Glyph){node, width + 2, style->size + 1.5};
}

static Node *group_pair(Glyph first, Point first_at, Glyph second, Point second_at)
{
    Node *pair = node_new(first.node->arena, "g");
    node_append(pair, svg_move(first.node, first_at));
    node_append(pair, svg_move(second.node, second_at));
    return pair;
}

Glyph glyph_over(Glyph upper, Glyph lower)
{
    if (upper.node == NULL)
        return lower;
    Node *pair =
        group_pair(upper, (Point){0, -lower.height / 2}, lower, (Point){0, upper.height / 2});
    return (Glyph){pair, fmax(upper.width, lower.width), upper.height + lower.height};
}

Glyph glyph_beside(Glyph left, Glyph right)
{
    Node *pair = group_pair(left, (Point){-right.width / 2, 0}, right, (Point){left.width / 2, 0});
    return (Glyph){pair, left.width + right.width, fmax(left.height, right.height)};
}

Node *glyph_arrowhead(Node *parent, Side side)
{
    return svg_fill(svg_path(parent, "M0 0L-13-6L-10 0L-13 6Z"), svg_side_ink(side));
}

Plotter link_pen(LinkKind kind)
{
    static const Plotter pens[LINK_KIND_COUNT] = {
        [LINK_ROAD] = {"#a8895a", 1.2},        [LINK_TRAIL] = {"#a8895a", 1, 4, 3},
        [LINK_RIVER] = {"#5f93a3", 1.1, 9, 2}, [LINK_LAKE] = {"#5f8794", 1, 1.5, 3},
        [LINK_SEA] = {"#5f8794", 1, 1.5, 3},
    };
    return pens[kind];
}

Plotter march_pen(Side side)
{
    return (Plotter){svg_side_ink(side), 2.8, 8, 3};
}

void tribal_land_paint(const Canvas *canvas, Node *shape, Side ally)
{
    const char *ink = ally == SIDE_NONE ? "#7d8a4e" : svg_side_ink(ally);
    node_set(svg_fill(shape, ink), "fill-opacity", "0.13");
    canvas_stroke(canvas, shape,
                  ally == SIDE_NONE ? (Plotter){ink, 0.7, 1, 3} : (Plotter){ink, 0.7});
}

Glyph glyph_titled(Glyph glyph, const char *hook, const char *key, const char *title)
{
    node_set(glyph.node, hook, "%s", key);
    node_add_text(glyph.node, "title", "%s", title);
    return glyph;
}
