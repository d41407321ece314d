#include "report/charts/svg.h"

#include <math.h>

/* To the hundredth, which is finer than any pixel, and never "-0". */
static double rounded(double number)
{
    return round(number * 100) / 100 + 0.0;
}

const char *svg_side_ink(Side side)
{
    static const char *const inks[] = {"#1f4477", "#a52a22", INK_FAINT};
    return inks[side];
}

const char *svg_box_text(Arena *arena, Box box)
{
    return text_format(arena, "%.8g %.8g %.8g %.8g", rounded(box.left), rounded(box.top),
                       rounded(box_width(box)), rounded(box_height(box)));
}

Node *svg_new(Arena *arena, const char *selector, Box view, int width, const char *title)
{
    Node *svg = node_new(arena, selector);
    node_set(svg, "viewBox", "%s", svg_box_text(arena, view));
    node_set(svg, "width", "%d", width);
    svg_set_number(svg, "height", round(width * box_height(view) / box_width(view)));
    node_set(svg, "role", "img");
    node_set(svg, "aria-label", "%s", title);
    node_set(svg, "font-family", "Georgia, 'Times New Roman', 'Liberation Serif', serif");
    node_set(svg, "stroke-linejoin", "round");
    return svg_fill(svg, INK);
}

Node *svg_set_number(Node *node, const char *name, double number)
{
    return node_set(node, name, "%.8g", rounded(number));
}

Node *svg_fill(Node *node, const char *ink)
{
    return node_set(node, "fill", "%s", ink);
}

Node *svg_stroke(Node *node, const char *ink, double width)
{
    node_set(node, "stroke", "%s", ink);
    return node_set(node, "stroke-width", "%.3g", width);
}

Node *svg_move(Node *node, Point to)
{
    return node_set(node, "transform", "translate(%.8g %.8g)", rounded(to.x), rounded(to.y));
}

Node *svg_group_at(Node *parent, Point at)
{
    return svg_move(node_add(parent, "g"), at);
}

Node *svg_path(Node *parent, const char *data)
{
    return svg_fill(node_set(node_add(parent, "path"), "d", "%s", data), "none");
}

Node *svg_rect(Node *parent, Box box)
{
    Node *rect = node_add(parent, "rect");
    svg_set_number(rect, "x", box.left);
    svg_set_number(rect, "y", box.top);
    svg_set_number(rect, "width", box_width(box));
    return svg_set_number(rect, "height", box_height(box));
}

Node *svg_circle(Node *parent, Point middle, double radius)
{
    Node *circle = node_add(parent, "circle");
    svg_set_number(circle, "cx", middle.x);
    svg_set_number(circle, "cy", middle.y);
    return svg_set_number(circle, "r", radius);
}

Node *svg_text(Node *parent, Point at, const char *anchor, double size, const char *text)
{
    Node *node = node_add_text(parent, "text", "%s", text);
    svg_set_number(node, "x", at.x);
    svg_set_number(node, "y", at.y);
    node_set(node, "text-anchor", "%s", anchor);
    return svg_set_number(node, "font-size", size);
}

double svg_text_width(const char *text, double size)
{
    double ems = 0.5 * text_width(text, strlen(text));
    for (const char *at = text; *at != '\0'; at++) {
        if (strchr(" ,.'ijlt", *at) != NULL)
            ems -= 0.18;
        else if ((*at >= 'A' && *at <= 'Z') || *at == 'm' || *at == 'w')
            ems += 0.24;
        else
            ems += 0.04;
    }
    return ems * size;
}

void svg_trace(Buffer *path, char command, Point point)
{
    buffer_format(path, "%c%.8g %.8g", command, rounded(point.x), rounded(point.y));
}
