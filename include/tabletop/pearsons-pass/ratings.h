/* How Pearson's Pass rates a brigade stand, and the numbers that make up its data sheet. */
#ifndef TABLETOP_PEARSONS_PASS_RATINGS_H
#define TABLETOP_PEARSONS_PASS_RATINGS_H

#include "model/army.h"
#include "tabletop/army/layout.h"

extern const RuleSet pearson_rules;
extern const Rulebook pearson_book;

typedef struct {
    int morale_level; /* these two are a regiment's */
    int morale_bonus;
    int level;         /* a stand's, from those of its regiments */
    int effectiveness; /* the E of a stand's officer */
} PearsonRating;

typedef struct {
    int regiments_a_stand;
    int fewest_boxes;
    int level_step;
    int fewest_stands; /* a side that has fewer is offered the small scale */
    int small_scale;   /* at this many men a box or fewer, each regiment is a stand */
    int effectiveness[RATING_MAX + 1]; /* E, by a leader's rating */
} PearsonSettings;

static inline const PearsonRating *pearson_rating(const Piece *stand)
{
    return stand->rating;
}

/* An officer's E. */
int pearson_effectiveness(const Layout *layout, const Officer *officer);

#endif
