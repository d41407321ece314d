/* The little geometry that a plan needs. */
#ifndef TABLETOP_SCENARIO_FIGURE_H
#define TABLETOP_SCENARIO_FIGURE_H

#include "tabletop/scenario/plan.h"

typedef struct {
    double left, top, right, bottom;
} Extent;

double point_distance(PlanPoint a, PlanPoint b);

/* A share of the way from one to the other, and then so many inches to the right of it. */
PlanPoint point_along(PlanPoint from, PlanPoint to, double share, double aside);

/* A step of one inch out towards an edge. */
PlanPoint edge_outwards(Edge edge);

Figure figure_of(Arena *arena, const PlanPoint *points, int count);
#define FIGURE(arena, ...)                                                                         \
    figure_of((arena), (const PlanPoint[]){__VA_ARGS__},                                           \
              COUNT_OF(((const PlanPoint[]){__VA_ARGS__})))

Figure figure_box(Arena *arena, PlanPoint middle, double width, double depth);

/* A rough oval, which is always the same about the same middle. */
Figure figure_blob(Arena *arena, PlanPoint middle, double width, double depth);

/* A fort's outline, with a bastion at each corner. */
Figure figure_bastions(Arena *arena, PlanPoint middle, double width, double depth);

Extent figure_extent(Figure figure);
PlanPoint figure_middle(Figure figure);
double figure_length(Figure line);
bool figure_holds(Figure outline, PlanPoint point);

/* From a point to the nearest part of a line. */
double figure_distance(Figure line, PlanPoint point);

/* Where two lines first cross. */
bool figure_crossing(Figure a, Figure b, PlanPoint *at);

#endif
