/* Ordinary files and folders, read whole and written whole. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include "base/assets.h"
#include "base/error.h"

enum { FILE_BYTES_MAX = 16 * 1024 * 1024 };

/* A message, whose one argument is the path. */
#define WORKBOOK_ADVICE                                                                            \
    "%s is a spreadsheet workbook (.xlsx, .xls or .ods), not a CSV file. "                         \
    "Open it, choose File > Save As, and pick the type CSV."

/* "-" is standard input. */
bool file_read(const char *path, File *file, Error *error);

/* Standard input or a pipe, which can be read only once and in its own time. */
bool file_is_stream(const char *path);

/* Every .csv in a folder and those below it, in order, named from there in lower case. */
bool folder_read(const char *path, FileList *files, Error *error);

/* Leaves the old file or the new one, never part of either. Never overwrites a campaign. */
bool file_write(const char *path, const char *bytes, size_t size, Error *error);

/* Makes an empty file beside `path`, to take its place once it is whole. Gives its descriptor and
 * its name, or -1 and errno. */
int file_open_draft(Arena *arena, const char *path, const char **draft);

/* Makes a new name last through a loss of power, where the disk allows it: some cannot sync a
 * folder, and the file is in its place by then all the same. */
void folder_sync_for(Arena *arena, const char *path);

/* Makes any folders on the way. Writes nothing if one of the files is there already. */
bool folder_write(const char *path, FileList files, Error *error);

const char *folder_path(Arena *arena, const char *folder, const char *name);

/* The files of `base`, with those of `changes` replacing or joining them. */
FileList files_overlay(Arena *arena, FileList base, FileList changes);

#endif
