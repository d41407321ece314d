#include "base/date.h"
#include "base/number.h"
#include "support/suite.h"

static const struct {
    const char *text;
    int number;
} counts[] = {
    {"1000", 1000}, {"1,000", 1000}, {"1 000", 1000},    {"1'000", 1000},
    {"800.0", 800}, {"800,00", 800}, {"1,000.00", 1000}, {"+2", 2},
    {"-4", -4},     {"\u20134", -4}, {"007", 7},         {"12,345,678", 12345678},
};

TEST_EACH(a_count_is_read_however_it_is_written, 0, COUNT_OF(counts))
{
    int number = 0;
    ck_assert_pstr_eq(number_parse(counts[_i].text, &number), NULL);
    ck_assert_int_eq(number, counts[_i].number);
}

static const char *const refusals[][2] = {
    {"1.000", "thousands or a decimal"},
    {"800.5", "not a whole number"},
    {"1,00,0", "not a whole number"},
    {"eight", "not a whole number"},
    {"", "not a whole number"},
    {"#DIV/0!", "mend the formula"},
    {"1.2E+03", "scientific notation"},
    {"2-Jan", "date"},
    {"01/02/2026", "date"},
    {"03:01:00", "date"},
    {"99999999999999999999", "too large"},
};

TEST_EACH(what_is_not_plainly_a_count_is_refused_with_its_cause, 0, COUNT_OF(refusals))
{
    int number = 0;
    ASSERT_CONTAINS(number_parse(refusals[_i][0], &number), refusals[_i][1]);
}

TEST(decimals_round_to_their_last_place)
{
    int number = 0;
    ck_assert_ptr_null(number_parse_fixed("-79,06195", 4, &number));
    ck_assert_int_eq(number, -790620);
    ck_assert_str_eq(number_fixed_text(arena, -5, 2), "-0.05");
    ck_assert_ptr_nonnull(number_parse_fixed("north", 4, &number));
}

TEST(a_month_is_read_in_each_usual_form)
{
    const char *const forms[] = {"1813-04",     "April 1813", "apr 1813",
                                 "Spring 1813", "1813-04-01", "4/1813"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Date date = NO_DATE;
        ck_assert_msg(date_parse(arena, forms[i], &date) && date == 1813 * 12 + 3, "%s", forms[i]);
    }
    const char *const others[] = {"1813",    "1813-13", "1813-04-27",
                                  "2026-04", "Ju 1813", "soon 1813"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        Date date = NO_DATE;
        ck_assert_msg(!date_parse(arena, others[i], &date), "%s", others[i]);
    }
}

TEST(winter_is_january_to_march)
{
    ck_assert_str_eq(date_season_name(arena, DATE(1813, 3)), "Winter 1813");
    ck_assert_str_eq(date_season_name(arena, DATE(1812, 12)), "Autumn 1812");
    ck_assert_str_eq(date_key(arena, DATE(1812, 12) + 1), "1813-01");
}
