/* What players say at the table, how it becomes an Action that the rules allow, and its odds. */
#ifndef TABLETOP_PLAY_ACTION_H
#define TABLETOP_PLAY_ACTION_H

#include "model/game_input.h"
#include "tabletop/play/game.h"

/* Gives the procedure and fills in the action, or gives NULL with the reason. */
const Procedure *action_read(const Game *game, const GameInput *input, Action *action,
                             Error *error);

/* Whether the rules allow an action whose parts have been read. */
bool action_is_allowed(const Game *game, const Procedure *procedure, const Action *action,
                       Error *error);

/* Whose it is to do, or SIDE_NONE if it is anybody's. */
Side action_side(const Game *game, const Procedure *procedure, const Action *action);

/* Reads "3 5 6" or "3,5,6". */
bool action_read_dice(const char *text, RealDice *dice, Error *error);

/* Gives a new game its options, and makes it ready for the first turn. Each option is one of the
 * set's own, for all or, as "lances:UNIT", for one side or unit. */
bool action_set_up(Game *game, TextList options, Error *error);

/* Refuses a game in which anybody has two options that contradict each other. */
bool action_check_options(const Game *game, Error *error);

/* The exact odds of one action, found by running its procedure for every way the dice can fall. */

typedef struct {
    const char *gist;
    double chance;
} GistChance;

typedef struct {
    LIST(GistChance) gists;
    LIST(double) losses[SIDE_COUNT]; /* by the number of figures lost, from 0 */
} Chances;

/* False if there are too many ways to follow. The game is left as it was. */
bool chances_of(Arena *arena, const Game *game, const Procedure *procedure, const Action *action,
                Chances *chances);

#endif
