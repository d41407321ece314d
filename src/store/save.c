/* The StepWriter, of store/steps.h. A record that changes is written twice: into the history as it
 * was, and over its own row as it is. SQLite replaces a row in half the time of updating one. */
#include "store/steps.h"

#include "base/buffer.h"

/* One kind's table, and the record whose values are bound to its statement. */
typedef struct {
    Query replace; /* each is prepared when it is first needed */
    Query remove;
    const Record *bound;
} TableWriter;

struct StepWriter {
    Store *store;
    World *world;
    const Snapshot *stored; /* the world at the head; NULL for a new campaign */
    Arena *scratch;         /* holds that, and is emptied at each moment */
    const char *hash;       /* of the head */
    TableWriter tables[RECORD_KIND_COUNT];
};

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
                       buffer_text(&columns), is_log ? "moment" : "first_moment,version",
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
static void write_row(TableWriter *table, const Record *record, int last_moment)
{
    Query *query = &table->replace;
    const Shape *shape = &record_type(record->record_kind)->shape;
    FOR_ITEMS (const Field, field, *shape) {
        if (table->bound != NULL && field_identical(field, record, table->bound))
            query->bound++;
        else
            bind_field(query, record, field);
    }
    query_bind_int(query, record->first_moment);
    if (!record_kind_is_log(record->record_kind))
        query_bind_int(query, last_moment * VERSIONS_IN_MOMENT + record->serial);
    query_run(query);
    table->bound = record;
}

static void remove_row(Sql *sql, TableWriter *table, const Record *record)
{
    if (table->remove.sql == NULL)
        table->remove =
            sql_query(sql, TEXT_JOIN(sql->error->arena, " ", "DELETE FROM",
                                     record_table(record->record_kind), "WHERE version = ?"));
    query_bind_int(&table->remove, record->serial);
    query_run(&table->remove);
}

static void write_changes(StepWriter *writer, RecordKind kind, int moment)
{
    Sql *sql = &writer->store->sql;
    TableWriter *table = &writer->tables[kind];
    const ChangeList changes =
        snapshot_changes(writer->scratch, writer->stored, writer->world, kind);
    if (changes.count > 0 && table->replace.sql == NULL)
        table->replace = sql_query(sql, replace_statement(sql->error->arena, kind));
    table->bound = NULL;
    FOR_ITEMS (const Change, change, changes) {
        if (change->before != NULL)
            write_row(table, change->before, moment - 1);
        if (change->after != NULL) {
            ((Record *)world_edit(writer->world, change->after))->first_moment = moment;
            write_row(table, change->after, 0);
        } else if (change->before != NULL) {
            remove_row(sql, table, change->before);
        }
    }
}

static void write_tables(Store *store, FileList files, int moment)
{
    if (files.count == 0)
        return;
    Query end = sql_query(
        &store->sql, "UPDATE rule_files SET last_moment = ? WHERE name = ? AND last_moment = ?");
    Query add = sql_query(&store->sql, "INSERT INTO rule_files VALUES (?, ?, ?, ?)");
    FOR_ITEMS (const File, file, files) {
        query_bind_int(&end, moment - 1);
        query_bind_text(&end, file->name);
        query_bind_int(&end, MOMENT_OPEN);
        query_run(&end);
        query_bind_text(&add, file->name);
        query_bind_int(&add, moment);
        query_bind_int(&add, MOMENT_OPEN);
        query_bind_blob(&add, file->bytes, file->size);
        query_run(&add);
    }
    query_end(&end);
    query_end(&add);
}

/* The world has just passed stricter checks than the schema's, and its rows' one foreign key is a
 * moment. To make sure of those again, SQLite would take twice as long over each row. */
static void set_constraints(Sql *sql, bool enforced)
{
    sqlite3_db_config(sql->handle, SQLITE_DBCONFIG_ENABLE_FKEY, enforced, NULL);
    sql_script(sql, enforced ? "PRAGMA ignore_check_constraints = OFF"
                             : "PRAGMA ignore_check_constraints = ON");
}

StepWriter *writer_open(Store *store, World *world)
{
    StepWriter *writer = NEW(store->sql.error->arena, StepWriter);
    *writer = (StepWriter){store, world, .scratch = arena_new()};
    if (store->head > 0)
        writer->stored = snapshot_take(writer->scratch, world);
    return writer;
}

static void begin_step(StepWriter *writer, Step *step)
{
    Store *store = writer->store;
    Query query = sql_query(&store->sql, "SELECT hash FROM moments WHERE moment = ?");
    query_bind_int(&query, store->head);
    writer->hash = query_next(&query) ? query_text(&query, 0) : "";
    query_end(&query);
    steps_add(store, step);
    set_constraints(&store->sql, false);
}

bool writer_add_moment(StepWriter *writer, Step *step, const char *summary, FileList tables)
{
    Store *store = writer->store;
    if (writer->hash == NULL)
        begin_step(writer, step);
    Moment moment = {store->head + 1, world_date(writer->world), summary};
    FOR_KINDS (kind)
        write_changes(writer, kind, moment.number);
    write_tables(store, tables, moment.number);
    writer->hash = moment.hash = chain_hash(store, writer->hash, step, &moment, writer->world);

    arena_reset(writer->scratch);
    writer->stored = snapshot_take(writer->scratch, writer->world);
    return steps_add_moment(store, step, &moment);
}

bool writer_close(StepWriter *writer)
{
    FOR_KINDS (kind) {
        sqlite3_finalize(writer->tables[kind].replace.statement);
        sqlite3_finalize(writer->tables[kind].remove.statement);
    }
    if (writer->hash != NULL)
        set_constraints(&writer->store->sql, true);
    arena_free(writer->scratch);
    return !writer->store->sql.failed;
}
