/* Finds the pins that might touch a given one, so that a crowded map need not try every pair, of
 * report/map/pins.h. */
#include "report/map/pins.h"

#include <math.h>
#include <stdlib.h>

static int by_x(const void *left, const void *right)
{
    const double a = (*(Pin *const *)left)->at.x;
    const double b = (*(Pin *const *)right)->at.x;
    return (a > b) - (a < b);
}

static int by_y(const void *left, const void *right)
{
    const double a = (*(Pin *const *)left)->at.y;
    const double b = (*(Pin *const *)right)->at.y;
    return (a > b) - (a < b);
}

static void divide(Pin **pins, int count, bool across)
{
    if (count < 2)
        return;
    qsort((void *)pins, (size_t)count, sizeof(Pin *), across ? by_x : by_y);
    divide(pins, count / 2, !across);
    divide(pins + count / 2 + 1, (count - 1) / 2, !across);
}

PinTree pin_tree_new(Arena *arena, const PinList *pins, Point reach)
{
    const size_t size = sizeof(Pin *) * (size_t)pins->count;
    const PinTree tree = {arena_copy(arena, (const void *)pins->at, size), pins->count, reach};
    divide(tree.at, tree.count, true);
    return tree;
}

typedef struct {
    Probe *probe;
    Point reach; /* of the probe's box and any other together */
} PinSearch;

/* The probe's own side comes first, since what it meets there may rule the other side out. */
static void search_among(const PinSearch *search, Pin *const *pins, int count, bool across)
{
    Probe *probe = search->probe;
    while (count > 0) {
        Pin *const *middle = pins + count / 2;
        const double beyond =
            across ? probe->pin->at.x - (*middle)->at.x : probe->pin->at.y - (*middle)->at.y;
        const int before = count / 2;
        const int after = count - before - 1;
        if (count > 1)
            search_among(search, beyond > 0 ? middle + 1 : pins, beyond > 0 ? after : before,
                         !across);
        if (fabs(beyond) * probe->zoom > (across ? search->reach.x : search->reach.y))
            return;
        probe->meet(probe, *middle);
        pins = beyond > 0 ? pins : middle + 1;
        count = beyond > 0 ? before : after;
        across = !across;
    }
}

void pin_tree_probe(const PinTree *tree, Probe *probe)
{
    const Box box = probe->box;
    const PinSearch search = {
        probe,
        {tree->reach.x + fmax(-box.left, box.right), tree->reach.y + fmax(-box.top, box.bottom)}};
    search_among(&search, tree->at, tree->count, true);
}
