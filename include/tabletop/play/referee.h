/* A game that people play, an action at a time. Each action has dice of its own key, so taking one
 * back is never a reroll. */
#ifndef TABLETOP_PLAY_REFEREE_H
#define TABLETOP_PLAY_REFEREE_H

#include "tabletop/play/game.h"

/* How often one piece has done one thing in one turn. */
typedef struct {
    const char *key;
    int times;
} DiceCounter;

typedef struct {
    Game *game; /* it has an account */
    Side solo;  /* the only side whose dice are real, or SIDE_NONE */
    LIST(DiceCounter) counters;
    int last_line;  /* where the account of the last action begins */
    Side last_side; /* whose unit made it, or SIDE_NONE */
} Referee;

/* Opens the account of a game that has been set up. */
Referee referee_new(Arena *arena, Game *game, Side solo);

/* Runs an action that action_read has allowed, with any real dice that `faces` lists. Fails only
 * for faces that do not fit, and that spoils the game. */
bool referee_play(Referee *referee, const Dice *dice, const Procedure *procedure,
                  const Action *action, const char *faces, Error *error);

#endif
