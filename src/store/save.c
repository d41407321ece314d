/* store_save_world, of store/store.h. A record that changes is copied into the history as it was,
 * and then updated where it stands: SQLite does that in half the time of moving a row.
 *
 * OR FAIL spares SQLite a journal for each statement; any failure ends the whole transaction. */
#include "store/store.h"

#include "base/buffer.h"

typedef LIST(const Field *) Columns;

/* One statement over some of a kind's columns, prepared when it is first needed. */
typedef struct {
    Store *store;
    const char *text;
    Columns columns;
    Query query;
    const Record *previous;
} Writer;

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
    if (writer->previous == NULL)
        *query = sql_query(&writer->store->sql, writer->text);
    FOR_ITEMS (const Field *, field, writer->columns) {
        if (writer->previous != NULL && field_identical(*field, record, writer->previous))
            query->bound++;
        else
            bind_field(query, record, *field);
    }
    query_bind_int(query, first_step);
    if (!record_kind_is_log(record->record_kind))
        query_bind_int(query, last_step * VERSIONS_IN_STEP + record->serial);
    query_run(query);
    writer->previous = record;
}

static void finish(Writer *writer)
{
    if (writer->previous != NULL)
        query_end(&writer->query);
}

/* Each column's name, followed by the suffix. */
static const char *list_columns(Arena *arena, Columns columns, const char *suffix)
{
    Buffer text = {.arena = arena};
    FOR_ITEMS (const Field *, field, columns)
        buffer_add(&text, TEXT_JOIN(arena, "", "[", (*field)->name, "]", suffix));
    return buffer_text(&text);
}

static Writer inserter(Store *store, RecordKind kind)
{
    Arena *arena = store->sql.error->arena;
    const bool is_log = record_kind_is_log(kind);
    Writer writer = {.store = store};
    Buffer marks = {.arena = arena};
    FOR_ITEMS (const Field, field, record_type(kind)->shape) {
        LIST_PUSH(arena, &writer.columns, field);
        buffer_add(&marks, "?,");
    }
    writer.text = text_format(arena, "INSERT OR FAIL INTO %s (%s%s) VALUES (%s%s)",
                              record_table(kind), list_columns(arena, writer.columns, ","),
                              is_log ? "step" : "first_step,version", buffer_text(&marks),
                              is_log ? "?" : "?,?");
    return writer;
}

static bool any_changes(ChangeList changes, const Field *field)
{
    FOR_ITEMS (const Change, change, changes) {
        if (change->before != NULL && change->after != NULL &&
            !field_identical(field, change->before, change->after))
            return true;
    }
    return false;
}

static Writer updater(Store *store, RecordKind kind, ChangeList changes)
{
    Arena *arena = store->sql.error->arena;
    Writer writer = {.store = store};
    FOR_ITEMS (const Field, field, record_type(kind)->shape) {
        if (any_changes(changes, field))
            LIST_PUSH(arena, &writer.columns, field);
    }
    writer.text = text_format(arena, "UPDATE OR FAIL %s SET %s first_step=? WHERE version=?",
                              record_table(kind), list_columns(arena, writer.columns, "=?,"));
    return writer;
}

static Writer deleter(Store *store, RecordKind kind)
{
    return (Writer){store, TEXT_JOIN(store->sql.error->arena, " ", "DELETE FROM",
                                     record_table(kind), "WHERE first_step=? AND version=?")};
}

static void write_changes(Store *store, RecordKind kind, ChangeList changes)
{
    Writer insert = inserter(store, kind);
    Writer update = updater(store, kind, changes);
    Writer erase = deleter(store, kind);
    FOR_ITEMS (const Change, change, changes) {
        const Record *before = change->before;
        if (before != NULL)
            write_row(&insert, before, before->first_step, store->head - 1);
        if (change->after != NULL)
            write_row(before != NULL ? &update : &insert, change->after, store->head, 0);
        else if (before != NULL)
            write_row(&erase, before, before->first_step, 0);
    }
    finish(&insert);
    finish(&update);
    finish(&erase);
}

bool store_save_world(Store *store, const World *world, const Snapshot *before)
{
    FOR_KINDS (kind) {
        const ChangeList changes = snapshot_changes(store->sql.error->arena, before, world, kind);
        if (changes.count > 0)
            write_changes(store, kind, changes);
    }
    return !store->sql.failed;
}
