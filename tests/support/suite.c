/* The test program. Its arguments choose suites by the start of their paths. */
#include "support/suite.h"

#include <ftw.h>
#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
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

static TCase *add_suite(SRunner *runner, const char *file)
{
    Suite *suite = suite_create(file);
    TCase *tests = tcase_create(file);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, begin_test, end_test);
    suite_add_tcase(suite, tests);
    srunner_add_suite(runner, suite);
    return tests;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    if (getcwd(source_tree, sizeof source_tree) == NULL || mkdtemp(scratch_tree) == NULL)
        return EXIT_FAILURE;

    SRunner *runner = srunner_create(NULL);
    TCase *tests = NULL;
    for (const Registration *entry = registered; entry < registered + registered_count; entry++) {
        if (!is_chosen(entry->file, argc, argv))
            continue;
        if (tests == NULL || !text_equal(entry->file, entry[-1].file))
            tests = add_suite(runner, entry->file);
        tcase_add_loop_test(tests, entry->test, entry->first, entry->end);
    }
    srunner_run_all(runner, CK_SILENT);
    srunner_print(runner, CK_NORMAL);

    const int failed = srunner_ntests_failed(runner);
    const int passed = srunner_ntests_run(runner) - failed;
    srunner_free(runner);
    nftw(scratch_tree, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
    printf("%d passed, %d failed\n", passed, failed);
    return failed == 0 && passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
