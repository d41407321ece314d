#include "support/tamper.h"

#include <sqlite3.h>
#include <stdlib.h>

#include "support/suite.h"

static int keep_number(void *number, int columns, char **values, char **names)
{
    (void)names;
    *(int *)number = columns > 0 && values[0] != NULL ? (int)strtol(values[0], NULL, 10) : 0;
    return 0;
}

int tamper_count(const char *path, const char *query)
{
    sqlite3 *file = NULL;
    int number = 0;
    const bool done = sqlite3_open(path, &file) == SQLITE_OK &&
                      sqlite3_exec(file, query, keep_number, &number, NULL) == SQLITE_OK;
    ck_assert_msg(done, "%.200s: %s", query, sqlite3_errmsg(file));
    sqlite3_close(file);
    return number;
}

void tamper(const char *path, const char *statements)
{
    tamper_count(path, TEXT_JOIN(arena, ";", "PRAGMA ignore_check_constraints = ON", statements));
}
