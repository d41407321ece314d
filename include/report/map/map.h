/* The map of the war as SVG, showing what one viewer knows. It is styled by presentation
 * attributes alone, so it stands by itself and under any content security policy.
 *
 * A script may rely on these hooks:
 *
 *  - svg.map: `viewBox` is the view, and `data-bounds` the box that holds every place.
 *  - .pin keeps its size on the screen. With `zoom` pixels to a unit of the viewBox, set
 *    `transform` to "translate(X Y) scale(1/zoom)" from `data-x` and `data-y`, and `display` to
 *    "none" while zoom < `data-zoom`. Then no two overlap, unless one is a .pin.own.
 *  - .pin.own holds the viewer's forces, and always shows.
 *  - [data-place] is the key of the place that a symbol, name or counter stands at.
 *  - [data-force] is that of a counter's force. A garrison's has none.
 *  - [data-battle], [data-lake] and [data-tribe] are keys too.
 *  - g.overlay is empty, and under the pins: for a script to draw in. */
#ifndef REPORT_MAP_MAP_H
#define REPORT_MAP_MAP_H

#include "base/doc.h"
#include "base/markup.h"
#include "intel/picture.h"

/* The logs that an earlier month is drawn from. The present needs none. */
#define MAP_LOGS KIND_BIT(RECORD_MARK)

/* A zeroed view is the whole theatre as it is now. */
typedef struct {
    const Place *around; /* in the middle, and ringed */
    bool unringed;
    int miles;             /* from side to side, with `around`; 0 for 120 */
    Date month;            /* as that month ended: one of map_months */
    int width;             /* in the pixels that lettering is sized for; 0 for 1000 */
    bool zoomable;         /* also holds what is out of view or too crowded to show yet */
    bool with_key;         /* explains the symbols below the map; not for a zoomable one */
    const char *coast_url; /* for a zoomable one: see geography_coast. May be NULL */
} MapView;

Node *map_draw(const Picture *picture, MapView view);

/* The key by itself, laid out for this many pixels. */
Node *map_key(Arena *arena, int width);

/* The months that can be replayed, in order. */
typedef LIST(Date) DateList;
DateList map_months(const Picture *picture);

/* Where the war is, as far as the viewer knows: the parts of the map that deserve a closer view.
 * Adds the map of the whole theatre, and a close view of each of the busiest fronts. */
void report_fronts(Doc *doc, const Picture *picture);

#endif
