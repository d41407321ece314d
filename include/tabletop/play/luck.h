/* Where a game's dice and cards come from. A procedure asks for a throw and cannot tell whether
 * it is rolled from a seed, read off real dice, or is one of all the ways that it could fall,
 * taken in turn. So the referee, the unattended fight and the exact odds share every rule. */
#ifndef TABLETOP_PLAY_LUCK_H
#define TABLETOP_PLAY_LUCK_H

#include "base/dice.h"
#include "tabletop/play/account.h"
#include "tabletop/play/outcome_tree.h"

enum { D6 = 6, D10 = 10, D100 = 100 };

/* Dice that the players threw, used up in order. On a d10 or d100, 0 is the highest face. */
typedef struct {
    LIST(int) faces;
    int used;
    Side only;          /* a solo player's side, whose enemy's dice are rolled; else SIDE_NONE */
    const char *fault;  /* the first die that was missing or impossible */
    int fault_line;     /* how long the account was by then */
    bool short_of_dice; /* the fault is that one was missing */
    bool rehearsal;     /* a card is a fault too, so the account up to it holds no luck */
} RealDice;

typedef struct {
    Random random;
    RealDice *real; /* these three may be NULL; real dice need an account */
    OutcomeTree *tree;
    Account *account;
} Luck;

/* The sum of the faces. */
int luck_total(Luck *luck, Throw dice);

/* How many of the dice show from `low` to `high`. */
int luck_count(Luck *luck, Throw dice, int low, int high);

/* Whether one die shows from `low` to `high`. */
bool luck_test(Luck *luck, Side side, const char *purpose, int sides, int low, int high);

/* How many show `low` or less, and how many `high` or more. */
typedef struct {
    int lows;
    int highs;
} Extremes;
Extremes luck_extremes(Luck *luck, Throw dice, int low, int high);

/* Throws the dice, each a save on `least` or more, but stops once `most` of them have failed. */
Saves luck_saves(Luck *luck, Throw dice, int least, int most);

/* The side with the higher total. A tie gives SIDE_NONE, unless it is to be thrown again. */
Side luck_contest(Luck *luck, Bid first, Bid second, bool rethrow_ties);

/* Takes a card from a deck that holds so many of each kind, and at least one. Gives its kind. */
int luck_draw(Luck *luck, int *deck, int kinds);

#endif
