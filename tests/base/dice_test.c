#include "base/dice.h"
#include "support/suite.h"

/* The fifth test vector of the SipHash paper's reference code: key 00..0f, message 00 01 02 03. */
TEST(a_die_is_siphash_of_its_count_and_key)
{
    const Dice dice = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};
    const uint64_t hash = UINT64_C(0xcf2794e0277187b7);
    ck_assert_uint_eq(random_from(&dice, "", 0x03020100).state, hash);
    ck_assert_int_eq(dice_roll(&dice, "", 0x03020100, 6), 1 + (int)(hash % 6));
}

static double chi_squared(const int *seen, int cells, int throws)
{
    const double expected = (double)throws / cells;
    double sum = 0;
    for (int i = 0; i < cells; i++)
        sum += (seen[i] - expected) * (seen[i] - expected) / expected;
    return sum;
}

/* With 35 degrees of freedom, fair dice pass 66.6 once in a thousand. */
TEST(two_dice_are_fair_and_independent)
{
    enum { THROWS = 18000 };
    const Dice dice = dice_from_seed("fair");
    Random random = random_from(&dice, "fight", 0);
    int keyed[36] = {0};
    int streamed[36] = {0};
    for (int i = 0; i < THROWS; i++) {
        const char *key = text_number(arena, i);
        keyed[(dice_roll(&dice, key, 0, 6) - 1) * 6 + dice_roll(&dice, key, 1, 6) - 1]++;
        const int first = random_die(&random, 6);
        streamed[(first - 1) * 6 + random_die(&random, 6) - 1]++;
    }
    ck_assert_double_lt(chi_squared(keyed, 36, THROWS), 66.6);
    ck_assert_double_lt(chi_squared(streamed, 36, THROWS), 66.6);
}

TEST(the_seed_the_purpose_and_all_of_a_long_key_count)
{
    const Dice dice = dice_from_seed("one");
    const Dice other = dice_from_seed("two");
    const Dice preview = dice_derive(&dice, "preview");
    const char *key = text_format(arena, "%0300d", 1);
    const uint64_t bits = random_from(&dice, key, 0).state;
    ck_assert_uint_ne(random_from(&other, key, 0).state, bits);
    ck_assert_uint_ne(random_from(&preview, key, 0).state, bits);
    ck_assert_uint_ne(random_from(&dice, text_format(arena, "%0300d", 2), 0).state, bits);
}
