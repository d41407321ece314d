/* The same thing played many times over. */
#ifndef SIM_SIMULATION_H
#define SIM_SIMULATION_H

#include "model/quick_rules.h"
#include "model/trial.h"
#include "sim/players.h"
#include "tabletop/play/game.h"

/* Whole wars, played in memory by the real engine. A war's dice come from its number, so the
 * results are the same on any number of threads. */

typedef struct {
    const World *opening; /* is not changed */
    const Rules *rules;
    Dice dice;
    Seat seats[SIDE_COUNT];
    int wars;
    int threads;

    /* Told of each war as it ends, by one thread at a time. May be NULL. */
    void (*progress)(int done, int wars);
} Simulation;

Trials simulation_run(Arena *arena, const Simulation *simulation);

/* One battle fought many times, by the quick model or unattended under a tabletop game. */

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
