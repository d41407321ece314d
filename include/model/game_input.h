/* What is kept of a tabletop game: what its players tell the referee, and its state as named
 * values. */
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

typedef struct {
    const char *name; /* "A3.figures" */
    const char *text;
} GameValue;

typedef LIST(GameValue) GameValueList;

#endif
