/* The campaign file's formats. Folder NNN of schema/ holds the SQL that makes format NNN from the
 * one before, so a new file and an old one reach the present format by the same path. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include "store/sql.h"

/* The compiled-in scripts, in order, named as "001/10-record.sql". */
FileList schema_scripts(Arena *arena);

/* The format of an open campaign, or 0 after refusing a file that is none or is too new. */
int schema_format(Sql *sql, FileList scripts);

int schema_latest(FileList scripts);

/* Runs the scripts of every later format, inside the caller's transaction. An empty file is in
 * format 0. */
bool schema_upgrade(Sql *sql, FileList scripts, int format);

#endif
