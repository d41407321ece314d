#include "store/steps.h"

static void drop_later_rows(Store *store, const char *table, const char *step_column)
{
    sql_run(&store->sql,
            text_format(store->sql.error->arena, "DELETE FROM %s WHERE %s > ?", table, step_column),
            store->head);
}

/* Rows that an undone step had replaced are open again. */
static void drop_later_versions(Store *store, const char *table)
{
    drop_later_rows(store, table, "first_step");
    sql_script(&store->sql,
               text_format(store->sql.error->arena,
                           "UPDATE %s SET version = version %% %lld WHERE version >= %lld", table,
                           VERSIONS_IN_STEP, store->head * VERSIONS_IN_STEP));
}

static void drop_later_tables(Store *store)
{
    drop_later_rows(store, "rule_files", "first_step");
    sql_script(&store->sql,
               text_format(store->sql.error->arena,
                           "UPDATE rule_files SET last_step = %d WHERE last_step >= %d", STEP_OPEN,
                           store->head));
}

static void drop_undone_steps(Store *store)
{
    FOR_KINDS (kind) {
        if (record_kind_is_log(kind))
            drop_later_rows(store, record_table(kind), "step");
        else
            drop_later_versions(store, record_table(kind));
    }
    drop_later_tables(store);
    drop_later_rows(store, "step_arguments", "step");
    drop_later_rows(store, "step_files", "step");
    drop_later_rows(store, "steps", "step");
}

static void add_input(Store *store, const Step *step)
{
    Query query = sql_query(&store->sql, "INSERT INTO step_arguments VALUES (?, ?, ?, ?)");
    FOR_ITEMS (const Argument, argument, step->arguments) {
        query_bind_int(&query, store->head);
        query_bind_int(&query, argument - step->arguments.at);
        query_bind_string(&query, argument->name);
        query_bind_string(&query, argument->value);
        query_run(&query);
    }
    query_end(&query);

    query = sql_query(&store->sql, "INSERT OR REPLACE INTO step_files VALUES (?, ?, ?)");
    FOR_ITEMS (const File, file, step->files) {
        query_bind_int(&query, store->head);
        query_bind_string(&query, file->name);
        query_bind_blob(&query, file->bytes, file->size);
        query_run(&query);
    }
    query_end(&query);
}

static void add_campaign_row(Store *store)
{
    Query query = sql_query(&store->sql, "INSERT INTO campaign (seed, head) VALUES (?, 1)");
    query_bind_string(&query, store->seed);
    query_run(&query);
    query_end(&query);
}

bool steps_add(Store *store, const Step *step)
{
    if (store->last > store->head)
        drop_undone_steps(store);
    store->last = store->head + 1;

    Query query =
        sql_query(&store->sql, "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, datetime('now'))");
    query_bind_int(&query, store->last);
    query_bind_string(&query, step->command);
    query_bind_text(&query, side_key(step->side));
    query_bind_text(&query, step->player);
    query_bind_string(&query, word_of(&audience_words, (int)step->audience));
    query_bind_string(&query, step->summary);
    query_bind_string(&query, date_key(store->sql.error->arena, step->date));
    query_run(&query);
    query_end(&query);

    if (store->last == 1)
        add_campaign_row(store);
    steps_move_head(store, store->last);
    add_input(store, step);
    return !store->sql.failed;
}

static bool read_step(Arena *arena, const Query *query, Step *step)
{
    const int side = word_find(arena, &side_words, query_text(query, 2));
    const int audience = word_find(arena, &audience_words, query_text(query, 4));
    *step =
        (Step){.number = query_int(query, 0), .side = (Side)side, .audience = (Audience)audience};
    step->command = query_text(query, 1);
    step->player = query_text(query, 3);
    step->summary = query_text(query, 5);
    step->made = query_text(query, 7);
    return side >= 0 && audience > 0 && date_parse(arena, query_text(query, 6), &step->date);
}

bool steps_list(Store *store, StepList *steps)
{
    Arena *arena = store->sql.error->arena;
    *steps = (StepList){0};
    Query query = sql_query(&store->sql, "SELECT step, command, side, player, audience, summary, "
                                         "date, made FROM steps ORDER BY step");
    for (Step step; query_next(&query);) {
        if (!read_step(arena, &query, &step) || step.number != steps->count + 1)
            sql_damaged(&store->sql, "step %d is missing or makes no sense.", steps->count + 1);
        LIST_PUSH(arena, steps, step);
    }
    if (steps->count != store->last)
        sql_damaged(&store->sql, "some of its steps are missing.");
    return query_end(&query);
}

bool steps_load_input(Store *store, Step *step)
{
    Arena *arena = store->sql.error->arena;
    Query query = sql_query(
        &store->sql, "SELECT name, value FROM step_arguments WHERE step = ? ORDER BY position");
    query_bind_int(&query, step->number);
    while (query_next(&query))
        LIST_PUSH(arena, &step->arguments,
                  (Argument){query_bytes(&query, 0), query_bytes(&query, 1)});
    query_end(&query);

    query =
        sql_query(&store->sql, "SELECT name, content FROM step_files WHERE step = ? ORDER BY name");
    query_bind_int(&query, step->number);
    while (query_next(&query))
        LIST_PUSH(arena, &step->files, query_file(&query, 0, 1));
    return query_end(&query);
}

bool steps_move_head(Store *store, int step)
{
    store->head = step;
    return sql_run(&store->sql, "UPDATE campaign SET head = ?", step);
}
