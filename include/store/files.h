/* Ordinary files and folders, read whole and written whole. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include "base/assets.h"
#include "base/error.h"

enum { FILE_BYTES_MAX = 16 * 1024 * 1024 };

/* "-" is standard input. */
bool file_read(const char *path, File *file, Error *error);

/* Every .csv in a folder and those below it, in order, named from there in lower case. */
bool folder_read(const char *path, FileList *files, Error *error);

/* Leaves the old file or the new one, never part of either. Never overwrites a campaign. */
bool file_write(const char *path, const char *bytes, size_t size, Error *error);

/* The files of `base`, with those of `changes` replacing or joining them. */
FileList files_overlay(Arena *arena, FileList base, FileList changes);

#endif
