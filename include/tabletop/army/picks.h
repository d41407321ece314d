/* The figures that a side takes out of the box. */
#ifndef TABLETOP_ARMY_PICKS_H
#define TABLETOP_ARMY_PICKS_H

#include "tabletop/army/layout.h"

/* All those that look alike and are based alike. */
typedef struct {
    Kind kind;
    Arm arm;
    const Basing *basing;
    int figures; /* in Pearson's Pass too these are models, and not boxes */
    int stands;
    int guns;
} Pick;
typedef LIST(Pick) PickList;

/* By arm and then by kind. Officers are not among them. */
PickList picks_of(Arena *arena, const Layout *layout, Side side);

/* "Militia infantry", "Warriors" */
const char *troops_name(Arena *arena, Kind kind, Arm arm);

#endif
