#include "base/assets.h"

#include "base/text.h"

static const File *find_among(const File *files, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (text_equal(files[i].name, name))
            return &files[i];
    }
    return NULL;
}

bool files_identical(const File *a, const File *b)
{
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

const File *files_find(FileList files, const char *name)
{
    return find_among(files.at, files.count, name);
}

const File *asset_find(const char *path)
{
    return find_among(embedded_files, embedded_file_count, path);
}

FileList assets_under(Arena *arena, const char *folder)
{
    FileList files = {0};
    for (int i = 0; i < embedded_file_count; i++) {
        File file = embedded_files[i];
        if (text_starts_with(file.name, folder)) {
            file.name += strlen(folder);
            LIST_PUSH(arena, &files, file);
        }
    }
    return files;
}
