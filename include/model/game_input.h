/* One thing that the players of a tabletop game tell the referee. */
#ifndef MODEL_GAME_INPUT_H
#define MODEL_GAME_INPUT_H

#include "base/list.h"

/* As typed. Whatever was not said is "". */
typedef struct {
    const char *verb;
    const char *units; /* tags, keys or names; several are joined by + */
    const char *targets;
    const char *range;
    const char *with; /* situations, apart by commas: "cover,hills=2" */
    const char *dice; /* real ones */
} GameInput;

typedef LIST(GameInput) GameInputList;

#endif
