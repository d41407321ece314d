/* store_save_world, of store/store.h. */
#include "store/store.h"

#include "base/buffer.h"

static const char *insert_statement(Arena *arena, RecordKind kind, int step)
{
    const Shape *shape = &record_type(kind)->shape;
    Buffer columns = {.arena = arena};
    Buffer marks = {.arena = arena};
    FOR_ITEMS (const Field, field, *shape) {
        buffer_add(&columns, TEXT_JOIN(arena, "", ",[", field->name, "]"));
        buffer_add(&marks, ",?");
    }
    if (record_kind_is_log(kind))
        return text_format(arena, "INSERT INTO %s (step,position%s) VALUES (%d,?%s)",
                           record_table(kind), buffer_text(&columns), step, buffer_text(&marks));
    return text_format(arena, "INSERT INTO %s (first_step,last_step,position%s) VALUES (%d,%d,?%s)",
                       record_table(kind), buffer_text(&columns), step, STEP_OPEN,
                       buffer_text(&marks));
}

static void bind_field(Arena *arena, Query *query, const Record *record, const Field *field)
{
    if (field->type == FIELD_INT || field->type == FIELD_BOOL)
        query_bind_int(query, field_number(field, record));
    else if (field->type == FIELD_DEGREES)
        query_bind_real(query, (double)field_number(field, record) / DEGREE);
    else
        query_bind_text(query, record_format(arena, record, field));
}

static void end_old_rows(Store *store, RecordKind kind, ChangeList changes)
{
    if (changes.at[0].before == NULL)
        return;
    Query query =
        sql_query(&store->sql,
                  text_format(store->sql.error->arena,
                              "UPDATE %s SET last_step = %d WHERE last_step = %d AND position = ?",
                              record_table(kind), store->head - 1, STEP_OPEN));
    FOR_ITEMS (const Change, change, changes) {
        if (change->before != NULL) {
            query_bind_int(&query, change->before->serial);
            query_run(&query);
        }
    }
    query_end(&query);
}

static void add_new_rows(Store *store, RecordKind kind, ChangeList changes)
{
    const Shape *shape = &record_type(kind)->shape;
    Query query =
        sql_query(&store->sql, insert_statement(store->sql.error->arena, kind, store->head));
    Arena *scratch = arena_new();
    FOR_ITEMS (const Change, change, changes) {
        if (change->after == NULL)
            continue;
        query_bind_int(&query, change->after->serial);
        FOR_ITEMS (const Field, field, *shape)
            bind_field(scratch, &query, change->after, field);
        query_run(&query);
        arena_reset(scratch);
    }
    query_end(&query);
    arena_free(scratch);
}

bool store_save_world(Store *store, const World *world, const Snapshot *before)
{
    FOR_KINDS (kind) {
        const ChangeList changes = snapshot_changes(store->sql.error->arena, before, world, kind);
        if (changes.count > 0) {
            end_old_rows(store, kind, changes);
            add_new_rows(store, kind, changes);
        }
    }
    return !store->sql.failed;
}
