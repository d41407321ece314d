#include "store/schema.h"

#include <stdlib.h>

/* It spells "MUST". */
enum { APPLICATION_ID = 0x4D555354 };

static int format_of(const File *script)
{
    return (int)strtol(script->name, NULL, 10);
}

FileList schema_scripts(Arena *arena)
{
    const FileList files = assets_under(arena, "schema/");
    FileList scripts = {0};
    FOR_ITEMS (const File, file, files) {
        if (text_ends_with(file->name, ".sql"))
            LIST_PUSH(arena, &scripts, *file);
    }
    return scripts;
}

int schema_latest(FileList scripts)
{
    return format_of(&scripts.at[scripts.count - 1]);
}

int schema_format(Sql *sql, FileList scripts)
{
    const int application = sql_int(sql, "PRAGMA application_id", 0);
    const int format = sql_int(sql, "PRAGMA user_version", 0);
    if (sql->failed)
        return 0;
    if (application != APPLICATION_ID || format < 1)
        error_add(sql->error, "%s is not a Muster campaign.", sql->path);
    else if (format > schema_latest(scripts))
        error_add(sql->error,
                  "%s is in format %d, from a newer Muster; this one reads up to format %d.",
                  sql->path, format, schema_latest(scripts));
    else
        return format;
    return 0;
}

bool schema_upgrade(Sql *sql, FileList scripts, int format)
{
    FOR_ITEMS (const File, script, scripts) {
        if (format_of(script) > format)
            sql_script(sql, script->bytes);
    }
    return sql_script(sql, text_format(sql->error->arena,
                                       "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                       APPLICATION_ID, schema_latest(scripts)));
}
