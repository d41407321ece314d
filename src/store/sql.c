#include "store/sql.h"

#include <pthread.h>
#include <utf8proc.h>

#include "store/files.h"

enum { BUSY_MILLISECONDS = 10000, ROW_BYTES_MAX = 2 * FILE_BYTES_MAX };

static const char *explain(const Sql *sql, int code)
{
    switch (code & 0xFF) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return "is in use by another command; try again in a moment";
    case SQLITE_NOTADB:
        return "is not a Muster campaign";
    case SQLITE_FULL:
        return "could not be written, because the disk is full";
    case SQLITE_READONLY:
        return "is read-only, or its folder is";
    case SQLITE_CANTOPEN:
        return "cannot be opened, or its folder cannot be written";
    case SQLITE_NOMEM:
        return "needs more memory than there is";
    case SQLITE_IOERR:
        return "could not be read or written, because of a disk error";
    default:
        break;
    }
    /* The message may quote the damage. */
    const char *message = sqlite3_errmsg(sql->handle);
    message = text_clean(sql->error->arena, message, strlen(message));
    return TEXT_JOIN(sql->error->arena, ": ", "is damaged", message != NULL ? message : "");
}

static bool check(Sql *sql, int code)
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE && !sql->failed) {
        sql->failed = true;
        error_add(sql->error, "%s %s. Nothing was changed.", sql->path, explain(sql, code));
    }
    return !sql->failed;
}

void sql_damaged(Sql *sql, const char *format, ...)
{
    if (sql->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *cause = text_vformat(sql->error->arena, format, arguments);
    va_end(arguments);
    sql->failed = true;
    error_add(sql->error, "%s is damaged: %s", sql->path, cause);
}

/* Counting its memory makes SQLite take a lock for every allocation. */
static void configure_sqlite(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

static bool open_database(Sql *sql, const char *name, const char *path, Error *error)
{
    static pthread_once_t configured = PTHREAD_ONCE_INIT;
    pthread_once(&configured, configure_sqlite);
    *sql = (Sql){.path = path, .error = error};
    if (!check(sql, sqlite3_open_v2(name, &sql->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                                    NULL)))
        return false;
    sqlite3_busy_timeout(sql->handle, BUSY_MILLISECONDS);
    sqlite3_limit(sql->handle, SQLITE_LIMIT_LENGTH, ROW_BYTES_MAX);
    sqlite3_db_config(sql->handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(sql->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(sql->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(sql->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(sql->handle, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    return sql_script(sql, "PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY");
}

bool sql_open(Sql *sql, const char *path, Error *error)
{
    /* SQLite takes a name such as "file:x" or ":memory:" for something other than a path. */
    const char *plain = *path == '/' ? path : TEXT_JOIN(error->arena, "", "./", path);
    return open_database(sql, plain, path, error);
}

bool sql_open_in_memory(Sql *sql, const char *path, Error *error)
{
    return open_database(sql, ":memory:", path, error);
}

void sql_close(Sql *sql)
{
    sqlite3_close_v2(sql->handle);
    sql->handle = NULL;
}

bool sql_script(Sql *sql, const char *statements)
{
    return !sql->failed && check(sql, sqlite3_exec(sql->handle, statements, NULL, NULL, NULL));
}

bool sql_copy(Sql *to, const Sql *from)
{
    sqlite3_backup *backup = sqlite3_backup_init(to->handle, "main", from->handle, "main");
    if (backup == NULL)
        return check(to, sqlite3_errcode(to->handle));
    check(to, sqlite3_backup_step(backup, -1));
    return check(to, sqlite3_backup_finish(backup));
}

Query sql_query(Sql *sql, const char *text)
{
    Query query = {.sql = sql};
    if (!sql->failed)
        check(sql, sqlite3_prepare_v2(sql->handle, text, -1, &query.statement, NULL));
    return query;
}

void query_bind_int(Query *query, long long number)
{
    if (!query->sql->failed)
        check(query->sql, sqlite3_bind_int64(query->statement, ++query->bound, number));
}

void query_bind_real(Query *query, double number)
{
    if (!query->sql->failed)
        check(query->sql, sqlite3_bind_double(query->statement, ++query->bound, number));
}

void query_bind_string(Query *query, const char *text)
{
    if (!query->sql->failed)
        check(query->sql,
              sqlite3_bind_text(query->statement, ++query->bound, text, -1, SQLITE_STATIC));
}

void query_bind_text(Query *query, const char *text)
{
    query_bind_string(query, text != NULL && *text != '\0' ? text : NULL);
}

void query_bind_blob(Query *query, const char *bytes, size_t size)
{
    if (!query->sql->failed)
        check(query->sql,
              sqlite3_bind_blob64(query->statement, ++query->bound, bytes, size, SQLITE_STATIC));
}

bool query_next(Query *query)
{
    if (query->sql->failed)
        return false;
    const int code = sqlite3_step(query->statement);
    if (code == SQLITE_ROW)
        return true;
    check(query->sql, code);
    sqlite3_reset(query->statement);
    query->bound = 0;
    return false;
}

void query_run(Query *query)
{
    while (query_next(query))
        continue;
}

int query_int(const Query *query, int column)
{
    return sqlite3_column_int(query->statement, column);
}

const char *query_bytes(const Query *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query->statement, column);
    return text != NULL ? text_copy(query->sql->error->arena, text) : "";
}

static bool is_printable(const char *text)
{
    const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text;
    while (*at >= ' ' && *at <= '~') /* as nearly all of it is */
        at++;
    while (*at != '\0') {
        utf8proc_int32_t point = *at;
        const utf8proc_ssize_t size = *at < 0x80 ? 1 : utf8proc_iterate(at, -1, &point);
        const bool control = (point < ' ' && point != '\n' && point != '\t') ||
                             (point >= 0x7F && point < 0xA0) || (point | 1) == 0xFFFF;
        if (size < 0 || control)
            return false;
        at += size;
    }
    return true;
}

long long query_long(const Query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

int query_word(const Query *query, int column, const Vocabulary *words)
{
    const char *text = query_text(query, column);
    const int found = word_find(query->sql->error->arena, words, text);
    if (found < 0)
        sql_damaged(query->sql, "it has '%s' for %s.", text,
                    word_choices(query->sql->error->arena, words));
    return max_int(found, 0);
}

const char *query_text(const Query *query, int column)
{
    const char *text = query_bytes(query, column);
    if (is_printable(text))
        return text;
    sql_damaged(query->sql, "it holds text that is garbled.");
    return "";
}

File query_file(const Query *query, int name_column, int content_column)
{
    const char *bytes = sqlite3_column_blob(query->statement, content_column);
    const size_t size = (size_t)sqlite3_column_bytes(query->statement, content_column);
    const char *content = text_slice(query->sql->error->arena, size > 0 ? bytes : "", size);
    return (File){query_bytes(query, name_column), content, size};
}

bool query_end(Query *query)
{
    sqlite3_finalize(query->statement);
    query->statement = NULL;
    return !query->sql->failed;
}

int sql_int(Sql *sql, const char *text, int number)
{
    Query query = sql_query(sql, text);
    if (sqlite3_bind_parameter_count(query.statement) > 0)
        query_bind_int(&query, number);
    const int result = query_next(&query) ? query_int(&query, 0) : 0;
    query_end(&query);
    return result;
}

bool sql_run(Sql *sql, const char *text, int number)
{
    sql_int(sql, text, number);
    return !sql->failed;
}
