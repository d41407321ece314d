/* The ground under the map: its projection, and the coasts, lakes, rivers and border.
 *
 * A unit of the map is a hundredth of a degree of latitude. Each line of the outlines in
 * src/report/assets is a longitude and a latitude in hundredths of a degree, and then the steps
 * from each point to the next. */
#ifndef REPORT_MAP_GEOGRAPHY_H
#define REPORT_MAP_GEOGRAPHY_H

#include "model/map.h"
#include "report/charts/svg.h"

#define MILES_PER_UNIT 0.691

/* What is being drawn on. */
typedef struct {
    Box view;
    double zoom; /* pixels to a unit */
    bool zoomable;
    const char *coast_url; /* where a browser finds geography_coast; NULL to draw it in place */
} Canvas;

/* In pixels. A `dash` of 0 is a solid line. */
typedef struct {
    const char *ink;
    double width, dash, gap;
} Plotter;

/* Strokes a shape that is drawn in the map's units, with a line that no zoom thickens. */
Node *canvas_stroke(const Canvas *canvas, Node *shape, Plotter plotter);

Point geography_point(const Place *place);

/* In degrees clockwise from north. */
int geography_bearing(const Place *from, const Place *to);

/* The bearing to a river, or to a lake or the sea. False, and it is left alone, if none is near. */
bool geography_find_river(Arena *arena, const Place *place, int *bearing);
bool geography_find_open_water(Arena *arena, const Place *place, int *bearing);

/* So many percent of the way from one place to another. */
Point geography_between(const Place *from, const Place *to, int percent);

/* The sea goes first, and the land over it: what is drawn between shows only on the water. */
void geography_draw_sea(Node *parent, const Canvas *canvas);
void geography_draw_land(Node *parent, const Canvas *canvas);

/* The land of every zoomable map, as an SVG of its own. */
Node *geography_coast(Arena *arena);

/* A sea or a great lake, and where its name goes. */
typedef struct {
    const char *key;
    const char *name;
    Point at;
} Water;

typedef LIST(Water) WaterList;
WaterList geography_waters(Arena *arena);

extern const Plotter border_pen;

#endif
