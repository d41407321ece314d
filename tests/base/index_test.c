#include "base/dice.h"
#include "base/index.h"
#include "support/suite.h"

TEST(an_index_agrees_with_a_plain_array)
{
    enum { KEYS = 500, CHANGES = 5000 };
    static int values[KEYS];
    bool present[KEYS] = {0};
    Index index = {.arena = arena};
    int count = 0;
    Random random = {1812};
    for (int i = 0; i < CHANGES; i++) {
        const int key = random_die(&random, KEYS) - 1;
        const int *before = present[key] ? &values[key] : NULL;
        present[key] = random_die(&random, 3) > 1;
        count += present[key] - (before != NULL);
        ck_assert_ptr_eq(index_put(&index, text_format(arena, "regiment-number-%d", key),
                                   present[key] ? &values[key] : NULL),
                         before);
        ck_assert_int_eq(index.count, count);
    }
    for (int key = 0; key < KEYS; key++)
        ck_assert_ptr_eq(index_get(&index, text_format(arena, "regiment-number-%d", key)),
                         present[key] ? &values[key] : NULL);
}
