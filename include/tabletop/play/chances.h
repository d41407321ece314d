/* The exact odds of one action, found by running its procedure for every way the dice can fall. */
#ifndef TABLETOP_PLAY_CHANCES_H
#define TABLETOP_PLAY_CHANCES_H

#include "tabletop/play/rulebook.h"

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
