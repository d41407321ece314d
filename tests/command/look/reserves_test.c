/* The reserves as a user sees and sets them. */
#include "support/run.h"

static void start(const char *campaign, const char *kept)
{
    write_file("ours/settings.csv",
               text_format(arena,
                           "setting,club\nkeep_reserves,%s\ncall_out_men,500\n"
                           "city_turn_out,300\ntown_turn_out,150\nleast_turn_out,400\n",
                           kept));
    run_ok("new war.muster --campaign %s --tables ours --seed reserves", campaign);
}

TEST(a_side_sees_only_its_own_reserves_and_the_umpire_can_set_an_empty_one)
{
    start("war-of-1812", "yes");
    run_ok("set reserve new-york militia=3000 --why test");
    const Sheet *own = run_csv("--side us reserves --region new-york");
    ck_assert(csv_rows(own) == 1 && csv_int(own, 0, "militia") == 3000);
    ck_assert_str_eq(csv_cell(own, 0, "side"), "us");
    const Sheet *theirs = run_csv("--side british reserves");
    ck_assert(csv_rows(theirs) == 3 && csv_sum(theirs, "militia") == 0);
    ASSERT_CONTAINS(run_ok("reserves"), "a supply point for each 500 men");
    ASSERT_CONTAINS(run_refused("set reserve new-york side=british --why test"), "cannot be set");
}

TEST_EACH(a_campaign_opens_with_its_sheet_of_reserves_only_if_it_keeps_them, 0, 2)
{
    start("niagara-1814", _i == 1 ? "yes" : "no");
    ck_assert_int_eq(csv_sum(run_csv("reserves"), "militia"), _i * (3000 + 1600));
    ck_assert_int_eq(strstr(run_ok("reserves"), "keeps no reserves") != NULL, _i == 0);
}

/* New York City is worth 15, Sackets Harbor 8 and Lewiston 1. */
TEST(both_sides_know_how_many_turn_out_for_a_place)
{
    start("war-of-1812", "yes");
    const Sheet *places = run_csv("--side british places");
    ck_assert_int_eq(csv_int(places, csv_find(places, "id", "new-york-city"), "turn_out"), 4500);
    ck_assert_int_eq(csv_int(places, csv_find(places, "id", "sackets-harbor"), "turn_out"), 1200);
    ck_assert_int_eq(csv_int(places, csv_find(places, "id", "lewiston"), "turn_out"), 400);
}

TEST(a_term_is_shown_as_the_month_in_which_the_men_really_go)
{
    start("detroit-1812", "yes");
    run_ok("set regiment us-erie-militia term_ends=1812-08 --why test");
    const Sheet *units = run_csv("regiments");
    ck_assert_str_eq(csv_cell(units, csv_find(units, "id", "us-erie-militia"), "term_ends"),
                     "1812-10");
    ASSERT_CONTAINS(run_ok("show us-erie-militia"), "October 1812");

    run_ok("advance --until 1812-11 --auto");
    ck_assert_int_eq(csv_find(run_csv("regiments"), "id", "us-erie-militia"), -1);
    ASSERT_CONTAINS(run_ok("show us-erie-militia"), "Went home");
    run_refused("--side us order move us-erie-militia to Cleveland");
}

TEST(a_favourite_size_of_regiment_costs_a_muster_no_regulars)
{
    run_ok("new plain.muster --seed split");
    run_ok("new small.muster --seed split");
    run_ok("-f small.muster --side us order 'split recruits into regiments of 300'");
    run_ok("-f plain.muster advance --month");
    run_ok("-f small.muster advance --month");
    ck_assert_int_eq(csv_sum(run_csv("-f small.muster --side us regiments"), "men"),
                     csv_sum(run_csv("-f plain.muster --side us regiments"), "men"));
}
