#include "tabletop/play/outcome_tree.h"

#include <math.h>

/* A throw with more totals than this is not followed. */
enum { TOTALS_MAX = 2048 };

bool outcome_tree_next(OutcomeTree *tree)
{
    int fork = tree->forks - 1;
    while (fork >= 0 && tree->taken[fork] + 1 == tree->ways[fork])
        tree->taken[fork--] = 0;
    if (fork >= 0)
        tree->taken[fork]++;
    tree->forks = 0;
    tree->chance = 1;
    return fork >= 0;
}

static int take_fork(OutcomeTree *tree, int ways)
{
    tree->lost |= tree->forks == TREE_FORKS_MAX;
    if (tree->lost)
        return 0;
    tree->ways[tree->forks] = ways;
    return tree->taken[tree->forks++];
}

/* Forks among the outcomes that can happen, and gives the index of one. */
static int take_weighted(OutcomeTree *tree, const double *weights, int count)
{
    double sum = 0;
    int ways = 0;
    for (int i = 0; i < count; i++) {
        sum += weights[i];
        ways += weights[i] > 0;
    }
    for (int i = 0, skip = take_fork(tree, ways); i < count; i++) {
        if (weights[i] > 0 && skip-- == 0) {
            tree->chance *= weights[i] / sum;
            return i;
        }
    }
    return 0;
}

/* Fills in the chance of each total from 0, and gives how many there are. */
static int spread(OutcomeTree *tree, Throw dice, double chances[TOTALS_MAX])
{
    tree->lost |= dice.count * dice.sides >= TOTALS_MAX;
    const int count = tree->lost ? 0 : dice.count;
    const int totals = count * dice.sides + 1;
    for (int total = 0; total < totals; total++)
        chances[total] = total == 0;
    for (int die = 1; die <= count; die++) {
        for (int total = die * dice.sides; total >= 0; total--) {
            chances[total] = 0;
            for (int face = 1; face <= min_int(dice.sides, total); face++)
                chances[total] += chances[total - face] / dice.sides;
        }
    }
    return totals;
}

int outcome_tree_total(OutcomeTree *tree, Throw dice)
{
    double chances[TOTALS_MAX];
    const int totals = spread(tree, dice, chances);
    return take_weighted(tree, chances, totals);
}

int outcome_tree_count(OutcomeTree *tree, int count, int good, int sides)
{
    if (good <= 0 || good >= sides)
        return good <= 0 ? 0 : count;
    const int successes = take_fork(tree, count + 1);
    const double each = (double)good / sides;
    tree->chance *= pow(1 - each, count - successes);
    for (int i = 1; i <= successes; i++)
        tree->chance *= each * (count - successes + i) / i;
    return successes;
}

/* An outcome below `most` is that many failures in all the dice. Any other is the number of the die
 * that was the last to fail. */
Saves outcome_tree_saves(OutcomeTree *tree, Throw dice, int least, int most)
{
    const int outcomes = max_int(dice.count + 1, most);
    tree->lost |= outcomes > TOTALS_MAX;
    if (tree->lost)
        return (Saves){dice.count, 0};
    const double fails = (double)clamp_int(least - 1, 0, dice.sides) / dice.sides;
    double chances[TOTALS_MAX] = {1};
    for (int die = 1; die <= dice.count; die++) {
        if (die >= most)
            chances[die] = chances[most - 1] * fails;
        for (int failed = most - 1; failed >= 0; failed--)
            chances[failed] =
                chances[failed] * (1 - fails) + (failed > 0 ? chances[failed - 1] * fails : 0);
    }
    const int outcome = take_weighted(tree, chances, outcomes);
    return outcome < most ? (Saves){dice.count, outcome} : (Saves){outcome, most};
}

Side outcome_tree_contest(OutcomeTree *tree, Bid first, Bid second, bool rethrow_ties)
{
    double firsts[TOTALS_MAX];
    double seconds[TOTALS_MAX];
    const int first_totals = spread(tree, first.dice, firsts);
    const int second_totals = spread(tree, second.dice, seconds);
    double weights[SIDE_NONE + 1] = {0};
    for (int a = 0; a < first_totals; a++) {
        for (int b = 0; b < second_totals; b++) {
            const int lead = a * first.times + first.bonus - b * second.times - second.bonus;
            const Side ahead = lead > 0 ? first.dice.side : second.dice.side;
            weights[lead == 0 ? SIDE_NONE : ahead] += firsts[a] * seconds[b];
        }
    }
    return (Side)take_weighted(tree, weights, rethrow_ties ? SIDE_COUNT : COUNT_OF(weights));
}

int outcome_tree_draw(OutcomeTree *tree, const int *deck, int kinds)
{
    double weights[TOTALS_MAX];
    for (int kind = 0; kind < kinds; kind++)
        weights[kind] = deck[kind];
    return take_weighted(tree, weights, kinds);
}
