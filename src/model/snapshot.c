#include "model/snapshot.h"

typedef struct {
    Record *live;
    const Record *copy;
} Kept;

struct Snapshot {
    LIST(Kept) kept[RECORD_KIND_COUNT]; /* empty for the logs, which never change */
    int count[RECORD_KIND_COUNT];
    int next_serial[RECORD_KIND_COUNT];
};

Snapshot *snapshot_take(Arena *arena, const World *world)
{
    Snapshot *snapshot = NEW(arena, Snapshot);
    FOR_KINDS (kind) {
        snapshot->count[kind] = world->lists[kind].count;
        snapshot->next_serial[kind] = world->next_serial[kind];
    }
    FOR_STATE_KINDS (kind) {
        const size_t size = record_type(kind)->shape.size;
        snapshot->kept[kind].at = NEW_ARRAY(arena, Kept, snapshot->count[kind]);
        for (int i = 0; i < snapshot->count[kind]; i++) {
            Record *live = record_at(&world->lists[kind], i);
            if (!live->gone)
                snapshot->kept[kind].at[snapshot->kept[kind].count++] =
                    (Kept){live, arena_copy(arena, live, size)};
        }
    }
    return snapshot;
}

void snapshot_restore(const Snapshot *snapshot, World *world)
{
    FOR_STATE_KINDS (kind) {
        for (int i = snapshot->count[kind]; i < world->lists[kind].count; i++)
            world_remove(world, record_at(&world->lists[kind], i));
        FOR_ITEMS (const Kept, kept, snapshot->kept[kind]) {
            if (kept->live->gone)
                index_put(&world->keys[kind], kept->live->key, kept->live);
            memcpy(kept->live, kept->copy, record_type(kind)->shape.size);
        }
    }
    FOR_KINDS (kind) {
        world->lists[kind].count = snapshot->count[kind];
        world->next_serial[kind] = snapshot->next_serial[kind];
    }
}

static bool is_unchanged(const Kept *kept)
{
    const size_t size = record_type(kept->live->record_kind)->shape.size;
    const size_t head = sizeof(Record);
    const bool same_bytes =
        kept->live->name == kept->copy->name &&
        memcmp((const char *)kept->live + head, (const char *)kept->copy + head, size - head) == 0;
    return same_bytes || record_equal(kept->live, kept->copy);
}

ChangeList snapshot_changes(Arena *arena, const Snapshot *snapshot, const World *world,
                            RecordKind kind)
{
    static const Snapshot nothing = {0};
    if (snapshot == NULL)
        snapshot = &nothing;

    ChangeList changes = {0};
    FOR_ITEMS (const Kept, kept, snapshot->kept[kind]) {
        if (kept->live->gone || !is_unchanged(kept))
            LIST_PUSH(arena, &changes, (Change){kept->copy, kept->live->gone ? NULL : kept->live});
    }
    for (int i = 0; i < world->lists[kind].count; i++) {
        const Record *record = record_at(&world->lists[kind], i);
        if (!record->gone && record->serial >= snapshot->next_serial[kind])
            LIST_PUSH(arena, &changes, (Change){NULL, record});
    }
    return changes;
}
