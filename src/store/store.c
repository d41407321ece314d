#include "store/store.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/files.h"
#include "store/schema.h"

/* An older file is upgraded in the command's own transaction, so a refusal leaves it as it was. */
static bool begin(Sql *sql, StoreMode mode)
{
    const FileList scripts = schema_scripts(sql->error->arena);
    sql_script(sql, mode == STORE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
    const int format = schema_format(sql, scripts);
    if (format == 0 || format == schema_latest(scripts))
        return format != 0;
    if (mode == STORE_READ)
        return sql_script(sql, "ROLLBACK") && begin(sql, STORE_WRITE);
    return schema_upgrade(sql, scripts, format);
}

static bool read_campaign_row(Store *store)
{
    Query query =
        sql_query(&store->sql, "SELECT seed, head, (SELECT max(step) FROM steps) FROM campaign");
    if (query_next(&query)) {
        store->seed = query_text(&query, 0);
        store->head = query_int(&query, 1);
        store->last = query_int(&query, 2);
    }
    if (store->head < 1 || store->head > store->last || store->last >= STEP_OPEN - 1)
        sql_damaged(&store->sql, "it has no present step.");
    return query_end(&query);
}

bool store_open(Store *store, const char *path, StoreMode mode, Error *error)
{
    *store = (Store){0};
    struct stat status;
    if (stat(path, &status) != 0)
        return FAIL(error, "Cannot open the campaign %s: %s.", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return FAIL(error, "%s is not a Muster campaign.", path);
    return sql_open(&store->sql, path, error) && begin(&store->sql, mode) &&
           read_campaign_row(store);
}

static bool refuse_to_overwrite(const char *path, Error *error)
{
    return FAIL(error, "%s already exists, and a campaign never overwrites a file.", path);
}

static bool open_draft(Store *store, const char *path, Error *error)
{
    struct stat status;
    if (lstat(path, &status) == 0)
        return refuse_to_overwrite(path, error);
    const int descriptor = file_open_draft(error->arena, path, &store->draft);
    if (descriptor < 0)
        return FAIL(error, "Cannot create %s: %s.", path, strerror(errno));
    close(descriptor);
    if (!sql_open(&store->sql, store->draft, error))
        return false;
    store->sql.path = path;
    /* Nobody can open a draft, and a failed one is thrown away whole. */
    return sql_script(&store->sql, "PRAGMA journal_mode = MEMORY");
}

bool store_create(Store *store, const char *path, const char *seed, Error *error)
{
    *store = (Store){.seed = seed};
    return open_draft(store, path, error) && sql_script(&store->sql, "BEGIN IMMEDIATE") &&
           schema_upgrade(&store->sql, schema_scripts(error->arena), 0);
}

/* A link cannot overwrite. Where there are no links, as on a memory stick, a rename must do. */
static bool publish_draft(Store *store)
{
    const char *path = store->sql.path;
    sql_close(&store->sql);
    /* SQLite would play the journal of a deleted campaign of this name into the new one. */
    if (access(path, F_OK) != 0)
        unlink(TEXT_JOIN(store->sql.error->arena, "", path, "-journal"));
    if (link(store->draft, path) == 0)
        return true;
    if (errno == EEXIST || access(path, F_OK) == 0)
        return refuse_to_overwrite(path, store->sql.error);
    return rename(store->draft, path) == 0 ||
           FAIL(store->sql.error, "Cannot create %s: %s.", path, strerror(errno));
}

bool store_commit(Store *store)
{
    return sql_script(&store->sql, "COMMIT") && (store->draft == NULL || publish_draft(store));
}

bool store_back_up(Store *store, int step, const char *path)
{
    Store copy = {0};
    const bool done =
        open_draft(&copy, path, store->sql.error) && sql_copy(&copy.sql, &store->sql) &&
        sql_run(&copy.sql, "UPDATE campaign SET head = ?", step) && publish_draft(&copy);
    store_close(&copy);
    return done;
}

bool store_check_pages(Store *store)
{
    Query query = sql_query(&store->sql, "PRAGMA integrity_check(1)");
    const char *verdict = query_next(&query) ? query_text(&query, 0) : "";
    if (!text_equal(verdict, "ok"))
        sql_damaged(&store->sql, "%s.",
                    text_clean(store->sql.error->arena, verdict, strlen(verdict)));
    return query_end(&query);
}

void store_close(Store *store)
{
    sql_close(&store->sql);
    if (store->draft != NULL)
        unlink(store->draft);
    store->draft = NULL;
}

/* `tables export` makes a path of it, which must stay inside its folder. */
static bool is_table_name(const char *name)
{
    const size_t stem = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_/");
    return *name != '/' && *name != '.' && name[stem] == '.' && strchr(name + stem, '/') == NULL;
}

bool store_load_tables(Store *store, int step, TablesPart part, FileList *files)
{
    *files = (FileList){0};
    Query query =
        sql_query(&store->sql, "SELECT name, content FROM rule_files WHERE first_step <= ?1 "
                               "AND last_step >= ?1 AND (name GLOB 'tabletop/*') = ?2");
    query_bind_int(&query, step);
    query_bind_int(&query, part == TABLES_TABLETOP);
    while (query_next(&query)) {
        const File file = query_file(&query, 0, 1);
        if (!is_table_name(file.name))
            sql_damaged(&store->sql, "one of its tables has a name that no table can have.");
        LIST_PUSH(store->sql.error->arena, files, file);
    }
    return query_end(&query);
}

bool store_save_tables(Store *store, FileList files)
{
    if (files.count == 0)
        return true;
    Query end = sql_query(&store->sql,
                          "UPDATE rule_files SET last_step = ? WHERE name = ? AND last_step = ?");
    Query add = sql_query(&store->sql, "INSERT INTO rule_files VALUES (?, ?, ?, ?)");
    FOR_ITEMS (const File, file, files) {
        query_bind_int(&end, store->head - 1);
        query_bind_text(&end, file->name);
        query_bind_int(&end, STEP_OPEN);
        query_run(&end);
        query_bind_text(&add, file->name);
        query_bind_int(&add, store->head);
        query_bind_int(&add, STEP_OPEN);
        query_bind_blob(&add, file->bytes, file->size);
        query_run(&add);
    }
    query_end(&end);
    return query_end(&add);
}
