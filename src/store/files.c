#include "store/files.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/dice.h"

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

bool file_is_stream(const char *path)
{
    struct stat status;
    return text_equal(path, "-") || (stat(path, &status) == 0 && S_ISFIFO(status.st_mode));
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

/* A workbook that was saved in place of a sheet of ours would be passed over in silence. */
static bool check_not_a_workbook(const char *path, const char *name, Error *error)
{
    if (!text_ends_with(name, ".xlsx") && !text_ends_with(name, ".xls") &&
        !text_ends_with(name, ".ods"))
        return true;
    const int extension = (int)strlen(strrchr(name, '.'));
    const char *sheet = text_format(error->arena, "/%.*s.csv", (int)strlen(name) - extension, name);
    const char *saved = text_format(error->arena, "%.*s.csv", (int)strlen(path) - extension, path);
    for (int i = 0; i < embedded_file_count && access(saved, F_OK) != 0; i++) {
        if (text_ends_with(embedded_files[i].name, sheet))
            return FAIL(error, WORKBOOK_ADVICE, path);
    }
    return true;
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
        const char *full = folder_path(arena, path, entry->d_name);
        const char *name = TEXT_JOIN(arena, "/", prefix, lower_case(arena, entry->d_name));
        struct stat status;
        File file;
        if (entry->d_name[0] == '.' || entry->d_name[0] == '~' || stat(full, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode) && depth < FOLDER_DEPTH_MAX)
            sound = read_folder_below(full, name, depth + 1, files, error) && sound;
        else if (!S_ISREG(status.st_mode) || !text_ends_with(name, ".csv"))
            sound = check_not_a_workbook(full, name, error) && sound;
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
    for (int i = 1; i < files->count; i++) {
        if (compare_files(&files->at[i - 1], &files->at[i]) == 0)
            return FAIL(error, "The folder %s holds %s twice, in different capitals.", path,
                        files->at[i].name);
    }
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

int file_open_draft(Arena *arena, const char *path, const char **draft)
{
    const char *name = text_format(arena, "%s.%.8s.part", path, dice_new_secret(arena));
    const int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL, 0666);
    *draft = descriptor >= 0 ? name : NULL;
    return descriptor;
}

void folder_sync_for(Arena *arena, const char *path)
{
    const int folder = open(dirname(text_copy(arena, path)), O_RDONLY | O_DIRECTORY);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

/* `old` is NULL for a new file. One that is replaced keeps its permissions. */
static bool replace(const char *path, const struct stat *old, const char *bytes, size_t size,
                    Arena *arena)
{
    const char *draft = NULL;
    const int descriptor = file_open_draft(arena, path, &draft);
    if (descriptor < 0)
        return false;
    if (old != NULL)
        (void)fchmod(descriptor, old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    const bool written = write_all(descriptor, bytes, size) && fsync(descriptor) == 0;
    if (close(descriptor) == 0 && written && rename(draft, path) == 0) {
        folder_sync_for(arena, path);
        return true;
    }
    const int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

bool file_write(const char *path, const char *bytes, size_t size, Error *error)
{
    struct stat status;
    if (text_ends_with(path, ".muster") || text_ends_with(path, ".muster-journal"))
        return FAIL(error, "%s is a name for a campaign, so nothing else was written to it.", path);
    if (stat(path, &status) != 0)
        return replace(path, NULL, bytes, size, error->arena) || fail_system(error, "write", path);
    if (!S_ISREG(status.st_mode))
        return write_in_place(path, bytes, size, error);
    if (is_database(path))
        return FAIL(error, "%s is a campaign or another database, so it was not overwritten.",
                    path);

    /* A symbolic link stays one, and what it points at is replaced. */
    char *real = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    const bool done = (real != NULL && replace(real, &status, bytes, size, error->arena)) ||
                      fail_system(error, "write", path);
    free(real);
    return done;
}

static bool make_folders_for(const char *path, Error *error)
{
    for (const char *end = strchr(path + 1, '/'); end != NULL; end = strchr(end + 1, '/')) {
        const char *folder = text_slice(error->arena, path, (size_t)(end - path));
        if (mkdir(folder, 0777) == 0)
            folder_sync_for(error->arena, folder);
        else if (errno != EEXIST)
            return fail_system(error, "make the folder", folder);
    }
    return true;
}

const char *folder_path(Arena *arena, const char *folder, const char *name)
{
    return TEXT_JOIN(arena, text_ends_with(folder, "/") ? "" : "/", folder, name);
}

bool folder_write(const char *path, FileList files, Error *error)
{
    FOR_ITEMS (const File, file, files) {
        if (access(folder_path(error->arena, path, file->name), F_OK) == 0)
            return FAIL(error,
                        "%s already holds %s, which may have been edited. Choose a new folder.",
                        path, file->name);
    }
    FOR_ITEMS (const File, file, files) {
        const char *full = folder_path(error->arena, path, file->name);
        if (!make_folders_for(full, error) || !file_write(full, file->bytes, file->size, error))
            return false;
    }
    return true;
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
