/* Fits symbols and names onto the map. A pin keeps its size in pixels whatever the zoom, so two
 * that collide come apart as the map grows. Each pin is given the side of its point where it
 * fits best, and the least zoom from which it never again touches one that matters more. */
#ifndef REPORT_MAP_PINS_H
#define REPORT_MAP_PINS_H

#include "report/map/geography.h"

/* Where a pin likes to stand. */
typedef enum {
    STAND_ON,
    STAND_NEAR,
    STAND_BESIDE,
    STAND_ABOVE,
    STAND_BELOW,
    STAND_AROUND
} Standing;

/* A picture in pixels, centred on its origin. */
typedef struct {
    Node *node;
    double width, height;
} Glyph;

typedef struct Pin Pin;
struct Pin {
    Point at;
    Glyph glyph;
    Standing standing;
    int weight;        /* the heavier is placed first, and shows sooner */
    const Pin *symbol; /* what it stands next to, and never shows without; may be NULL */
    bool constant;     /* on a map that zooms, it shows at every zoom, and without its symbol */
    double zoom_min;   /* on such a map, it shows no sooner */

    /* Found by pins_arrange. */
    int rank; /* in the sorted list */
    Box box;  /* in pixels from `at` */
    double zoom;
};

typedef LIST(Pin *) PinList;

/* Sorts them by weight, keeping the order of equals. A pin must not come before its symbol. */
void pins_arrange(Arena *arena, PinList *pins, const Canvas *canvas);

void pins_draw(Node *parent, const PinList *pins, const Canvas *canvas);

/* Finds the pins that might touch a given one, so that a crowded map need not try every pair. */

/* A k-d tree kept in an array: the middle pin of each stretch divides the rest of it, across and
 * down by turns. */
typedef struct {
    Pin **at;
    int count;
    Point reach; /* in pixels: no pin's box will stand further than this from its point */
} PinTree;

/* Good until a pin's point moves. */
PinTree pin_tree_new(Arena *arena, const PinList *pins, Point reach);

/* A box that a pin might take, and what has been found about it so far. */
typedef struct Probe Probe;
struct Probe {
    void (*meet)(Probe *probe, const Pin *other);
    const Pin *pin;
    Box box;
    double zoom; /* `meet` may raise it, which narrows the search */
    int count;
};

/* Has the probe meet, among others, every pin that its box touches beyond its zoom. */
void pin_tree_probe(const PinTree *tree, Probe *probe);

#endif
