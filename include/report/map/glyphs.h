/* The map's symbols, which its key shares. Shape says what colour says: whatever is American is
 * round, and whatever is British is square. */
#ifndef REPORT_MAP_GLYPHS_H
#define REPORT_MAP_GLYPHS_H

#include "report/map/pins.h"

typedef enum { CLASH_NONE, CLASH_PAST, CLASH_PENDING } Clash;

typedef struct {
    PlaceKind kind;
    Side holder;
    bool tribal;
    bool fort;
    bool besieged;
    bool ringed;
    Clash clash;
} Emblem;

Glyph glyph_place(Arena *arena, Emblem emblem);

typedef enum { COUNTER_FORCE, COUNTER_GARRISON, COUNTER_SIGHTING } Counter;
Glyph glyph_counter(Arena *arena, Counter counter, Side side, const char *text);

/* A shipyard, with the guns on its stocks if there are any. */
Glyph glyph_yard(Arena *arena, Side side, int guns);

typedef enum {
    LETTERING_POST,
    LETTERING_TOWN,
    LETTERING_CITY,
    LETTERING_TRIBE,
    LETTERING_WATER,
    LETTERING_NOTE,
} Lettering;

/* `ink` may be NULL for the lettering's own. */
Glyph glyph_name(Arena *arena, Lettering lettering, const char *ink, const char *text);

/* One glyph made of two. The first may be a zeroed one, to start a column with. */
Glyph glyph_over(Glyph upper, Glyph lower);
Glyph glyph_beside(Glyph left, Glyph right);

/* The head of a march's arrow, with its point at the origin. */
Node *glyph_arrowhead(Node *parent, Side side);

Plotter link_pen(LinkKind kind);
Plotter march_pen(Side side);

/* Tints and outlines a shape as a tribe's land. */
void tribal_land_paint(const Canvas *canvas, Node *shape, Side ally);

/* Gives it the attribute that the map's script knows it by, and words for the pointer. */
Glyph glyph_titled(Glyph glyph, const char *hook, const char *key, const char *title);

#endif
