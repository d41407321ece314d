#include "store/files.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

enum { FOLDER_DEPTH_MAX = 3, CHUNK_BYTES = 16 * 1024 };

static bool fail_system(Error *error, const char *doing, const char *path)
{
    return FAIL(error, "Cannot %s %s: %s.", doing, path, strerror(errno));
}

static bool read_all(int descriptor, const char *path, File *file, Error *error)
{
    struct stat status;
    bool too_big = fstat(descriptor, &status) == 0 && status.st_size > FILE_BYTES_MAX;
    Buffer content = {.arena = error->arena};
    char chunk[CHUNK_BYTES];
    for (ssize_t got = 0; !too_big && (got = read(descriptor, chunk, sizeof chunk)) != 0;) {
        if (got < 0 && errno != EINTR)
            return fail_system(error, "read", path);
        buffer_add_bytes(&content, chunk, got > 0 ? (size_t)got : 0);
        too_big = content.length > FILE_BYTES_MAX;
    }
    if (too_big)
        return FAIL(error, "%s is larger than the limit of 16 MiB for an imported file.", path);
    *file = (File){path, buffer_text(&content), content.length};
    return true;
}

bool file_read(const char *path, File *file, Error *error)
{
    if (text_equal(path, "-"))
        return read_all(STDIN_FILENO, path, file, error);
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return fail_system(error, "read", path);
    const bool done = read_all(descriptor, path, file, error);
    close(descriptor);
    return done;
}

static const char *lower_case(Arena *arena, const char *text)
{
    char *lower = text_copy(arena, text);
    for (char *at = lower; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

static int compare_files(const void *a, const void *b)
{
    return strcmp(((const File *)a)->name, ((const File *)b)->name);
}

static bool read_folder_below(const char *path, const char *prefix, int depth, FileList *files,
                              Error *error)
{
    Arena *arena = error->arena;
    DIR *folder = opendir(path);
    if (folder == NULL)
        return fail_system(error, "read the folder", path);

    bool sound = true;
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
        const char *full =
            TEXT_JOIN(arena, text_ends_with(path, "/") ? "" : "/", path, entry->d_name);
        const char *name = TEXT_JOIN(arena, "/", prefix, lower_case(arena, entry->d_name));
        struct stat status;
        File file;
        if (entry->d_name[0] == '.' || entry->d_name[0] == '~' || stat(full, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode) && depth < FOLDER_DEPTH_MAX)
            sound = read_folder_below(full, name, depth + 1, files, error) && sound;
        else if (!S_ISREG(status.st_mode) || !text_ends_with(name, ".csv"))
            continue;
        else if (file_read(full, &file, error))
            LIST_PUSH(arena, files, (File){name, file.bytes, file.size});
        else
            sound = false;
    }
    closedir(folder);
    return sound;
}

bool folder_read(const char *path, FileList *files, Error *error)
{
    *files = (FileList){0};
    if (!read_folder_below(path, "", 0, files, error))
        return false;
    if (files->count == 0)
        return FAIL(error, "The folder %s holds no .csv files.", path);
    qsort(files->at, (size_t)files->count, sizeof(File), compare_files);
    return true;
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        const ssize_t put = write(descriptor, bytes, size);
        if (put < 0 && errno != EINTR)
            return false;
        bytes += put > 0 ? put : 0;
        size -= put > 0 ? (size_t)put : 0;
    }
    return true;
}

static bool is_database(const char *path)
{
    static const char magic[] = "SQLite format 3";
    char start[sizeof magic];
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;
    const bool found =
        fread(start, sizeof start, 1, file) == 1 && memcmp(start, magic, sizeof magic) == 0;
    (void)fclose(file);
    return found;
}

/* A terminal or a pipe cannot be replaced, only written to. */
static bool write_in_place(const char *path, const char *bytes, size_t size, Error *error)
{
    const int descriptor = open(path, O_WRONLY);
    const bool done = (descriptor >= 0 && write_all(descriptor, bytes, size)) ||
                      fail_system(error, "write", path);
    if (descriptor >= 0)
        close(descriptor);
    return done;
}

bool file_write(const char *path, const char *bytes, size_t size, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_in_place(path, bytes, size, error);
    if (is_database(path))
        return FAIL(error, "%s is a campaign or another database, so it was not overwritten.",
                    path);

    const char *draft = text_format(error->arena, "%s.%ld.part", path, (long)getpid());
    const int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return fail_system(error, "write", path);
    const bool written = write_all(descriptor, bytes, size) && fsync(descriptor) == 0;
    if (close(descriptor) == 0 && written && rename(draft, path) == 0)
        return true;
    fail_system(error, "write", path);
    unlink(draft);
    return false;
}

FileList files_overlay(Arena *arena, FileList base, FileList changes)
{
    FileList files = {0};
    FOR_ITEMS (const File, file, base) {
        if (files_find(changes, file->name) == NULL)
            LIST_PUSH(arena, &files, *file);
    }
    FOR_ITEMS (const File, file, changes)
        LIST_PUSH(arena, &files, *file);
    return files;
}
