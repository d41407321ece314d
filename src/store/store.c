#include "store/store.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/files.h"
#include "store/schema.h"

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
    const FileList scripts = schema_scripts(error->arena);
    *store = (Store){.seed = seed, .began_in = schema_latest(scripts)};
    return open_draft(store, path, error) && sql_script(&store->sql, "BEGIN IMMEDIATE") &&
           schema_upgrade(&store->sql, scripts, 0);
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

Savepoint store_mark(Store *store)
{
    sql_script(&store->sql, "SAVEPOINT part");
    return (Savepoint){store->head, store->last};
}

bool store_settle(Store *store, Savepoint savepoint, bool keep)
{
    if (!keep) {
        store->head = savepoint.head;
        store->last = savepoint.last;
    }
    return sql_script(&store->sql, keep ? "RELEASE part" : "ROLLBACK TO part; RELEASE part");
}

bool store_back_up(Store *store, int moment, const char *path)
{
    Error *error = store->sql.error;
    Store copy = {0};
    Sql file = {0};
    const bool done = (!store->in_memory || sql_open(&file, store->sql.path, error)) &&
                      open_draft(&copy, path, error) &&
                      sql_copy(&copy.sql, store->in_memory ? &file : &store->sql) &&
                      sql_run(&copy.sql, "UPDATE campaign SET head = ?", moment) &&
                      publish_draft(&copy);
    sql_close(&file);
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
        error_take(error, &own);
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

War store_load_seating(Store *store)
{
    War war = {0};
    Query query = sql_query(
        &store->sql, "SELECT coalesce(seating, 'umpire'), coalesce(state, 'ready') FROM wars "
                     "WHERE first_moment <= ? ORDER BY first_moment DESC LIMIT 1");
    query_bind_int(&query, store->head);
    if (query_next(&query)) {
        war.seating = (Seating)query_word(&query, 0, &seating_words);
        war.state = (WarState)query_word(&query, 1, &war_state_words);
    }
    query_end(&query);
    return war;
}
