/* The inks, lettering and few shapes that the map and the charts are drawn with. */
#ifndef REPORT_CHARTS_SVG_H
#define REPORT_CHARTS_SVG_H

#include "base/buffer.h"
#include "base/markup.h"
#include "model/terms.h"

#define INK "#33291c"
#define INK_FAINT "#6f6048"
#define INK_RULE "#d9cdb0"
#define INK_WATER "#3f6672"
#define INK_PAPER "#f7f0dc"

typedef struct {
    double x, y;
} Point;

/* y runs downwards. */
typedef struct {
    double left, top, right, bottom;
} Box;

static inline double box_width(Box box)
{
    return box.right - box.left;
}

static inline double box_height(Box box)
{
    return box.bottom - box.top;
}

static inline Point box_middle(Box box)
{
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline Box box_around(Point middle, double width, double height)
{
    return (Box){middle.x - width / 2, middle.y - height / 2, middle.x + width / 2,
                 middle.y + height / 2};
}

static inline bool box_holds(Box box, Point point)
{
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

const char *svg_side_ink(Side side);

/* An <svg> that shows `view` at this many pixels across. `title` is read out in its place. */
Node *svg_new(Arena *arena, const char *selector, Box view, int width, const char *title);

/* "left top width height", as a viewBox is written. */
const char *svg_box_text(Arena *arena, Box box);

/* Each of these returns the node that it sets or adds. */
Node *svg_set_number(Node *node, const char *name, double number);
Node *svg_fill(Node *node, const char *ink);
Node *svg_stroke(Node *node, const char *ink, double width);
Node *svg_move(Node *node, Point to);
Node *svg_group_at(Node *parent, Point at);
Node *svg_path(Node *parent, const char *data);
Node *svg_rect(Node *parent, Box box);
Node *svg_circle(Node *parent, Point middle, double radius);

/* `at` is on the baseline, and `anchor` is "start", "middle" or "end". */
Node *svg_text(Node *parent, Point at, const char *anchor, double size, const char *text);

/* A guess on the wide side, since the reader's typeface is not known. */
double svg_text_width(const char *text, double size);

/* Adds a command such as 'M' or 'L' and its point to a path's data. */
void svg_trace(Buffer *path, char command, Point point);

#endif
