/* The whole truth about a war at one moment. Only the engine changes it, and only the engine,
 * the store and the umpire's commands see it: everyone else gets a Picture. */
#ifndef MODEL_WORLD_H
#define MODEL_WORLD_H

#include "base/error.h"
#include "base/index.h"
#include "model/records.h"

#define DECLARE_LIST(KIND, Type, list) RECORDS(Type) list;
typedef struct World {
    Arena *arena;
    union {
        struct {
            ALL_RECORDS(DECLARE_LIST)
        };
        RecordList lists[RECORD_KIND_COUNT];
    };
    Index keys[RECORD_KIND_COUNT];
    int next_serial[RECORD_KIND_COUNT];
    const Record *blanks[RECORD_KIND_COUNT]; /* what new records are copied from */
    KindSet unswept;
    int began_in; /* the format of its campaign's first step, which decides its invariants */
    bool quiet;   /* keeps no logs, for a war that is only simulated */
} World;
#undef DECLARE_LIST

World *world_new(Arena *arena);

/* The state, without the logs, in another arena. Strings are shared with the original. */
World *world_copy(Arena *arena, const World *world);

/* The same from lists of records, such as a Picture's, that point at no others. */
World *world_from_lists(Arena *arena, const RecordList *lists);

/* Appends a record with every field blank. The key is kept, not copied, and must be new to its
 * kind, except in a log. Lists keep the order of adding. */
void *world_add(World *world, RecordKind kind, const char *key) __attribute__((returns_nonnull));

/* NULL if there is none. */
void *world_find(const World *world, RecordKind kind, const char *key);

/* How many there are of a kind that is not a log, leaving out those that are gone. */
static inline int world_count(const World *world, RecordKind kind)
{
    return world->keys[kind].count;
}

/* `key` if it is free, and otherwise the first of key-2, key-3 and so on that is. */
const char *world_free_key(const World *world, RecordKind kind, const char *key);

/* The caller clears whatever points at it. It stays readable, and loops pass over it. */
void world_remove(World *world, const Record *record);

/* Drops removed records from the lists, which renumbers the rest. Never inside a loop. */
void world_sweep(World *world);

/* The right to change a record comes from holding its World: `EDIT(world, unit->force)->place`. */
#define EDIT_CASE(KIND, Type, list) , const Type * : (Type *)0, Type * : (Type *)0
#define EDIT(world, item)                                                                          \
    ((__typeof__(_Generic((item)ALL_RECORDS(EDIT_CASE))))world_edit((world), &(item)->record))
void *world_edit(World *world, const Record *record) __attribute__((returns_nonnull));

static inline War *world_war(const World *world)
{
    return world->wars.at[0];
}

static inline Date world_date(const World *world)
{
    return world_war(world)->date;
}

static inline Score *world_score(const World *world)
{
    return world->scores.at[0];
}

static inline Nation *world_nation(const World *world, Side side)
{
    return world->nations.at[side];
}

/* A side's tally by its name, which is 0 until it is set. */
int world_tally(const World *world, Side side, const char *name);
void world_set_tally(World *world, Side side, const char *name, int count);

/* The tally itself, begun at 0 if there was none. */
Tally *world_keep_tally(World *world, Side side, const char *name);

/* A battle's revision as this viewer knows it. The umpire's counts every change. */
int world_revision(const World *world, const Battle *battle, Audience viewer);

/* The part that a unit, ship or leader has in a declared battle, or NULL. */
const Combatant *world_combatant(const World *world, const Record *member);

/* The side's order that would be replaced by one with this verb and subject. NULL if none. */
const Order *world_order(const World *world, Side side, Verb verb, const char *subject);

/* Adds a copy of the order, dated now, in place of any with the same order_key. */
Order *world_put_order(World *world, const Order *order);

/* A hash of the state alone, whatever the order of its lists, as 32 hexadecimal digits. */
const char *world_digest(Arena *arena, const World *world);

/* What must be true of a World whenever it is loaded or saved. */

/* Why this record is inconsistent, as "it is in a force of the other side", or NULL. */
const char *record_fault(Arena *arena, const World *world, const Record *record);

/* Checks every record, the limits, and that the war, the score and both nations are there. */
bool world_check(const World *world, Error *error);

#endif
