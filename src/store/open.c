/* store_open, of store/store.h. */
#include <errno.h>

#include "store/schema.h"
#include "store/steps.h"

static bool read_campaign_row(Store *store)
{
    Query query =
        sql_query(&store->sql,
                  "SELECT seed, head, (SELECT max(moment) FROM moments), began_in FROM campaign");
    if (query_next(&query)) {
        store->seed = query_text(&query, 0);
        store->head = query_int(&query, 1);
        store->last = query_int(&query, 2);
        store->began_in = max_int(query_int(&query, 3), 1);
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
    store->in_memory = mode == STORE_READ;
    return (!store->in_memory || move_into_memory(&store->sql)) &&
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
