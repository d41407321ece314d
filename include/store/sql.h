/* Small helpers over SQLite. The first failure on a connection is reported once and sticks, and
 * every later call does nothing, so a run of statements needs one check at its end. */
#ifndef STORE_SQL_H
#define STORE_SQL_H

#include <sqlite3.h>

#include "base/assets.h"
#include "base/error.h"
#include "base/word.h"

typedef struct {
    sqlite3 *handle;
    const char *path;
    Error *error; /* its arena holds the text that is read */
    bool failed;
} Sql;

/* The file must exist. Triggers and views are off: the file may have come from anywhere. */
bool sql_open(Sql *sql, const char *path, Error *error);

/* An empty database, which messages call by this path. */
bool sql_open_in_memory(Sql *sql, const char *path, Error *error);

void sql_close(Sql *sql);

/* Marks the connection failed, because the file holds something that it should not. */
void sql_damaged(Sql *sql, const char *format, ...) PRINTF_LIKE(2);

bool sql_script(Sql *sql, const char *statements);

/* Replaces one whole database with another, as the latter's transaction sees it. */
bool sql_copy(Sql *to, const Sql *from);

typedef struct {
    Sql *sql;
    sqlite3_stmt *statement;
    int bound;
} Query;

Query sql_query(Sql *sql, const char *text);

/* Each binds the next parameter. The bytes must last until the query has run. */
void query_bind_int(Query *query, long long number);
void query_bind_real(Query *query, double number);
void query_bind_text(Query *query, const char *text);   /* "" and NULL bind NULL */
void query_bind_string(Query *query, const char *text); /* "" stays "" */
void query_bind_blob(Query *query, const char *bytes, size_t size);

/* Moves to the next row. At the end it gives false, and the query can be bound again. */
bool query_next(Query *query);

/* Runs a statement that gives no rows. */
void query_run(Query *query);

int query_int(const Query *query, int column);
long long query_long(const Query *query, int column);

/* The place of a word in its list. Any other text is damage. */
int query_word(const Query *query, int column, const Vocabulary *words);

/* A copy, and "" for NULL. Anything but printable UTF-8, tabs and line ends is damage. */
const char *query_text(const Query *query, int column);

/* The same, but any bytes will do, as in a file's name. */
const char *query_bytes(const Query *query, int column);
File query_file(const Query *query, int name_column, int content_column);

/* False if anything on the connection has failed. */
bool query_end(Query *query);

/* For one statement whose only parameter, if it has one, is this number. */
bool sql_run(Sql *sql, const char *text, int number);
int sql_int(Sql *sql, const char *text, int number);

#endif
