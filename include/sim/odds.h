/* One battle fought many times, by the quick model or unattended under a tabletop game. */
#ifndef SIM_ODDS_H
#define SIM_ODDS_H

#include "model/quick_rules.h"
#include "tabletop/play/game.h"

typedef struct {
    const Roster *roster;
    const QuickRules *quick; /* used where there is no game */
    const Game *game;        /* before its first turn */
    Dice dice;
    int trials;
    int threads; /* the result is the same for any number */
} Match;

/* Sums over all the trials. */
typedef struct {
    int wins[SIDE_COUNT];
    int draws;
    long long lost[SIDE_COUNT];
    long long taken[SIDE_COUNT];
    long long turns;
} Odds;

Odds odds_of(Arena *arena, const Match *match);

#endif
