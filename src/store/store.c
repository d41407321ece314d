#include "store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* The application id spells "MUST". */
enum { APPLICATION_ID = 0x4D555354, FORMAT = 1 };

static bool check_format(Store *store)
{
    Sql *sql = &store->sql;
    const int application = sql_int(sql, "PRAGMA application_id", 0);
    const int format = sql_int(sql, "PRAGMA user_version", 0);
    if (sql->failed)
        return false;
    if (application != APPLICATION_ID || format < 1)
        return FAIL(sql->error, "%s is not a Muster campaign.", sql->path);
    if (format > FORMAT)
        return FAIL(sql->error,
                    "%s is in format %d, from a newer Muster; this one reads up to format %d.",
                    sql->path, format, FORMAT);
    return true;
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
    return sql_open(&store->sql, path, error) &&
           sql_script(&store->sql, mode == STORE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN") &&
           check_format(store) && read_campaign_row(store);
}

static bool create_schema(Store *store)
{
    Sql *sql = &store->sql;
    Arena *arena = sql->error->arena;
    sql_script(sql,
               text_format(arena,
                           "BEGIN IMMEDIATE; PRAGMA application_id = %d; PRAGMA user_version = %d",
                           APPLICATION_ID, FORMAT));
    const FileList parts = assets_under(arena, "schema/");
    FOR_ITEMS (const File, part, parts) {
        if (text_ends_with(part->name, ".sql"))
            sql_script(sql, part->bytes);
    }
    return !sql->failed;
}

static bool refuse_to_overwrite(const char *path, Error *error)
{
    return FAIL(error, "%s already exists, and a new campaign never overwrites a file.", path);
}

bool store_create(Store *store, const char *path, const char *seed, Error *error)
{
    *store = (Store){.seed = seed};
    struct stat status;
    if (lstat(path, &status) == 0)
        return refuse_to_overwrite(path, error);

    const char *draft = text_format(error->arena, "%s.%ld.part", path, (long)getpid());
    const int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return FAIL(error, "Cannot create %s: %s.", path, strerror(errno));
    close(descriptor);
    store->draft = draft;
    if (!sql_open(&store->sql, draft, error))
        return false;
    store->sql.path = path;
    return create_schema(store);
}

/* A link cannot overwrite. Where there are no links, as on a memory stick, a rename must do. */
static bool publish_draft(Store *store)
{
    const char *path = store->sql.path;
    sql_close(&store->sql);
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

void store_close(Store *store)
{
    sql_close(&store->sql);
    if (store->draft != NULL)
        unlink(store->draft);
    store->draft = NULL;
}

bool store_load_tables(Store *store, int step, TablesPart part, FileList *files)
{
    *files = (FileList){0};
    Query query =
        sql_query(&store->sql, "SELECT name, content FROM rule_files WHERE first_step <= ?1 "
                               "AND last_step >= ?1 AND (name GLOB 'tabletop/*') = ?2");
    query_bind_int(&query, step);
    query_bind_int(&query, part == TABLES_TABLETOP);
    while (query_next(&query))
        LIST_PUSH(store->sql.error->arena, files, query_file(&query, 0, 1));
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
