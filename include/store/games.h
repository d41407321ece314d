/* The tabletop games in a campaign file, which are no part of its world or its steps. */
#ifndef STORE_GAMES_H
#define STORE_GAMES_H

#include "model/game_input.h"
#include "store/steps.h"

typedef struct {
    const char *id;
    int step;
    const char *troops;
    File forces;
    ArgumentList arguments;
    GameInputList plays;
} SavedGame;

typedef LIST(SavedGame) SavedGameList;

/* The latest first. */
bool games_load(Store *store, SavedGameList *games);

/* Saves all but its plays. */
bool games_add(Store *store, const SavedGame *game);
bool games_remove(Store *store, const char *id);

/* Plays are numbered from 0. */
bool games_add_play(Store *store, const char *id, int number, const GameInput *play);
bool games_remove_play(Store *store, const char *id, int number);

#endif
