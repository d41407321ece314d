/* The one state that a lake is in, for every sentence and page that speaks of it. */
#ifndef RULES_LAKE_H
#define RULES_LAKE_H

#include "model/map.h"

typedef enum { LAKE_CONTESTED, LAKE_CONTROLLED, LAKE_BLOCKADED } LakeHold;

typedef struct {
    LakeHold hold;
    Side side; /* that controls or blockades it; SIDE_NONE while it is contested */
} LakeState;

/* Control outranks a blockade: the weaker squadron wins no lake by sailing on it. */
static inline LakeState lake_state(const Lake *lake)
{
    if (lake->control != SIDE_NONE)
        return (LakeState){LAKE_CONTROLLED, lake->control};
    if (lake->blockaded != SIDE_NONE)
        return (LakeState){LAKE_BLOCKADED, side_enemy(lake->blockaded)};
    return (LakeState){LAKE_CONTESTED, SIDE_NONE};
}

static inline const char *lake_state_text(LakeState state)
{
    static const char *const held[][SIDE_COUNT] = {
        [LAKE_CONTROLLED] = {"US control", "British control"},
        [LAKE_BLOCKADED] = {"US blockade", "British blockade"}};
    return state.hold == LAKE_CONTESTED ? "contested" : held[state.hold][state.side];
}

#endif
