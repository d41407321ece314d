/* What one viewer knows: the one door through the fog of war. A Picture has the same lists as a
 * World, holding only the records that its viewer may see; of the enemy it has only Sightings.
 * Reports, order checks and computer players are given a Picture and never a World. */
#ifndef INTEL_PICTURE_H
#define INTEL_PICTURE_H

#include "model/directory.h"
#include "model/records.h"
#include "model/rules.h"

typedef struct World World;

typedef struct {
    Audience audience;    /* a side, the umpire, or AUDIENCE_ALL for the public */
    const Player *player; /* may be NULL */
} Viewer;

static inline Viewer viewer_of_side(Side side)
{
    return (Viewer){.audience = side_audience(side)};
}

/* SIDE_NONE for the umpire and the public. */
static inline Side viewer_side(Viewer viewer)
{
    return audience_side(viewer.audience);
}

#define UMPIRE ((Viewer){.audience = AUDIENCE_UMPIRE})

static inline bool viewer_may_know(Viewer viewer, Audience audience)
{
    return audience_may_know(viewer.audience, audience);
}

#define DECLARE_LIST(KIND, Type, list) RECORDS(const Type) list;
typedef struct {
    Arena *arena;
    const Rules *rules;
    Viewer viewer;
    Side side; /* SIDE_NONE for the umpire and the public */
    const War *war;
    union {
        struct {
            ALL_RECORDS(DECLARE_LIST)
        };
        RecordList lists[RECORD_KIND_COUNT];
    };
    struct Lookup *lookup;
} Picture;
#undef DECLARE_LIST

/* Good until the world next changes. A record's `index` is still its place in the world's list,
 * which tells of hidden things: use it for scratch arrays of public records only. */
const Picture *picture_of(Arena *arena, const World *world, const Rules *rules, Viewer viewer);

/* The same moment as the public knows it, or from the umpire's Picture, as a side does. A Picture
 * never gives one that knows more than itself. */
const Picture *picture_narrowed(const Picture *picture, Audience audience);

static inline bool picture_is_umpires(const Picture *picture)
{
    return picture->viewer.audience == AUDIENCE_UMPIRE;
}

/* By key. NULL if there is none, or it is hidden, which look alike. */
const void *picture_find(const Picture *picture, RecordKind kind, const char *key);

/* For finding visible records by what people call them. */
const Directory *picture_directory(const Picture *picture, RecordKind kind);

/* The viewer's own, or NULL. */
const Nation *picture_nation(const Picture *picture, Side side);

/* It counts only those changes to the battle that the viewer knows of. */
int picture_revision(const Picture *picture, const Battle *battle);

int picture_men_in(const Picture *picture, const Force *force);

/* Whether the viewer commands what is assigned to this player, who may be NULL. */
static inline bool picture_commands(const Picture *picture, const Player *owner)
{
    const Player *viewer = picture->viewer.player;
    return viewer == NULL || viewer->commander || owner == viewer;
}

/* The player who commands a unit: its own, or else its force's. May be NULL. */
const Player *unit_player(const Unit *unit);

#endif
