/* The test program. Its arguments choose suites by the start of their paths. */
#include "support/suite.h"

#include <ftw.h>
#include <sanitizer/asan_interface.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/files.h"

enum { TESTS_MAX = 4096, TIMEOUT_SECONDS = 240, OPEN_FOLDERS_MAX = 16 };

typedef struct {
    const char *file;
    const TTest *test;
    int first;
    int end;
} Registration;

Arena *arena;
Error error;

static Registration registered[TESTS_MAX];
static int registered_count;
static char source_tree[4096];
static char scratch_tree[] = "/tmp/muster-tests-XXXXXX";

/* The sanitizers guess at the size of the thread-local storage of a library that is opened late,
 * as GMime's are. The guess can be wild, and the search for leaks then crashes. */
const char *__asan_default_options(void)
{
    return "intercept_tls_get_addr=0";
}

void suite_register(const char *file, const TTest *test, int first, int end)
{
    if (registered_count == TESTS_MAX)
        abort();
    registered[registered_count++] = (Registration){file + strlen("tests/"), test, first, end};
}

void assert_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    ck_assert_msg(text != NULL && (strstr(text, part) != NULL) == wanted,
                  "%s:%d: '%.300s' is %s:\n%.3000s", file, line, part, wanted ? "not in" : "in",
                  text != NULL ? text : "NULL");
}

const char *source_path(const char *path)
{
    return TEXT_JOIN(arena, "/", source_tree, path);
}

void write_bytes(const char *path, const char *bytes, size_t size)
{
    for (const char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/'))
        mkdir(text_slice(arena, path, (size_t)(slash - path)), 0777);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
}

void write_file(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

const char *read_file(const char *path)
{
    File file = {0};
    ASSERT_OK(file_read(path, &file, &error));
    return file.bytes;
}

static void begin_test(void)
{
    arena = arena_new();
    error = (Error){.arena = arena};
    char *folder = TEXT_JOIN(arena, "/", scratch_tree, "XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    unsetenv("MUSTER_FILE");
}

static void end_test(void)
{
    arena_free(arena);
}

static bool is_chosen(const char *file, int argc, char **argv)
{
    bool chosen = argc == 1;
    for (int i = 1; i < argc; i++)
        chosen = chosen || text_starts_with(file, argv[i]);
    return chosen;
}

/* Shared by the workers, which each take the next suite that nobody has. */
typedef struct {
    atomic_int next; /* in `registered` */
    atomic_int passed;
    atomic_int failed;
} Progress;

/* Runs the tests of one file, which are registered together from `first` on. */
static void run_suite(const Registration *first, Progress *progress)
{
    Suite *suite = suite_create(first->file);
    TCase *tests = tcase_create(first->file);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, begin_test, end_test);
    for (const Registration *entry = first;
         entry < registered + registered_count && text_equal(entry->file, first->file); entry++)
        tcase_add_loop_test(tests, entry->test, entry->first, entry->end);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    const int failed = srunner_ntests_failed(runner);
    if (failed > 0)
        srunner_print(runner, CK_NORMAL);
    (void)fflush(stdout);
    progress->failed += failed;
    progress->passed += srunner_ntests_run(runner) - failed;
    srunner_free(runner);
}

static void work(Progress *progress, int argc, char **argv)
{
    for (int i; (i = progress->next++) < registered_count;) {
        const Registration *entry = &registered[i];
        if ((i == 0 || !text_equal(entry->file, entry[-1].file)) &&
            is_chosen(entry->file, argc, argv))
            run_suite(entry, progress);
    }
}

/* A worker for each core. False if one of them could not be started, or died. */
static bool work_on_every_core(Progress *progress, int argc, char **argv)
{
    bool sound = true;
    for (long left = sysconf(_SC_NPROCESSORS_ONLN); left > 0; left--) {
        const pid_t worker = fork();
        sound = sound && worker >= 0;
        if (worker == 0) {
            work(progress, argc, argv);
            exit(EXIT_SUCCESS);
        }
    }
    for (int status; wait(&status) > 0;)
        sound = sound && status == 0;
    return sound;
}

static Progress *share_progress(void)
{
    FILE *file = tmpfile();
    if (file == NULL)
        return NULL;
    void *shared =
        ftruncate(fileno(file), sizeof(Progress)) == 0
            ? mmap(NULL, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0)
            : MAP_FAILED;
    (void)fclose(file);
    return shared != MAP_FAILED ? shared : NULL;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    Progress *progress = share_progress();
    if (progress == NULL || getcwd(source_tree, sizeof source_tree) == NULL ||
        mkdtemp(scratch_tree) == NULL)
        return EXIT_FAILURE;
    const bool sound = work_on_every_core(progress, argc, argv);
    const int passed = progress->passed;
    const int failed = progress->failed;
    nftw(scratch_tree, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
    printf("%d passed, %d failed%s\n", passed, failed, sound ? "" : ", and a worker was lost");
    return sound && failed == 0 && passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
