/* What players say at the table, and how it becomes an Action that the rules allow. */
#ifndef TABLETOP_PLAY_ACTION_H
#define TABLETOP_PLAY_ACTION_H

#include "model/game_input.h"
#include "tabletop/play/rulebook.h"

/* Gives the procedure and fills in the action, or gives NULL with the reason. */
const Procedure *action_read(const Game *game, const GameInput *input, Action *action,
                             Error *error);

/* Reads "3 5 6" or "3,5,6". */
bool action_read_dice(const char *text, RealDice *dice, Error *error);

/* For game_new. */
bool action_give_options(Game *game, TextList options, Error *error);

#endif
