/* The steps from rated units to an army on the table, which each rule set's array.c puts
 * together in its own way. */
#ifndef TABLETOP_ARMY_ARRAY_H
#define TABLETOP_ARMY_ARRAY_H

#include "tabletop/army/layout.h"

/* Rounds each unit's men to figures, stands and pieces by its basing. */
void array_count_figures(const Layout *layout, LayoutSide *side);

/* The units that the roster puts in one formation, or in none. A remnant goes with its host. */
typedef struct {
    const char *name; /* may be "" */
    IndexList units;
} Grouping;
typedef LIST(Grouping) GroupingList;

GroupingList array_groupings(Arena *arena, const LayoutSide *side);

/* Each gives the new formation's index. The second is for one of several that a grouping is divided
 * into, and numbers it: "Second Brigade", or "Left Wing, Second Brigade". */
int array_add_formation(Arena *arena, LayoutSide *side, const char *name);
int array_add_numbered(Arena *arena, LayoutSide *side, const Grouping *grouping, const char *noun);
void array_assign(Arena *arena, LayoutSide *side, int unit, int formation);

/* Puts every unit in a formation, keeping each regiment's pieces together. `brigade_of` gives
 * the pieces in a brigade of such units; if NULL, the mapping's number serves for all. */
void array_brigade(Arena *arena, const Layout *layout, LayoutSide *side,
                   int (*brigade_of)(const LayoutUnit *unit));

/* Divides each unit evenly into its pieces, formation by formation. */
void array_cut_pieces(Arena *arena, LayoutSide *side);

/* "First Division". Past twelve, "13th Division". */
const char *array_numbered(Arena *arena, int number, const char *noun);

/* Posts the commander and, down to `lowest`, an officer for each division and formation. The
 * roster's leaders go to their own formations first, then to the highest posts that are free. */
void array_post_officers(Arena *arena, const Layout *layout, LayoutSide *side, Post lowest);

#endif
