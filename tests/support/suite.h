/* Each test file is one Check suite, named by its path. Write a test as
 *
 *     TEST(a_burned_port_rolls_at_minus_four) { ... }
 *
 * and it is found and run, in a process and an empty temporary folder of its own. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include <check.h>

#include "base/error.h"

/* Both are fresh for each test. */
extern Arena *arena;
extern Error error;

void suite_register(const char *file, const TTest *test, int first, int end);

/* Runs the test once for each `_i` from `first` up to but not including `end`. */
#define TEST_EACH(name, first, end)                                                                \
    static void name##_body(int _i);                                                               \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name##_body, __FILE__, __LINE__};                        \
        suite_register(__FILE__, &test, (first), (end));                                           \
    }                                                                                              \
    static void name##_body(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 0, 1)

#define ASSERT_CONTAINS(text, part) assert_contains((text), (part), true, __FILE__, __LINE__)
#define ASSERT_LACKS(text, part) assert_contains((text), (part), false, __FILE__, __LINE__)
void assert_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* Fails with the error's messages unless the call succeeds. */
#define ASSERT_OK(call) ck_assert_msg((call), "%s: %.2000s", #call, error_text(&error))

/* Fails unless the call is refused with these words. Then clears the error. */
#define ASSERT_REFUSED(call, words)                                                                \
    do {                                                                                           \
        ck_assert_msg(!(call), "%s was not refused", #call);                                       \
        ASSERT_CONTAINS(error_text(&error), (words));                                              \
        error = (Error){.arena = arena};                                                           \
    } while (0)

/* The path of a file of the source tree, such as "tests/rules/history.csv". */
const char *source_path(const char *path);

/* Files in the test's own folder. Writing makes any folders on the way. */
void write_file(const char *path, const char *text);
void write_bytes(const char *path, const char *bytes, size_t size);
const char *read_file(const char *path);

#endif
