/* A game at the table, brought up to date from the campaign file by playing through what the
 * players have said. Each action has dice of its own key, so undo is never a reroll. */
#ifndef COMMAND_GAME_GAME_SESSION_H
#define COMMAND_GAME_GAME_SESSION_H

#include "base/index.h"
#include "command/battle/battle_args.h"
#include "store/games.h"
#include "tabletop/play/action.h"

#define WHICH_GAME OPTION("game", "ID", "Which game; by default the one that was started last")

typedef struct {
    SavedGame saved;
    const Battle *battle; /* NULL for a one-off */
    Game *game;
    Dice dice;
    Side solo;      /* the only side whose dice are real, or SIDE_NONE */
    Index thrown;   /* how often each key has been used */
    int last_line;  /* where the account of the last play begins */
    Side last_side; /* whose unit made it, or SIDE_NONE */
} GameSession;

/* The game that --game names, or else the latest. */
bool session_find(Call *call, SavedGame *saved);

/* Sets a game up, and plays it through. One with no `troops` is new, and is given them. */
bool session_open(Call *call, const SavedGame *saved, GameSession *session);

/* Both of those. */
bool session_resume(Call *call, GameSession *session);

/* Notes the command that opens the game or hands in its result, when one of them is due. */
void session_prompt(Call *call, const GameSession *session);

/* For a page of forms. `id` may be NULL. */
const Game *session_peek(Campaign *campaign, const char *id, Error *error);

/* Runs an action that action_read has allowed. Fails only for real dice that do not fit. */
bool session_play(GameSession *session, const Procedure *procedure, const Action *action,
                  const char *dice, Error *error);

#endif
