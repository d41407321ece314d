/* The tabletop games in a campaign file, which are no part of its world or its steps. */
#ifndef STORE_GAMES_H
#define STORE_GAMES_H

#include "model/game_input.h"
#include "store/steps.h"

typedef struct {
    const char *id;
    int moment;             /* at which it began */
    ArgumentList arguments; /* of `game start` */
    GameInputList plays;

    /* Format 1 kept these in place of a state. They are empty for any later game. */
    const char *troops;
    File forces;
} SavedGame;

typedef LIST(SavedGame) SavedGameList;

/* The latest first. */
bool games_load(Store *store, SavedGameList *games);

/* Saves a game that has no plays yet. */
bool games_add(Store *store, const SavedGame *game);
bool games_remove(Store *store, const char *id);

/* Actions are numbered from 1. */
bool games_add_play(Store *store, const char *id, int action, const GameInput *play);

/* The values that an action changed. Action 0 is the start of the game. */
bool games_add_values(Store *store, const char *id, int action, GameValueList values);

/* All of them, in order, so that the last of a name holds. */
bool games_load_values(Store *store, const char *id, GameValueList *values);

/* Forgets every action after this one. */
bool games_return_to(Store *store, const char *id, int action);

#endif
