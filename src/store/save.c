/* store_save_world, of store/store.h. A record that changes is written twice: into the history as
 * it was, and over its own row as it is. SQLite replaces a row in half the time of updating one. */
#include "store/store.h"

#include "base/buffer.h"

/* One kind's table, and the record whose values are bound to its statement. */
typedef struct {
    Query query;
    const Shape *shape;
    const Record *bound;
} Writer;

static const char *replace_statement(Arena *arena, RecordKind kind)
{
    const bool is_log = record_kind_is_log(kind);
    Buffer columns = {.arena = arena};
    Buffer marks = {.arena = arena};
    FOR_ITEMS (const Field, field, record_type(kind)->shape) {
        buffer_add(&columns, TEXT_JOIN(arena, "", "[", field->name, "],"));
        buffer_add(&marks, "?,");
    }
    return text_format(arena, "REPLACE INTO %s (%s%s) VALUES (%s%s)", record_table(kind),
                       buffer_text(&columns), is_log ? "step" : "first_step,version",
                       buffer_text(&marks), is_log ? "?" : "?,?");
}

static void bind_field(Query *query, const Record *record, const Field *field)
{
    if (field->type == FIELD_INT || field->type == FIELD_BOOL)
        query_bind_int(query, field_number(field, record));
    else if (field->type == FIELD_DEGREES)
        query_bind_real(query, (double)field_number(field, record) / DEGREE);
    else
        query_bind_text(query, record_format(query->sql->error->arena, record, field));
}

/* A parameter keeps its value from one row to the next, and neighbours have much in common. */
static void write_row(Writer *writer, const Record *record, int first_step, int last_step)
{
    Query *query = &writer->query;
    const Record *bound = writer->bound;
    FOR_ITEMS (const Field, field, *writer->shape) {
        if (bound != NULL && field_identical(field, record, bound))
            query->bound++;
        else
            bind_field(query, record, field);
    }
    query_bind_int(query, first_step);
    if (!record_kind_is_log(record->record_kind))
        query_bind_int(query, last_step * VERSIONS_IN_STEP + record->serial);
    query_run(query);
    writer->bound = record;
}

static void write_changes(Store *store, RecordKind kind, ChangeList changes)
{
    Writer writer = {sql_query(&store->sql, replace_statement(store->sql.error->arena, kind)),
                     &record_type(kind)->shape};
    FOR_ITEMS (const Change, change, changes) {
        if (change->before != NULL)
            write_row(&writer, change->before, change->before->first_step, store->head - 1);
        if (change->after != NULL)
            write_row(&writer, change->after, store->head, 0);
    }
    query_end(&writer.query);
}

static void delete_gone(Store *store, RecordKind kind, ChangeList changes)
{
    Query query = {0};
    FOR_ITEMS (const Change, change, changes) {
        if (change->after != NULL || change->before == NULL)
            continue;
        if (query.sql == NULL)
            query = sql_query(&store->sql, TEXT_JOIN(store->sql.error->arena, " ", "DELETE FROM",
                                                     record_table(kind), "WHERE version = ?"));
        query_bind_int(&query, change->before->serial);
        query_run(&query);
    }
    if (query.sql != NULL)
        query_end(&query);
}

/* These rows' one foreign key is a step: the head, or else the one that the row had in the file.
 * To look it up each time SQLite would open a journal for every row, and take half as long again.
 */
bool store_save_world(Store *store, const World *world, const Snapshot *before)
{
    sqlite3_db_config(store->sql.handle, SQLITE_DBCONFIG_ENABLE_FKEY, 0, NULL);
    FOR_KINDS (kind) {
        const ChangeList changes = snapshot_changes(store->sql.error->arena, before, world, kind);
        if (changes.count > 0) {
            write_changes(store, kind, changes);
            delete_gone(store, kind, changes);
        }
    }
    sqlite3_db_config(store->sql.handle, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    return !store->sql.failed;
}
