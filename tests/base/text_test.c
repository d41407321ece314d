#include "base/guess.h"
#include "base/text.h"
#include "support/suite.h"

static const char *clean(const char *text)
{
    return text_clean(arena, text, strlen(text));
}

TEST(cleaning_leaves_one_tidy_line)
{
    ck_assert_str_eq(clean("  Fort \t George\r\n"), "Fort George");
    ck_assert_str_eq(clean("Fort\u00A0George\uFEFF\u200B"), "Fort George");
    ck_assert_str_eq(clean("\u201CMad\u201D Wayne\u2019s"), "\"Mad\" Wayne's");
    ck_assert_str_eq(clean("Que\u0301bec"), "Qu\u00E9bec");
    ck_assert_str_eq(clean("bell\a and\x1B[0m escape\xEF\xBF\xBF"), "bell and[0m escape");
    ck_assert_ptr_null(clean("Qu\xE9"));
}

TEST(folding_ignores_case_accents_and_punctuation)
{
    ck_assert_str_eq(text_fold(arena, "Crysler\u2019s  FARM"), "cryslers-farm");
    ck_assert_str_eq(text_fold(arena, "Trois\u2013Rivi\u00E8res"), "trois-rivieres");
    ck_assert_str_eq(text_fold(arena, " SC/NC. "), "sc-nc");
}

TEST(any_name_gives_a_key)
{
    ck_assert_str_eq(text_key(arena, "41st Foot", "unit"), "unit-41st-foot");
    ck_assert_str_eq(text_key(arena, "\u041F\u043E\u043B\u043A", "unit"), "unit-5a3b2ddda69a");
    ck_assert(text_is_key(text_key(arena, text_format(arena, "a%062d b%0100d", 0, 0), "unit")));
    ck_assert(!text_is_key("two--hyphens") && !text_is_key("1st") && !text_is_key("end-") &&
              !text_is_key(""));
}

TEST(numbers_are_spelt_as_in_english)
{
    const int numbers[] = {1, 2, 3, 4, 11, 12, 13, 21, 102, 113};
    const char *const ordinals[] = {"1st",  "2nd",  "3rd",  "4th",   "11th",
                                    "12th", "13th", "21st", "102nd", "113th"};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        ck_assert_str_eq(text_ordinal(arena, numbers[i]), ordinals[i]);
    ck_assert_str_eq(text_grouped(arena, -1234567), "-1,234,567");
    ck_assert_str_eq(text_grouped(arena, 999), "999");
    ck_assert_str_eq(text_counted(arena, 1, "gun", "guns"), "1 gun");
    ck_assert_str_eq(text_series(arena, text_split(arena, " a ,,b, c", ","), "or"), "a, b or c");
}

TEST(width_counts_columns_and_not_bytes)
{
    ck_assert_int_eq(text_width("Qu\u00E9bec", 7), 6);
    ck_assert_int_eq(text_width("\u8ECD", 3), 2);
}

static const char *guess_among_ports(const char *typed)
{
    Guess guess = guess_start(arena, typed);
    guess_consider(&guess, "Sackets Harbor", "sackets-harbor");
    guess_consider(&guess, "Kingston", "kingston");
    guess_consider(&guess, "York", "york");
    return guess.best != NULL ? guess.best : "";
}

TEST(a_near_miss_is_guessed_and_a_far_one_is_not)
{
    ck_assert_str_eq(guess_among_ports("Kignston"), "kingston");
    ck_assert_str_eq(guess_among_ports("Sacketts Harbour"), "sackets-harbor");
    ck_assert_str_eq(guess_among_ports("sackets"), "sackets-harbor");
    ck_assert_str_eq(guess_among_ports("Erie"), "");
}

TEST(names_that_a_key_cannot_hold_still_have_keys_of_their_own)
{
    const char *const names[] = {"Полк",
                                 "Отряд",
                                 "1 Полк",
                                 "1 Отряд",
                                 "Løve",
                                 "Læve",
                                 "+",
                                 "++",
                                 text_format(arena, "a%070d", 1),
                                 text_format(arena, "a%070d", 2)};
    TextList keys = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *key = text_key(arena, names[i], "unit");
        ck_assert_msg(text_is_key(key) && !text_listed(keys, key), "%s is %s", names[i], key);
        LIST_PUSH(arena, &keys, key);
    }
    ck_assert_str_eq(text_key(arena, "ПОЛК", "unit"), keys.at[0]);
    ck_assert_str_eq(text_key(arena, "Trois-Rivières", "place"), "trois-rivieres");
}

TEST(signs_can_tell_two_names_apart)
{
    ck_assert_str_ne(text_fold_with_signs(arena, "A+"), text_fold_with_signs(arena, "A-"));
    ck_assert_str_ne(text_fold_with_signs(arena, "A"), text_fold_with_signs(arena, "A-"));
    ck_assert_str_eq(text_fold_with_signs(arena, "Scott's Left-Bde."),
                     text_fold_with_signs(arena, "scotts left bde"));
}
