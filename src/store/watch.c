/* Telling whether a campaign has changed, of store/store.h. */
#include "store/store.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static int read_data_version(Store *store)
{
    return sql_int(&store->sql, "PRAGMA data_version", 0);
}

FileEdition watch_begin(Store *store)
{
    const FileEdition edition = {read_data_version(store), store->status};
    sql_script(&store->sql, "COMMIT");
    return edition;
}

/* No program can set the time of the last change, as `cp -p` does that of the last writing. */
static bool is_untouched(const struct stat *then, const struct stat *now)
{
    return now->st_dev == then->st_dev && now->st_ino == then->st_ino &&
           now->st_size == then->st_size && now->st_ctim.tv_sec == then->st_ctim.tv_sec &&
           now->st_ctim.tv_nsec == then->st_ctim.tv_nsec;
}

bool watch_is_current(Store *store, const FileEdition *edition)
{
    struct stat now;
    return stat(store->sql.path, &now) == 0 && is_untouched(&edition->status, &now) &&
           read_data_version(store) == edition->data_version && !store->sql.failed;
}
