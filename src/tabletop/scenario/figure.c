#include "tabletop/scenario/figure.h"

#include <math.h>

double point_distance(PlanPoint a, PlanPoint b)
{
    return hypot(b.x - a.x, b.y - a.y);
}

PlanPoint point_along(PlanPoint from, PlanPoint to, double share, double aside)
{
    const double across = to.x - from.x;
    const double down = to.y - from.y;
    const double turn = aside / fmax(hypot(across, down), 1e-9);
    return (PlanPoint){from.x + across * share - down * turn,
                       from.y + down * share + across * turn};
}

PlanPoint edge_outwards(Edge edge)
{
    static const PlanPoint steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}};
    return steps[edge];
}

Figure figure_of(Arena *arena, const PlanPoint *points, int count)
{
    return (Figure){arena_copy(arena, points, sizeof *points * (size_t)count), count, count};
}

Figure figure_box(Arena *arena, PlanPoint middle, double width, double depth)
{
    const double left = middle.x - width / 2;
    const double top = middle.y - depth / 2;
    return FIGURE(arena, {left, top}, {left + width, top}, {left + width, top + depth},
                  {left, top + depth});
}

Figure figure_blob(Arena *arena, PlanPoint middle, double width, double depth)
{
    enum { CORNERS = 14 };
    const double phase = middle.x * 1.7 + middle.y * 2.3;
    Figure blob = {0};
    for (int i = 0; i < CORNERS; i++) {
        const double angle = 2 * M_PI * i / CORNERS;
        const double reach =
            0.47 + 0.04 * sin(2 * angle + phase) + 0.05 * sin(3 * angle + 2 * phase);
        LIST_PUSH(arena, &blob,
                  (PlanPoint){middle.x + width * reach * cos(angle),
                              middle.y + depth * reach * sin(angle)});
    }
    return blob;
}

Figure figure_bastions(Arena *arena, PlanPoint middle, double width, double depth)
{
    static const PlanPoint corner[] = {
        {0.2, -0.34}, {0.22, -0.44}, {0.5, -0.5}, {0.44, -0.22}, {0.34, -0.2}};
    Figure fort = {0};
    for (int quarter = 0; quarter < 4; quarter++) {
        for (int i = 0; i < COUNT_OF(corner); i++) {
            PlanPoint point = corner[i];
            for (int turn = 0; turn < quarter; turn++)
                point = (PlanPoint){-point.y, point.x};
            LIST_PUSH(arena, &fort,
                      (PlanPoint){middle.x + point.x * width, middle.y + point.y * depth});
        }
    }
    return fort;
}

Extent figure_extent(Figure figure)
{
    Extent extent = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    FOR_ITEMS (const PlanPoint, point, figure)
        extent = (Extent){fmin(extent.left, point->x), fmin(extent.top, point->y),
                          fmax(extent.right, point->x), fmax(extent.bottom, point->y)};
    return extent;
}

PlanPoint figure_middle(Figure figure)
{
    const Extent extent = figure_extent(figure);
    return (PlanPoint){(extent.left + extent.right) / 2, (extent.top + extent.bottom) / 2};
}

double figure_length(Figure line)
{
    double length = 0;
    for (int i = 1; i < line.count; i++)
        length += point_distance(line.at[i - 1], line.at[i]);
    return length;
}

bool figure_holds(Figure outline, PlanPoint point)
{
    bool inside = false;
    for (int i = 0; i < outline.count; i++) {
        const PlanPoint a = outline.at[i];
        const PlanPoint b = outline.at[(i + 1) % outline.count];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

double figure_distance(Figure line, PlanPoint point)
{
    double least = INFINITY;
    for (int i = 1; i < line.count; i++) {
        const PlanPoint a = line.at[i - 1];
        const PlanPoint b = line.at[i];
        const double length = fmax(point_distance(a, b), 1e-9);
        const double share =
            ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (length * length);
        least = fmin(least, point_distance(point, point_along(a, b, fmax(0, fmin(share, 1)), 0)));
    }
    return least;
}

/* Positive if the point is on one side of the line from a to b, and negative on the other. */
static double side_of(PlanPoint a, PlanPoint b, PlanPoint point)
{
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

bool figure_crossing(Figure a, Figure b, PlanPoint *at)
{
    for (const PlanPoint *p = a.at; p + 1 < LIST_END(a); p++) {
        for (const PlanPoint *q = b.at; q + 1 < LIST_END(b); q++) {
            const double before = side_of(q[0], q[1], p[0]);
            const double after = side_of(q[0], q[1], p[1]);
            if (before * after < 0 && side_of(p[0], p[1], q[0]) * side_of(p[0], p[1], q[1]) <= 0) {
                *at = point_along(p[0], p[1], before / (before - after), 0);
                return true;
            }
        }
    }
    return false;
}
