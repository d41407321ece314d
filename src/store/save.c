/* store_save_world, of store/store.h. */
#include "store/store.h"

#include "base/buffer.h"

/* OR FAIL spares SQLite a journal for each statement: any failure ends the whole transaction. */
static const char *insert_statement(Arena *arena, RecordKind kind) {
    const Shape *shape = &record_type(kind)->shape;
    const bool is_log = record_kind_is_log(kind);
    Buffer columns = {.arena = arena};
    Buffer marks = {.arena = arena};
    FOR_ITEMS (const Field, field, *shape) {
        buffer_add(&columns, TEXT_JOIN(arena, "", "[", field->name, "],"));
        buffer_add(&marks, "?,");
    }
    return text_format(arena, "INSERT OR FAIL INTO %s (%s%s) VALUES (%s%s)", record_table(kind), buffer_text(&columns),
                       is_log ? "step" : "first_step,version", buffer_text(&marks), is_log ? "?" : "?,?");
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

typedef struct {
    Arena *arena;
    Query insert;
    const Record *previous;
} Writer;

/* A parameter keeps its value from one row to the next, and neighbours have much in common. */
static void write_row(Writer *writer, const Record *record, int first_step, int last_step)
{
    const Shape *shape = &record_type(record->record_kind)->shape;
    FOR_ITEMS (const Field, field, *shape) {
        if (writer->previous != NULL && field_identical(field, record, writer->previous))
            writer->insert.bound++;
        else
            bind_field(writer->arena, &writer->insert, record, field);
    }
    query_bind_int(&writer->insert, first_step);
    if (!record_kind_is_log(record->record_kind))
        query_bind_int(&writer->insert, last_step * VERSIONS_IN_STEP + record->serial);
    query_run(&writer->insert);
    writer->previous = record;
}

/* The old row is written again among the history, which costs SQLite far less than moving it. */
static void write_changes(Store *store, RecordKind kind, ChangeList changes)
{
    Arena *arena = store->sql.error->arena;
    Writer writer = {arena, sql_query(&store->sql, insert_statement(arena, kind))};
    FOR_ITEMS (const Change, change, changes) {
        if (change->before != NULL)
            write_row(&writer, change->before, change->before->first_step, store->head - 1);
        if (change->after != NULL)
            write_row(&writer, change->after, store->head, 0);
    }
    query_end(&writer.insert);
}

/* Changes come in the order of their serials, and a run of neighbours takes one statement. */
static void delete_old_rows(Store *store, RecordKind kind, ChangeList changes)
{
    if (changes.at[0].before == NULL)
        return;
    Query query = sql_query(&store->sql, text_format(store->sql.error->arena, "DELETE FROM %s WHERE version BETWEEN ? AND ?", record_table(kind)));
    const Change *end = LIST_END(changes);
    for (const Change *change = changes.at; change != end && change->before != NULL; change++) {
        query_bind_int(&query, change->before->serial);
        while (change + 1 != end && change[1].before != NULL && change[1].before->index == change->before->index + 1)
            change++;
        query_bind_int(&query, change->before->serial);
        query_run(&query);
    }
    query_end(&query);
}

bool store_save_world(Store *store, const World *world, const Snapshot *before)
{
    FOR_KINDS (kind) {
        const ChangeList changes = snapshot_changes(store->sql.error->arena, before, world, kind);
        if (changes.count > 0) {
            delete_old_rows(store, kind, changes);
            write_changes(store, kind, changes);
        }
    }
    return !store->sql.failed;
}
