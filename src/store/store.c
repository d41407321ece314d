#include "store/store.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/files.h"
#include "store/schema.h"
#include "store/steps.h"

static bool read_campaign_row(Store *store)
{
    Query query = sql_query(&store->sql,
                            "SELECT seed, head, (SELECT max(moment) FROM moments) FROM campaign");
    if (query_next(&query)) {
        store->seed = query_text(&query, 0);
        store->head = query_int(&query, 1);
        store->last = query_int(&query, 2);
    }
    if (store->head < 1 || store->head > store->last || store->last >= MOMENT_OPEN - 1)
        sql_damaged(&store->sql, "it has no present step.");
    return query_end(&query);
}

/* SQLite reads the missing end of a last page as zeros, and says nothing. */
static bool check_length(Store *store)
{
    const long long length = (long long)sql_int(&store->sql, "PRAGMA page_count", 0) *
                             sql_int(&store->sql, "PRAGMA page_size", 0);
    struct stat status;
    if (stat(store->sql.path, &status) == 0 && status.st_size < length)
        sql_damaged(
            &store->sql,
            "its last %s missing, as if a copy or a download had been cut short. Fetch it "
            "again, or use a backup.",
            text_counted(store->sql.error->arena, length - status.st_size, "byte is", "bytes are"));
    return !store->sql.failed;
}

static bool move_into_memory(Sql *sql)
{
    Sql file = *sql;
    const bool done = sql_open_in_memory(sql, file.path, file.error) && sql_copy(sql, &file) &&
                      sql_script(sql, "BEGIN");
    sql_close(&file);
    return done;
}

/* The upgrade is part of the command's own transaction, so a refusal leaves the file as it was. */
static bool upgrade(Store *store, StoreMode mode, FileList scripts, int format)
{
    return (mode == STORE_WRITE || move_into_memory(&store->sql)) &&
           schema_upgrade(&store->sql, scripts, format) && read_campaign_row(store) &&
           (format > 1 || chain_begin(store));
}

bool store_open(Store *store, const char *path, StoreMode mode, Error *error)
{
    *store = (Store){0};
    if (stat(path, &store->status) != 0)
        return FAIL(error, "Cannot open the campaign %s: %s.", path, strerror(errno));
    if (!S_ISREG(store->status.st_mode))
        return FAIL(error, "%s is not a Muster campaign.", path);
    if (!sql_open(&store->sql, path, error))
        return false;

    const FileList scripts = schema_scripts(error->arena);
    sql_script(&store->sql, mode == STORE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
    const int format = schema_format(&store->sql, scripts);
    return format != 0 && check_length(store) &&
           (format == schema_latest(scripts) ? read_campaign_row(store)
                                             : upgrade(store, mode, scripts, format));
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
    const bool linked = link(store->draft, path) == 0;
    if (!linked && (errno == EEXIST || access(path, F_OK) == 0))
        return refuse_to_overwrite(path, store->sql.error);
    if (!linked && rename(store->draft, path) != 0)
        return FAIL(store->sql.error, "Cannot create %s: %s.", path, strerror(errno));
    unlink(store->draft);
    folder_sync_for(store->sql.error->arena, path);
    return true;
}

bool store_commit(Store *store)
{
    return sql_script(&store->sql, "COMMIT") && (store->draft == NULL || publish_draft(store));
}

bool store_back_up(Store *store, int moment, const char *path)
{
    Store copy = {0};
    const bool done =
        open_draft(&copy, path, store->sql.error) && sql_copy(&copy.sql, &store->sql) &&
        sql_run(&copy.sql, "UPDATE campaign SET head = ?", moment) && publish_draft(&copy);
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

bool store_work_apart(Store *store, bool (*work)(Store *store, void *context, Error *error),
                      void *context)
{
    Error *error = store->sql.error;
    Error own = {.arena = arena_new()};
    store->sql.error = &own;
    const bool done = work(store, context, &own);
    store->sql.error = error;
    if (!done)
        error_add(error, "%s", error_text(&own));
    arena_free(own.arena);
    return done;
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

bool store_load_tables(Store *store, int moment, TablesPart part, FileList *files)
{
    *files = (FileList){0};
    Query query =
        sql_query(&store->sql, "SELECT name, content FROM rule_files WHERE first_moment <= ?1 "
                               "AND last_moment >= ?1 AND (name GLOB 'tabletop/*') = ?2");
    query_bind_int(&query, moment);
    query_bind_int(&query, part == TABLES_TABLETOP);
    while (query_next(&query)) {
        const File file = query_file(&query, 0, 1);
        if (!is_table_name(file.name))
            sql_damaged(&store->sql, "one of its tables has a name that no table can have.");
        LIST_PUSH(store->sql.error->arena, files, file);
    }
    return query_end(&query);
}
