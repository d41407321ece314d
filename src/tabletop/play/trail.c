#include "tabletop/play/trail.h"

#include <math.h>

/* A throw with more totals than this is not followed. */
enum { TOTALS_MAX = 2048 };

bool trail_next(Trail *trail)
{
    int fork = trail->forks - 1;
    while (fork >= 0 && trail->taken[fork] + 1 == trail->ways[fork])
        trail->taken[fork--] = 0;
    if (fork >= 0)
        trail->taken[fork]++;
    trail->forks = 0;
    trail->chance = 1;
    return fork >= 0;
}

static int take_fork(Trail *trail, int ways)
{
    trail->lost |= trail->forks == TRAIL_FORKS_MAX;
    if (trail->lost)
        return 0;
    trail->ways[trail->forks] = ways;
    return trail->taken[trail->forks++];
}

/* Forks among the outcomes that can happen, and gives the index of one. */
static int take_weighted(Trail *trail, const double *weights, int count)
{
    double sum = 0;
    int ways = 0;
    for (int i = 0; i < count; i++) {
        sum += weights[i];
        ways += weights[i] > 0;
    }
    for (int i = 0, skip = take_fork(trail, ways); i < count; i++) {
        if (weights[i] > 0 && skip-- == 0) {
            trail->chance *= weights[i] / sum;
            return i;
        }
    }
    return 0;
}

/* Fills in the chance of each total from 0, and gives how many there are. */
static int spread(Trail *trail, Throw dice, double chances[TOTALS_MAX])
{
    trail->lost |= dice.count * dice.sides >= TOTALS_MAX;
    const int count = trail->lost ? 0 : dice.count;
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

int trail_total(Trail *trail, Throw dice)
{
    double chances[TOTALS_MAX];
    const int totals = spread(trail, dice, chances);
    return take_weighted(trail, chances, totals);
}

int trail_count(Trail *trail, int count, int good, int sides)
{
    if (good <= 0 || good >= sides)
        return good <= 0 ? 0 : count;
    const int successes = take_fork(trail, count + 1);
    const double each = (double)good / sides;
    trail->chance *= pow(1 - each, count - successes);
    for (int i = 1; i <= successes; i++)
        trail->chance *= each * (count - successes + i) / i;
    return successes;
}

/* An outcome below `most` is that many failures in all the dice. Any other is the number of the die
 * that was the last to fail. */
Saves trail_saves(Trail *trail, Throw dice, int least, int most)
{
    const int outcomes = max_int(dice.count + 1, most);
    trail->lost |= outcomes > TOTALS_MAX;
    if (trail->lost)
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
    const int outcome = take_weighted(trail, chances, outcomes);
    return outcome < most ? (Saves){dice.count, outcome} : (Saves){outcome, most};
}

Side trail_contest(Trail *trail, Bid first, Bid second, bool rethrow_ties)
{
    double firsts[TOTALS_MAX];
    double seconds[TOTALS_MAX];
    const int first_totals = spread(trail, first.dice, firsts);
    const int second_totals = spread(trail, second.dice, seconds);
    double weights[SIDE_NONE + 1] = {0};
    for (int a = 0; a < first_totals; a++) {
        for (int b = 0; b < second_totals; b++) {
            const int lead = a * first.times + first.bonus - b * second.times - second.bonus;
            const Side ahead = lead > 0 ? first.dice.side : second.dice.side;
            weights[lead == 0 ? SIDE_NONE : ahead] += firsts[a] * seconds[b];
        }
    }
    return (Side)take_weighted(trail, weights, rethrow_ties ? SIDE_COUNT : COUNT_OF(weights));
}

int trail_draw(Trail *trail, const int *deck, int kinds)
{
    double weights[TOTALS_MAX];
    for (int kind = 0; kind < kinds; kind++)
        weights[kind] = deck[kind];
    return take_weighted(trail, weights, kinds);
}
