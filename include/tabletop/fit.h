/* Whether a battle suits a rule set, and the figures and table that a club has. */
#ifndef TABLETOP_FIT_H
#define TABLETOP_FIT_H

#include "tabletop/army/layout.h"

enum { PLENTY = -1 };

/* Foot and horse are counted in figures, and artillery in model guns with their crews. */
typedef struct {
    int owned[SIDE_COUNT][ARM_COUNT]; /* or PLENTY */
    int table_width;                  /* in inches, the longer edge; or PLENTY */
    int table_depth;
} Club;

Club club_with_plenty(void);

typedef enum { SIZE_GOOD, SIZE_TOO_SMALL, SIZE_TOO_BIG, SIZE_ONE_SIDED } GameSize;

typedef struct {
    const Layout *layout;
    int needed[SIDE_COUNT][ARM_COUNT];
    int frontage; /* of the wider side, in inches */
    GameSize size;
    TextList shortages; /* "12 British foot" */
    int misfit;         /* 0 where everything suits at the rule set's own scale */
} Fit;

Fit fit_judge(Arena *arena, const Layout *layout, const Club *club);

/* At the one scale for both sides that suits best. */
Fit fit_search(Arena *arena, const Roster *roster, const Mapping *mapping, const Club *club);

static inline bool fit_suits(const Fit *fit)
{
    return fit->size == SIZE_GOOD && fit->shortages.count == 0;
}

/* The options that ask for this layout: "--rules chapultepec --scale 60". `rules` is what to
 * call them, or NULL for the set's own word. */
const char *fit_options(Arena *arena, const Layout *layout, const char *rules);

/* Says that a battle is too big or too small for its layout, and lists what to try instead, as a
 * terminal would take it; or gives "". NULL after a fault in the tables. */
const char *fit_warning(const Layout *layout, const Workbook *tabletop, TextList *ways,
                        Error *error);

#endif
