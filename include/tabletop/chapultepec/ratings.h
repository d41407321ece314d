/* How Chapultepec rates a unit. Its charts have a US and a Mexican column, which are given out
 * here by quality and never by nation. */
#ifndef TABLETOP_CHAPULTEPEC_RATINGS_H
#define TABLETOP_CHAPULTEPEC_RATINGS_H

#include "tabletop/army/layout.h"

extern const RuleSet chapultepec_rules;
extern const Rulebook chapultepec_book;

typedef enum { PATTERN_US, PATTERN_MEXICAN, PATTERN_COUNT } Pattern;
extern const Vocabulary pattern_words;

typedef struct {
    Pattern fire; /* its row of the firing chart; a battery's dice and drill too */
    Pattern activation;
    Pattern morale_column; /* on the morale and the melee chart */
    int morale_bonus;      /* on both charts */
    int melee_bonus;       /* on the melee chart */
    int brigade;           /* the battalions that make a brigade of such troops */
    bool always_active;    /* it never rolls for activation */
    bool dragoons;
    bool carbines;
    bool all_skirmish;
    bool forms_square;
} ChapultepecRating;

/* Its column of the morale and the melee chart, under these options. */
Pattern chapultepec_column(const ChapultepecRating *rating, unsigned options);

/* A brigade activates as most of its castings do; an even split goes to the better column. */
Pattern chapultepec_activation(const LayoutSide *side, const Formation *brigade);

/* Whether it adds to its rolls for the initiative. A hidden side has no officers to compare, so
 * then neither has. */
bool chapultepec_has_better_commander(const Layout *layout, Side side);

#endif
