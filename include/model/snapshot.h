/* A World as it was: to find what a command has changed, or to take back half a phase. */
#ifndef MODEL_SNAPSHOT_H
#define MODEL_SNAPSHOT_H

#include "model/world.h"

typedef struct Snapshot Snapshot;

Snapshot *snapshot_take(Arena *arena, const World *world);

/* The world must not have been swept since. */
void snapshot_restore(const Snapshot *snapshot, World *world);

/* `before` is NULL for a new record, and `after` for one that is gone. */
typedef struct {
    const Record *before;
    const Record *after;
} Change;
typedef LIST(Change) ChangeList;

/* A NULL snapshot stands for an empty world. */
ChangeList snapshot_changes(Arena *arena, const Snapshot *snapshot, const World *world,
                            RecordKind kind);

#endif
