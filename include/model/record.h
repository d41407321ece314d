/* What all the world's records have in common.
 *
 * A record lives at one address for as long as its World, and refers to others by const pointer,
 * so a rule can say `unit->place->region`. Every record has one audience, and never points at a
 * record with a narrower one: whatever can be reached from a side's own units, it may know. */
#ifndef MODEL_RECORD_H
#define MODEL_RECORD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/date.h"
#include "base/field.h"
#include "model/terms.h"

/* The state of the war. Each line gives a RecordKind, its struct, and its list, which is also its
 * SQL table. */
#define STATE_RECORDS(X)                                                                           \
    X(WAR, War, wars)                                                                              \
    X(SCORE, Score, scores)                                                                        \
    X(NATION, Nation, nations)                                                                     \
    X(PLAYER, Player, players)                                                                     \
    X(REGION, Region, regions)                                                                     \
    X(LAKE, Lake, lakes)                                                                           \
    X(TRIBE, Tribe, tribes)                                                                        \
    X(NEIGHBOUR, Neighbour, neighbours)                                                            \
    X(PLACE, Place, places)                                                                        \
    X(LINK, Link, links)                                                                           \
    X(PORT, Port, ports)                                                                           \
    X(SHIP, Ship, ships)                                                                           \
    X(FORCE, Force, forces)                                                                        \
    X(LEADER, Leader, leaders)                                                                     \
    X(UNIT, Unit, units)                                                                           \
    X(REINFORCEMENT, Reinforcement, reinforcements)                                                \
    X(RESERVE, Reserve, reserves)                                                                  \
    X(SIEGE, Siege, sieges)                                                                        \
    X(SIGHTING, Sighting, sightings)                                                               \
    X(BATTLE, Battle, battles)                                                                     \
    X(COMBATANT, Combatant, combatants)                                                            \
    X(ORDER, Order, orders)                                                                        \
    X(DECISION, Decision, decisions)                                                               \
    X(TALLY, Tally, tallies)

/* Logs only grow. No rule reads one, so they are loaded only for the reports that do. */
#define LOG_RECORDS(X)                                                                             \
    X(EVENT, Event, events)                                                                        \
    X(ROLL, LoggedRoll, rolls)                                                                     \
    X(SUPPLY_ENTRY, SupplyEntry, supply_ledger)                                                    \
    X(VICTORY_ENTRY, VictoryEntry, victory_ledger)                                                 \
    X(SERVICE, Service, services)                                                                  \
    X(MARK, Mark, marks)

#define ALL_RECORDS(X) STATE_RECORDS(X) LOG_RECORDS(X)

#define DECLARE_KIND(KIND, Type, list) RECORD_##KIND,
typedef enum { ALL_RECORDS(DECLARE_KIND) RECORD_KIND_COUNT } RecordKind;
#undef DECLARE_KIND

#define DECLARE_STRUCT(KIND, Type, list) typedef struct Type Type;
ALL_RECORDS(DECLARE_STRUCT)
#undef DECLARE_STRUCT

#define FOR_KINDS(kind) for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++)
#define FOR_STATE_KINDS(kind) for (RecordKind kind = 0; kind < RECORD_EVENT; kind++)

static inline bool record_kind_is_log(RecordKind kind)
{
    return kind >= RECORD_EVENT;
}

typedef uint32_t KindSet;
#define KIND_BIT(kind) ((KindSet)1 << (kind))

#define RECORD_MEMBERS                                                                             \
    const char *key;  /* permanent, and unique within its kind */                                  \
    const char *name; /* "" if it has none */                                                      \
    RecordKind record_kind;                                                                        \
    int index;        /* in the world's list: good for scratch arrays, until the next sweep */     \
    int serial;       /* keeps the list's order in the file; never shown, never part of a key */   \
    int first_moment; /* that wrote it to the file; 0 until one does */                            \
    bool gone;        /* removed from the world, and awaiting the sweep */

typedef struct {
    RECORD_MEMBERS
} Record;

/* Opens every record, so that `unit->key` is `unit->record.key`. */
#define RECORD_HEAD                                                                                \
    union {                                                                                        \
        Record record;                                                                             \
        struct {                                                                                   \
            RECORD_MEMBERS                                                                         \
        };                                                                                         \
    };

#define ID_FIELD FIELD_AT("id", FIELD_KEY, Record, key), .required = true
#define TITLE_FIELD NAME_FIELD(Record, name), .required = true

/* For a record whose key is made from its other fields. */
#define DERIVED_ID_FIELD FIELD_AT("id", FIELD_TEXT, Record, key)

typedef struct {
    const char *noun; /* as users say it: "regiment" */
    Shape shape;
    Audience (*audience)(const Record *record); /* without one, neither side sees the kind */
} RecordType;

#define DECLARE_TYPE(KIND, Type, list) extern const RecordType list##_type;
ALL_RECORDS(DECLARE_TYPE)
#undef DECLARE_TYPE

const RecordType *record_type(RecordKind kind);
const char *record_table(RecordKind kind);

Audience record_audience(const Record *record);

/* For a kind whose every record is known to all. */
Audience public_audience(const Record *record);

/* Its name, or its key if it has none. */
const char *record_title(const Record *record);

/* All pointers to structs share one representation, so these copy one kind as another. */
static inline const Record *record_reference(const Record *record, const Field *field)
{
    const Record *target = NULL;
    memcpy(&target, (const char *)record + field->offset, sizeof(Record *));
    return target;
}

static inline void record_set_reference(Record *record, const Field *field, const Record *target)
{
    memcpy((char *)record + field->offset, &target, sizeof(Record *));
}

/* Any field as text. A reference reads as its target's key. */
const char *record_format(Arena *arena, const Record *record, const Field *field);

/* References count as equal if their targets' keys are, so the two may be of different worlds. */
bool record_field_equal(const Record *a, const Record *b, const Field *field);
bool record_equal(const Record *a, const Record *b);

/* A list of pointers to records, and the same list where its kind is not known until run time. */
#define RECORDS(Type) LIST(Type *)
typedef struct {
    void *at;
    int count;
    int capacity;
} RecordList;

static inline Record *record_at(const RecordList *list, int index)
{
    Record *record = NULL;
    memcpy(&record, (Record **)list->at + index, sizeof(Record *));
    return record;
}

static inline void record_list_push(Arena *memory, RecordList *list, const Record *record)
{
    if (list->count == list->capacity)
        list->at = arena_grow(memory, list->at, &list->capacity, sizeof(Record *));
    memcpy((Record **)list->at + list->count++, &record, sizeof(Record *));
}

/* Visits the records that the list held when the loop began, but not those that are gone. */
#define FOR_EACH(Type, item, list)                                                                 \
    for (Type *const *item##_slot = (Type *const *)(list).at,                                      \
                     *const *item##_end = (Type *const *)LIST_END(list), *item = NULL;             \
         item##_slot != item##_end &&                                                              \
         ((void)sizeof(item = *(list).at), item = *item##_slot, true);                             \
         item##_slot++)                                                                            \
        if (item->gone)                                                                            \
            continue;                                                                              \
        else

#endif
