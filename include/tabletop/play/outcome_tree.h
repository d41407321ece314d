/* The ways that a throw can fall, for luck.c. Each function takes the fork that the OutcomeTree has
 * come to, and multiplies its chance by that fork's. */
#ifndef TABLETOP_PLAY_OUTCOME_TREE_H
#define TABLETOP_PLAY_OUTCOME_TREE_H

#include "tabletop/play/luck.h"

int outcome_tree_total(OutcomeTree *tree, Throw dice);

/* Successes among `count` dice, each of which succeeds on `good` of its `sides`. */
int outcome_tree_count(OutcomeTree *tree, int count, int good, int sides);

Saves outcome_tree_saves(OutcomeTree *tree, Throw dice, int least, int most);
Side outcome_tree_contest(OutcomeTree *tree, Bid first, Bid second, bool rethrow_ties);
int outcome_tree_draw(OutcomeTree *tree, const int *deck, int kinds);

#endif
