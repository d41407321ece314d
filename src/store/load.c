/* store_load_world and store_load_moment, of store/store.h. */
#include "store/store.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "model/world.h"

enum { FIRST_FIELD_COLUMN = 2 };

/* A reference to a record that has not been read yet. */
typedef struct {
    Record *record;
    const Field *field;
    const char *key;
} Promise;

typedef struct {
    Sql *sql;
    World *world;
    int moment;
    int first_logged; /* the earliest moment whose logs are wanted */
    LIST(Promise) promises;
} Loading;

static const char *select_statement(Arena *arena, RecordKind kind)
{
    const Shape *shape = &record_type(kind)->shape;
    Buffer text = {.arena = arena};
    buffer_add(&text,
               record_kind_is_log(kind) ? "SELECT entry,moment" : "SELECT version,first_moment");
    FOR_ITEMS (const Field, field, *shape)
        buffer_add(&text, TEXT_JOIN(arena, "", ",[", field->name, "]"));
    buffer_add(&text, TEXT_JOIN(arena, " ", " FROM", record_table(kind),
                                record_kind_is_log(kind)
                                    ? "WHERE moment BETWEEN ? AND ? ORDER BY entry"
                                    : "WHERE version BETWEEN ? AND ? AND first_moment <= ?"));
    return buffer_text(&text);
}

static void read_reference(Loading *loading, Record *record, const Field *field, const char *key)
{
    Arena *arena = loading->world->arena;
    const Record *target = world_find(loading->world, (RecordKind)field->target, key);
    record_set_reference(record, field, target);
    if (target == NULL)
        LIST_PUSH(arena, &loading->promises, (Promise){record, field, text_copy(arena, key)});
}

static bool read_text(Loading *loading, Record *record, const Field *field, const char *text)
{
    Arena *arena = loading->world->arena;
    int number = 0;
    if (field->type == FIELD_REFERENCE) {
        read_reference(loading, record, field, text);
    } else if (field->type == FIELD_WORD ? (number = word_find(arena, field->words, text)) >= 0
                                         : date_parse(arena, text, &number)) {
        field_set_number(field, record, number);
    } else {
        return false;
    }
    return true;
}

/* A NULL leaves the field blank. Ranges are checked later, with the other invariants. */
static bool read_field(Loading *loading, Record *record, const Field *field, const Query *query,
                       int column)
{
    if (field_is_text(field)) {
        const char *text = query_text(query, column);
        field_set_text(field, record, text);
        return field->type != FIELD_KEY || text_is_key(text);
    }
    sqlite3_value *value = sqlite3_column_value(query->statement, column);
    if (field->type == FIELD_INT || field->type == FIELD_BOOL) {
        const sqlite3_int64 number = sqlite3_value_int64(value);
        field_set_number(field, record, (int)number);
        return number == (int)number;
    }
    if (field->type == FIELD_DEGREES) {
        field_set_number(field, record,
                         (int)lround(fmax(-360, fmin(sqlite3_value_double(value), 360)) * DEGREE));
        return true;
    }
    const char *text = (const char *)sqlite3_value_text(value);
    return text == NULL || read_text(loading, record, field, text);
}

static void read_row(Loading *loading, RecordKind kind, const Query *query)
{
    const bool is_log = record_kind_is_log(kind);
    const char *key =
        is_log ? ""
               : query_text(query,
                            FIRST_FIELD_COLUMN); /* the id is every state record's first field */
    const int position = (int)(sqlite3_column_int64(query->statement, 0) % VERSIONS_IN_MOMENT);
    if (!is_log &&
        (world_find(loading->world, kind, key) != NULL || position >= VERSIONS_IN_MOMENT / 2)) {
        sql_damaged(loading->sql, "'%s' stands twice or out of place in %s.", key,
                    record_table(kind));
        return;
    }
    if (!is_log && record_type(kind)->shape.at[0].type == FIELD_KEY && !text_is_key(key))
        sql_damaged(loading->sql, "the id '%s' in %s makes no sense.", key, record_table(kind));

    Record *record = world_add(loading->world, kind, key);
    record->serial = is_log ? record->serial : position;
    record->first_moment = query_int(query, 1);
    const Shape *shape = &record_type(kind)->shape;
    for (int i = is_log ? 0 : 1; i < shape->count; i++) {
        if (!read_field(loading, record, &shape->at[i], query, FIRST_FIELD_COLUMN + i))
            sql_damaged(loading->sql, "the %s of '%s' in %s makes no sense.", shape->at[i].name,
                        key, record_table(kind));
    }
}

static int compare_serials(const void *left, const void *right)
{
    const Record *a = NULL;
    const Record *b = NULL;
    memcpy(&a, left, sizeof(Record *));
    memcpy(&b, right, sizeof(Record *));
    return a->serial - b->serial;
}

/* Rows come in order already, unless some have been replaced by a later moment. */
static void put_in_order(World *world, RecordKind kind)
{
    const RecordList *list = &world->lists[kind];
    bool sorted = true;
    for (int i = 1; sorted && i < list->count; i++)
        sorted = record_at(list, i - 1)->serial < record_at(list, i)->serial;
    if (!sorted) {
        qsort(list->at, (size_t)list->count, sizeof(Record *), compare_serials);
        for (int i = 0; i < list->count; i++)
            record_at(list, i)->index = i;
    }
    if (list->count > 0)
        world->next_serial[kind] = record_at(list, list->count - 1)->serial + 1;
}

static void read_range(Loading *loading, RecordKind kind, Query *query, long long low,
                       long long high)
{
    query_bind_int(query, low);
    query_bind_int(query, high);
    if (!record_kind_is_log(kind))
        query_bind_int(query, loading->moment);
    while (query_next(query))
        read_row(loading, kind, query);
}

/* The state at a moment is in the rows that nothing has replaced, and those replaced after it. */
static void load_kind(Loading *loading, RecordKind kind)
{
    Query query = sql_query(loading->sql, select_statement(loading->world->arena, kind));
    if (record_kind_is_log(kind)) {
        read_range(loading, kind, &query, loading->first_logged, loading->moment);
    } else {
        read_range(loading, kind, &query, 0, VERSIONS_IN_MOMENT - 1);
        read_range(loading, kind, &query, loading->moment * VERSIONS_IN_MOMENT, LLONG_MAX);
    }
    query_end(&query);
    put_in_order(loading->world, kind);
}

static void keep_promises(Loading *loading)
{
    FOR_ITEMS (const Promise, promise, loading->promises) {
        const Record *target =
            world_find(loading->world, (RecordKind)promise->field->target, promise->key);
        record_set_reference(promise->record, promise->field, target);
        if (target == NULL)
            sql_damaged(loading->sql, "the %s of '%s' is not there.", promise->field->name,
                        promise->record->key);
    }
}

static World *load(Store *store, int moment, KindSet logs, int first_logged)
{
    Arena *arena = store->sql.error->arena;
    Loading loading = {&store->sql, world_new(arena), moment, first_logged};
    loading.world->began_in = store->began_in;
    FOR_KINDS (kind) {
        if (!record_kind_is_log(kind) || (logs & KIND_BIT(kind)) != 0)
            load_kind(&loading, kind);
    }
    keep_promises(&loading);

    Error faults = {.arena = arena};
    if (!store->sql.failed && !world_check(loading.world, &faults))
        sql_damaged(&store->sql, "%s", faults.messages.at[0].text);
    return store->sql.failed ? NULL : loading.world;
}

World *store_load_world(Store *store, int moment, KindSet logs)
{
    return load(store, moment, logs, 1);
}

World *store_load_moment(Store *store, int moment)
{
    return load(store, moment, ~(KindSet)0, moment);
}
