/* Throws of dice, and all the ways that they can fall, which exact odds follow one at a time. */
#ifndef TABLETOP_PLAY_OUTCOME_TREE_H
#define TABLETOP_PLAY_OUTCOME_TREE_H

#include "model/terms.h"

/* Some dice of one side, and what they are for. */
typedef struct {
    Side side;
    const char *purpose;
    int count;
    int sides;
} Throw;

/* A side's part in a contest: the sum of its dice, times `times`, plus `bonus`. */
typedef struct {
    Throw dice;
    int times;
    int bonus;
} Bid;

/* Of dice that were thrown one at a time, to save. */
typedef struct {
    int thrown;
    int failed;
} Saves;

enum { TREE_FORKS_MAX = 64 };

/* One way through a procedure's throws. Zeroed, with a chance of 1, it is the first. */
typedef struct {
    int taken[TREE_FORKS_MAX];
    int ways[TREE_FORKS_MAX];
    int forks;
    double chance;
    bool lost; /* it had too many forks to follow */
} OutcomeTree;

/* Makes it the next way through, ready for the procedure to run again. False after the last. */
bool outcome_tree_next(OutcomeTree *tree);

/* Each of these takes the fork that the tree has come to, and multiplies its chance by that fork's.
 */

int outcome_tree_total(OutcomeTree *tree, Throw dice);

/* Successes among `count` dice, each of which succeeds on `good` of its `sides`. */
int outcome_tree_count(OutcomeTree *tree, int count, int good, int sides);

Saves outcome_tree_saves(OutcomeTree *tree, Throw dice, int least, int most);
Side outcome_tree_contest(OutcomeTree *tree, Bid first, Bid second, bool rethrow_ties);
int outcome_tree_draw(OutcomeTree *tree, const int *deck, int kinds);

#endif
