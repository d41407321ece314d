/* Stands in for the file that src/embed.sh makes, and reads the assets from the source tree as the
 * program starts. ASSETS_LIST, in the environment, is the file that names them. */
#include <stdio.h>
#include <stdlib.h>

/* The header declares these two const, as they are once `main` has begun. */
#define embedded_files constant_files
#define embedded_file_count constant_file_count
#include "store/files.h"
#undef embedded_files
#undef embedded_file_count

enum { ASSETS_MAX = 1024 };

File embedded_files[ASSETS_MAX];
int embedded_file_count;

static File read_or_exit(Arena *arena, const char *path)
{
    Error error = {.arena = arena};
    File file;
    if (path == NULL || embedded_file_count == ASSETS_MAX || !file_read(path, &file, &error)) {
        (void)fprintf(stderr, "Cannot read %s.\n", path != NULL ? path : "ASSETS_LIST");
        exit(EXIT_FAILURE);
    }
    file.name = path;
    return file;
}

__attribute__((constructor)) static void read_assets(void)
{
    Arena *arena = arena_new();
    const File list = read_or_exit(arena, getenv("ASSETS_LIST"));
    const TextList paths = text_split(arena, list.bytes, " \n");
    FOR_ITEMS (const char *, path, paths) {
        const File file = read_or_exit(arena, *path);
        embedded_files[embedded_file_count++] = file;
    }
}
