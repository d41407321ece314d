/* The least that any command can cost: a process that links Muster's libraries and commits one
 * row to the database named as its argument. */
#include <sqlite3.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    sqlite3 *database = NULL;
    if (argc != 2 || sqlite3_open(argv[1], &database) != SQLITE_OK)
        return EXIT_FAILURE;
    const int code =
        sqlite3_exec(database, "CREATE TABLE IF NOT EXISTS rows (n); INSERT INTO rows VALUES (1)",
                     NULL, NULL, NULL);
    sqlite3_close(database);
    return code == SQLITE_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
