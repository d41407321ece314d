/* Files held in memory, and those that are compiled into the program: everything under schema/,
 * tables/ and campaigns/, and each `assets` folder under src/. */
#ifndef BASE_ASSETS_H
#define BASE_ASSETS_H

#include <stddef.h>

#include "base/list.h"

typedef struct {
    const char *name;
    const char *bytes; /* followed by a NUL that `size` does not count */
    size_t size;
} File;

typedef LIST(File) FileList;

/* Whether they hold the same bytes. */
bool files_identical(const File *a, const File *b);

/* NULL if it is not there. */
const File *files_find(FileList files, const char *name);

/* By its path from the top of the source tree. NULL if it is not there. */
const File *asset_find(const char *path);

/* Those under a folder such as "tables/", in order, named from there. */
FileList assets_under(Arena *arena, const char *folder);

/* Made by src/embed.sh. */
extern const File embedded_files[];
extern const int embedded_file_count;

#endif
