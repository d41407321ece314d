#include "intel/picture.h"

#include "model/world.h"

/* The Picture's own way back to the world, which nothing outside this file can follow. */
struct Lookup {
    const World *world;
    const Directory *directories[RECORD_KIND_COUNT];
};

static bool is_visible(Viewer viewer, const Record *record)
{
    return !record->gone && viewer_may_know(viewer, record_audience(record));
}

/* `known` says of each audience whether the viewer is in it. */
static RecordList visible_records(Arena *arena, const World *world, RecordKind kind,
                                  const bool *known)
{
    const RecordList all = world->lists[kind];
    Audience (*audience)(const Record *) = record_type(kind)->audience;
    if (audience == NULL)
        audience = record_audience;
    const bool all_known = known[audience == public_audience ? AUDIENCE_ALL : AUDIENCE_UMPIRE];
    if (all_known && (world->unswept & KIND_BIT(kind)) == 0)
        return (RecordList){all.at, all.count, all.count};

    const Record **visible = arena_take(arena, sizeof(Record *) * (size_t)all.count);
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        const Record *record = record_at(&all, i);
        if (!record->gone && known[audience(record)])
            memcpy(&visible[count++], &record, sizeof(Record *));
    }
    return (RecordList){visible, count, all.count};
}

const Picture *picture_of(Arena *arena, const World *world, const Rules *rules, Viewer viewer)
{
    Picture *picture = NEW(arena, Picture);
    picture->arena = arena;
    picture->rules = rules;
    picture->viewer = viewer;
    picture->side = viewer_side(viewer);
    picture->war = world_war(world);
    bool known[AUDIENCE_UMPIRE + 1];
    for (Audience audience = AUDIENCE_NOBODY; audience <= AUDIENCE_UMPIRE; audience++)
        known[audience] = viewer_may_know(viewer, audience);
    FOR_KINDS (kind) {
        if (world->lists[kind].count > 0)
            picture->lists[kind] = visible_records(arena, world, kind, known);
    }
    picture->lookup = NEW(arena, struct Lookup);
    picture->lookup->world = world;
    return picture;
}

const Picture *picture_narrowed(const Picture *picture, Audience audience)
{
    const Viewer viewer = {viewer_may_know(picture->viewer, audience) ? audience : AUDIENCE_NOBODY};
    return picture_of(picture->arena, picture->lookup->world, picture->rules, viewer);
}

const void *picture_find(const Picture *picture, RecordKind kind, const char *key)
{
    const Record *record = world_find(picture->lookup->world, kind, key);
    return record != NULL && is_visible(picture->viewer, record) ? record : NULL;
}

const Directory *picture_directory(const Picture *picture, RecordKind kind)
{
    const Directory **directory = &picture->lookup->directories[kind];
    if (*directory == NULL)
        *directory = directory_new(picture->arena, kind, picture->lists[kind]);
    return *directory;
}

const Nation *picture_nation(const Picture *picture, Side side)
{
    return picture_find(picture, RECORD_NATION, side_key(side));
}

int picture_revision(const Picture *picture, const Battle *battle)
{
    return world_revision(picture->lookup->world, battle, picture->viewer.audience);
}

const Player *unit_player(const Unit *unit)
{
    return unit->player != NULL || unit->force == NULL ? unit->player : unit->force->player;
}

int picture_men_in(const Picture *picture, const Force *force)
{
    int men = 0;
    FOR_EACH (const Unit, unit, picture->units)
        men += unit->force == force ? unit->men : 0;
    return men;
}
