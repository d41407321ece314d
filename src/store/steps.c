#include "store/steps.h"

#include <stdlib.h>
#include <time.h>

static void drop_later_rows(Store *store, const char *table, const char *column, int last)
{
    sql_run(&store->sql,
            text_format(store->sql.error->arena, "DELETE FROM %s WHERE %s > ?", table, column),
            last);
}

/* Rows that an undone moment had replaced are open again. */
static void drop_later_versions(Store *store, const char *table)
{
    drop_later_rows(store, table, "first_moment", store->head);
    sql_script(&store->sql,
               text_format(store->sql.error->arena,
                           "UPDATE %s SET version = version %% %lld WHERE version >= %lld", table,
                           VERSIONS_IN_MOMENT, store->head * VERSIONS_IN_MOMENT));
}

static void drop_later_tables(Store *store)
{
    drop_later_rows(store, "rule_files", "first_moment", store->head);
    sql_script(&store->sql,
               text_format(store->sql.error->arena,
                           "UPDATE rule_files SET last_moment = %d WHERE last_moment >= %d",
                           MOMENT_OPEN, store->head));
}

/* A step that the head stands inside is cut short there. */
static void drop_what_was_undone(Store *store, int last_step)
{
    FOR_KINDS (kind) {
        if (record_kind_is_log(kind))
            drop_later_rows(store, record_table(kind), "moment", store->head);
        else
            drop_later_versions(store, record_table(kind));
    }
    drop_later_tables(store);
    drop_later_rows(store, "tokens", "joined", store->head);
    drop_later_rows(store, "addresses", "joined", store->head);
    drop_later_rows(store, "outbox", "joined", store->head);
    drop_later_rows(store, "moments", "moment", store->head);
    drop_later_rows(store, "step_arguments", "step", last_step);
    drop_later_rows(store, "step_files", "step", last_step);
    drop_later_rows(store, "steps", "step", last_step);
}

static void add_input(Store *store, const Step *step)
{
    Query query = sql_query(&store->sql, "INSERT INTO step_arguments VALUES (?, ?, ?, ?)");
    FOR_ITEMS (const Argument, argument, step->arguments) {
        query_bind_int(&query, step->number);
        query_bind_int(&query, argument - step->arguments.at);
        query_bind_string(&query, argument->name);
        query_bind_string(&query, argument->value);
        query_run(&query);
    }
    query_end(&query);

    query = sql_query(&store->sql, "INSERT INTO step_files VALUES (?, ?, ?)");
    FOR_ITEMS (const File, file, step->files) {
        query_bind_int(&query, step->number);
        query_bind_string(&query, file->name);
        query_bind_blob(&query, file->bytes, file->size);
        query_run(&query);
    }
    query_end(&query);
}

static void add_campaign_row(Store *store)
{
    Query query = sql_query(&store->sql, "INSERT INTO campaign VALUES (?, 1, ?)");
    query_bind_string(&query, store->seed);
    query_bind_int(&query, store->began_in);
    query_run(&query);
    query_end(&query);
}

static const char *time_now(Arena *arena)
{
    char text[sizeof "1812-06-18 12:00:00"] = "";
    struct tm utc;
    const time_t now = time(NULL);
    if (gmtime_r(&now, &utc) == NULL || strftime(text, sizeof text, "%F %T", &utc) == 0)
        return "";
    return text_copy(arena, text);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const File *)a)->name, ((const File *)b)->name);
}

/* As steps_load_input will give them: in order, and each once however often it was read. */
static FileList distinct_files(Arena *arena, FileList read)
{
    FileList files = {0};
    FOR_ITEMS (const File, file, read) {
        if (files_find(files, file->name) == NULL)
            LIST_PUSH(arena, &files, *file);
    }
    if (files.count > 1)
        qsort(files.at, (size_t)files.count, sizeof(File), compare_names);
    return files;
}

bool steps_add(Store *store, Step *step)
{
    Arena *arena = store->sql.error->arena;
    step->number = steps_number_at(store, store->head) + 1;
    step->made = time_now(arena);
    step->rules = rules_version;
    step->files = distinct_files(arena, step->files);
    if (store->last > store->head)
        drop_what_was_undone(store, step->number - 1);

    Query query = sql_query(&store->sql, "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)");
    query_bind_int(&query, step->number);
    query_bind_string(&query, step->command);
    query_bind_text(&query, side_key(step->side));
    query_bind_text(&query, step->player);
    query_bind_string(&query, word_of(&audience_words, (int)step->audience));
    query_bind_string(&query, step->made);
    query_bind_string(&query, step->rules);
    query_run(&query);
    query_end(&query);
    add_input(store, step);
    return !store->sql.failed;
}

bool steps_add_moment(Store *store, const Step *step, const Moment *moment)
{
    Query query = sql_query(&store->sql, "INSERT INTO moments VALUES (?, ?, ?, ?, ?)");
    query_bind_int(&query, moment->number);
    query_bind_int(&query, step->number);
    query_bind_string(&query, date_key(store->sql.error->arena, moment->date));
    query_bind_string(&query, moment->summary);
    query_bind_string(&query, moment->hash);
    query_run(&query);
    query_end(&query);
    if (moment->number == 1)
        add_campaign_row(store);
    store->last = moment->number;
    return steps_move_head(store, moment->number);
}

static bool read_step(Arena *arena, const Query *query, Step *step)
{
    const int side = word_find(arena, &side_words, query_text(query, 2));
    const int audience = word_find(arena, &audience_words, query_text(query, 4));
    *step = (Step){.number = query_int(query, 0),
                   .command = query_text(query, 1),
                   .side = (Side)side,
                   .player = query_text(query, 3),
                   .audience = (Audience)audience,
                   .made = query_text(query, 5),
                   .rules = query_text(query, 6)};
    return side >= 0 && audience > AUDIENCE_NOBODY;
}

/* Each step has a run of moments, and the runs follow one another with no gap. */
static void list_moments(Store *store, StepList *steps)
{
    Arena *arena = store->sql.error->arena;
    Query query = sql_query(
        &store->sql, "SELECT step, moment, date, summary, hash FROM moments ORDER BY moment");
    int step = 0;
    for (int number = 1; query_next(&query); number++) {
        Moment moment = {query_int(&query, 1), .summary = query_text(&query, 3),
                         .hash = query_text(&query, 4)};
        step += query_int(&query, 0) != step;
        if (query_int(&query, 0) != step || step < 1 || step > steps->count ||
            moment.number != number || !date_parse(arena, query_text(&query, 2), &moment.date))
            sql_damaged(&store->sql, "step %d is missing or makes no sense.", step);
        else
            LIST_PUSH(arena, &steps->at[step - 1].moments, moment);
    }
    if (step != steps->count)
        sql_damaged(&store->sql, "step %d is missing or makes no sense.", step + 1);
    query_end(&query);
}

bool steps_list(Store *store, StepList *steps)
{
    Arena *arena = store->sql.error->arena;
    *steps = (StepList){0};
    Query query = sql_query(&store->sql, "SELECT step, command, side, player, audience, made, "
                                         "rules FROM steps ORDER BY step");
    for (Step step; query_next(&query);) {
        if (!read_step(arena, &query, &step) || step.number != steps->count + 1)
            sql_damaged(&store->sql, "step %d is missing or makes no sense.", steps->count + 1);
        LIST_PUSH(arena, steps, step);
    }
    query_end(&query);
    list_moments(store, steps);
    return !store->sql.failed;
}

int steps_number_at(Store *store, int moment)
{
    return sql_int(&store->sql, "SELECT step FROM moments WHERE moment = ?", moment);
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

bool steps_move_head(Store *store, int moment)
{
    store->head = moment;
    return sql_run(&store->sql, "UPDATE campaign SET head = ?", moment);
}

int steps_last_turn(Store *store, int moment)
{
    return sql_int(&store->sql,
                   "SELECT coalesce((SELECT moment FROM moments JOIN steps USING (step) WHERE "
                   "moment <= ? AND command = 'advance' ORDER BY moment DESC LIMIT 1), 0)",
                   moment);
}
