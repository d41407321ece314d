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

typedef struct Referee {
    Game *game; /* it has an account */
    Side solo;  /* the only side whose dice are real, or SIDE_NONE */
    LIST(DiceCounter) counters;
    int last_line;  /* where the account of the last action begins */
    Side last_side; /* whose unit made it, or SIDE_NONE */
    int beats;      /* how many turns have been opened, or cards drawn */
} Referee;

/* Opens the account of a game that has been set up. */
Referee referee_new(Arena *arena, Game *game, Side solo);

/* Runs an action that action_read has allowed, with any real dice that `faces` lists. Fails only
 * for faces that do not fit, and that spoils the game. */
bool referee_play(Referee *referee, const Dice *dice, const Procedure *procedure,
                  const Action *action, const char *faces, Error *error);

typedef LIST(Task) TaskList;

/* All that the rules still require this turn, of both sides. */
TaskList referee_owed(Arena *arena, const Game *game);

/* What a solo player's enemy does next. There are none in any other game. */
TaskList referee_advice(Arena *arena, const Referee *referee);

/* Puts together those that have the same text. */
typedef LIST(TaskList) TaskGroupList;
TaskGroupList tasks_grouped(Arena *arena, TaskList tasks);

/* "13th US Infantry (A3) must test for its losses." */
const char *task_text(Arena *arena, const Task *task);

/* Sets the situations that tell of shelter as they were last given for the action's bodies. */
void referee_recall(const Game *game, const Procedure *procedure, Action *action);

#endif
