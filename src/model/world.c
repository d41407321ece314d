#include "model/world.h"

#include <assert.h>
#include <limits.h>

World *world_new(Arena *arena)
{
    World *world = NEW(arena, World);
    world->arena = arena;
    world->began_in = INT_MAX; /* until it is known to be older than this program */
    FOR_KINDS (kind)
        world->keys[kind].arena = arena;
    return world;
}

static void enlist(World *world, Record *record)
{
    const RecordKind kind = record->record_kind;
    record->index = world->lists[kind].count;
    record_list_push(world->arena, &world->lists[kind], record);
    if (!record_kind_is_log(kind)) {
        const Record *namesake = index_put(&world->keys[kind], record->key, record);
        assert(namesake == NULL);
        (void)namesake;
    }
}

void *world_add(World *world, RecordKind kind, const char *key)
{
    const Shape *shape = &record_type(kind)->shape;
    if (world->blanks[kind] == NULL) {
        Record *blank = arena_alloc(world->arena, shape->size);
        shape_blank(shape, blank);
        world->blanks[kind] = blank;
    }
    Record *record = arena_copy(world->arena, world->blanks[kind], shape->size);
    *record =
        (Record){.key = key, .name = "", .record_kind = kind, .serial = world->next_serial[kind]++};
    enlist(world, record);
    return record;
}

static void repoint(const World *world, Record *record)
{
    const Shape *shape = &record_type(record->record_kind)->shape;
    FOR_ITEMS (const Field, field, *shape) {
        const Record *target =
            field->type == FIELD_REFERENCE ? record_reference(record, field) : NULL;
        if (target != NULL)
            record_set_reference(record, field,
                                 world_find(world, target->record_kind, target->key));
    }
}

World *world_from_lists(Arena *arena, const RecordList *lists)
{
    World *copy = world_new(arena);
    FOR_STATE_KINDS (kind) {
        for (int i = 0; i < lists[kind].count; i++) {
            const Record *record = record_at(&lists[kind], i);
            copy->next_serial[kind] = max_int(copy->next_serial[kind], record->serial + 1);
            if (!record->gone)
                enlist(copy, arena_copy(arena, record, record_type(kind)->shape.size));
        }
    }
    FOR_STATE_KINDS (kind) {
        for (int i = 0; i < copy->lists[kind].count; i++)
            repoint(copy, record_at(&copy->lists[kind], i));
    }
    return copy;
}

World *world_copy(Arena *arena, const World *world)
{
    World *copy = world_from_lists(arena, world->lists);
    copy->began_in = world->began_in;
    copy->quiet = world->quiet;
    memcpy(copy->next_serial, world->next_serial, sizeof(int) * RECORD_EVENT);
    return copy;
}

void *world_find(const World *world, RecordKind kind, const char *key)
{
    return index_get(&world->keys[kind], key);
}

const char *world_free_key(const World *world, RecordKind kind, const char *key)
{
    const char *candidate = key;
    for (int number = 2; world_find(world, kind, candidate) != NULL; number++)
        candidate = TEXT_JOIN(world->arena, "-", key, text_number(world->arena, number));
    return candidate;
}

void *world_edit(World *world, const Record *record)
{
    Record *own = record_at(&world->lists[record->record_kind], record->index);
    assert(own == record);
    return own;
}

void world_remove(World *world, const Record *record)
{
    if (record->gone)
        return;
    Record *own = world_edit(world, record);
    own->gone = true;
    index_put(&world->keys[own->record_kind], own->key, NULL);
    world->unswept |= KIND_BIT(own->record_kind);
}

void world_sweep(World *world)
{
    FOR_STATE_KINDS (kind) {
        if ((world->unswept & KIND_BIT(kind)) == 0)
            continue;
        const RecordList all = world->lists[kind];
        world->lists[kind].count = 0;
        for (int i = 0; i < all.count; i++) {
            Record *record = record_at(&all, i);
            if (!record->gone) {
                record->index = world->lists[kind].count;
                record_list_push(world->arena, &world->lists[kind], record);
            }
        }
    }
    world->unswept = 0;
}

static const char *tally_key(const World *world, Side side, const char *name)
{
    return TEXT_JOIN(world->arena, "-", side_key(side), name);
}

int world_tally(const World *world, Side side, const char *name)
{
    const Tally *tally = world_find(world, RECORD_TALLY, tally_key(world, side, name));
    return tally != NULL ? tally->count : 0;
}

Tally *world_keep_tally(World *world, Side side, const char *name)
{
    const char *key = tally_key(world, side, name);
    Tally *tally = world_find(world, RECORD_TALLY, key);
    if (tally == NULL)
        tally = world_add(world, RECORD_TALLY, key);
    tally->side = side;
    return tally;
}

void world_set_tally(World *world, Side side, const char *name, int count)
{
    world_keep_tally(world, side, name)->count = count;
}

int world_revision(const World *world, const Battle *battle, Audience viewer)
{
    const char *name = battle_tally_name(world->arena, battle);
    int revision = battle->revision;
    FOR_SIDES (side) {
        if (audience_may_know(viewer, side_audience(side)))
            revision += world_tally(world, side, name);
    }
    return revision;
}

const Order *world_order(const World *world, Side side, Verb verb, const char *subject)
{
    if (world->orders.count == 0)
        return NULL;
    const Order wanted = {.side = side, .verb = verb, .subject = subject, .object = ""};
    return world_find(world, RECORD_ORDER, order_key(world->arena, &wanted));
}

static const char *or_empty(const char *text)
{
    return text != NULL ? text : "";
}

Order *world_put_order(World *world, const Order *order)
{
    Order copy = *order;
    copy.subject = or_empty(copy.subject);
    copy.object = or_empty(copy.object);
    copy.detail = or_empty(copy.detail);
    copy.reason = or_empty(copy.reason);
    copy.given = world_date(world);

    const char *key = order_key(world->arena, &copy);
    Order *standing = world_find(world, RECORD_ORDER, key);
    if (standing == NULL)
        standing = world_add(world, RECORD_ORDER, key);
    copy.record = standing->record;
    *standing = copy;
    return standing;
}

/* By key, since this is asked for every unit that loses a man, and a battle may be very large. */
const Combatant *world_combatant(const World *world, const Record *member)
{
    if (world_count(world, RECORD_COMBATANT) == 0)
        return NULL;
    FOR_EACH (const Battle, battle, world->battles) {
        const Combatant *combatant =
            battle->state == BATTLE_DECLARED
                ? world_find(world, RECORD_COMBATANT, combatant_key(world->arena, battle, member))
                : NULL;
        if (combatant != NULL)
            return combatant;
    }
    return NULL;
}
