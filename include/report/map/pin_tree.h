/* Finds the pins that might touch a given one, so that a crowded map need not try every pair. */
#ifndef REPORT_MAP_PIN_TREE_H
#define REPORT_MAP_PIN_TREE_H

#include "report/map/pins.h"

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
