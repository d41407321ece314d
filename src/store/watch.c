/* A campaign file that a server keeps open between requests, of store/store.h. */
#include "store/store.h"

static int read_edition(Store *store)
{
    return sql_int(&store->sql, "PRAGMA data_version", 0);
}

int watch_begin(Store *store)
{
    const int edition = read_edition(store);
    sql_script(&store->sql, "COMMIT");
    return edition;
}

bool watch_is_current(Store *store, int edition)
{
    int moved = 0;
    sqlite3_file_control(store->sql.handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return !moved && read_edition(store) == edition && !store->sql.failed;
}
