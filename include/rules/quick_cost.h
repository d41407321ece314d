/* What a fight of the quick model costs, once one side has given way. */
#ifndef RULES_QUICK_COST_H
#define RULES_QUICK_COST_H

#include "rules/battle.h"

enum { USUAL_2D6 = 7 };

static inline int quick_two_dice(Random *random)
{
    const int first = random_die(random, 6);
    return first + random_die(random, 6);
}

typedef struct {
    const Roster *roster;
    const QuickRules *rules;
    Random *random;
    QuickAccount *account;
    Outcome *outcome;
} QuickField;

/* Fills in an outcome that has its winner. The sides throw their dice in the order given. */
void quick_count_the_cost(const QuickField *field, const Side order[SIDE_COUNT]);

#endif
