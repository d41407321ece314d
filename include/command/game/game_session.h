/* A game at the table, as the campaign file has stored it after its last action. */
#ifndef COMMAND_GAME_GAME_SESSION_H
#define COMMAND_GAME_GAME_SESSION_H

#include "command/battle/battle_args.h"
#include "store/games.h"
#include "tabletop/play/action.h"
#include "tabletop/stored/stored_game.h"

#define WHICH_GAME OPTION("game", "ID", "Which game; by default the one that was started last")

typedef struct {
    SavedGame saved;
    const Battle *battle; /* NULL for a one-off */
    Referee referee;
    Archive archive; /* what the file holds */
} GameSession;

/* The game that --game names, or else the latest. */
bool session_find(Call *call, SavedGame *saved);

/* Reads that game for the call's viewer, and refuses it if they can see that its battle has
 * changed. */
bool session_resume(Call *call, GameSession *session);

/* Reads it whatever has become of its battle, to tell what happened in it. */
bool session_recall(Call *call, GameSession *session);

/* Sets a game out as the call's arguments, those of `game start`, describe it. */
bool session_set_out(Call *call, GameSession *session);

/* The secret that the game's dice come from. */
Dice session_dice(Arena *arena, const Campaign *campaign, const GameSession *session);

/* Stores the game as it stands after this action, or with 0 as it was set out. */
bool session_store(Campaign *campaign, GameSession *session, int action);

/* Tells what comes next: what is owed, what a solo player's enemy does, or the command that opens
 * the game or hands in its result. */
void session_prompt(Call *call, const GameSession *session);

/* For session_resume: a game of format 1 has no state, so this plays its actions again, as far as
 * today's rules allow. A command that may write then stores every state on the way. */
bool session_replay(Call *call, GameSession *session);

/* Whose figures the asker moves and sees: SIDE_NONE for both sides'. */
Side session_viewer(const Call *call);

#endif
