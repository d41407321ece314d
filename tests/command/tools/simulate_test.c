#include "support/fixture.h"
#include "support/run.h"

#define SHORT_WARS "simulate --campaign niagara-1814 --seed trial"

TEST(the_results_are_the_same_on_any_number_of_threads)
{
    const char *one = run_ok(SHORT_WARS " --wars 7 --threads 1 --format csv");
    ASSERT_CONTAINS(one, "war,winner,end_year,end_month,victory_points,battles");
    ck_assert_str_eq(run_ok(SHORT_WARS " --wars 7 --threads 3 --format csv"), one);
    ASSERT_CONTAINS(one, run_ok(SHORT_WARS " --wars 3 --format csv"));
    ck_assert_str_ne(run_ok("simulate --campaign niagara-1814 --seed other --wars 7 --format csv"),
                     one);
}

static const struct {
    const char *option;
    const char *winner;
} opponents[] = {{"--us idle", "british"},
                 {"--british idle", "us"},
                 {"--us random", "british"},
                 {"--british random", "us"}};

TEST_EACH(the_computer_beats_a_player_who_is_idle_or_random, 0, COUNT_OF(opponents))
{
    const Sheet *wars = run_csv("simulate --wars 1 --seed trial %s", opponents[_i].option);
    ck_assert_str_eq(csv_cell(wars, 0, "winner"), opponents[_i].winner);
}

TEST(a_comparison_plays_the_same_wars_under_both_tables)
{
    write_file("same/computer.csv", read_file(source_path("tables/computer.csv")));
    const Sheet *wars = run_csv(SHORT_WARS " --wars 3 --compare same");
    ck_assert_int_eq(csv_rows(wars), 6);
    for (int war = 0; war < 3; war++) {
        ck_assert_str_eq(csv_cell(wars, war + 3, "tables"), "compared");
        ck_assert_int_eq(csv_int(wars, war + 3, "victory_points"),
                         csv_int(wars, war, "victory_points"));
    }
}

TEST(a_table_under_a_mistyped_name_is_never_passed_over)
{
    run_ok("new war.muster --campaign niagara-1814 --seed trial");
    write_file("ours/computer.csv", read_file(source_path("tables/computer.csv")));
    write_file("ours/quik.csv", read_file(source_path("tables/quick.csv")));
    ASSERT_CONTAINS(run_refused(SHORT_WARS " --compare ours"), "Did you mean 'quick.csv'?");
    ASSERT_CONTAINS(run_refused("simulate --from war.muster --tables ours"),
                    "Did you mean 'quick.csv'?");
}

TEST(a_running_campaign_is_simulated_without_its_dice)
{
    run_ok("new a.muster --campaign niagara-1814 --seed first");
    run_ok("new b.muster --campaign niagara-1814 --seed second");
    ck_assert_str_eq(run_ok("simulate --from a.muster --seed trial --wars 3 --format csv"),
                     run_ok("simulate --from b.muster --seed trial --wars 3 --format csv"));
    run_ok("-f a.muster award us 60 --why test");
    ck_assert_str_eq(csv_cell(run_csv("simulate --from a.muster --wars 1"), 0, "winner"), "us");
    ASSERT_CONTAINS(run_refused("--side us simulate --from a.muster"), "Only the umpire");
}

TEST(as_html_it_draws_the_years)
{
    const char *page =
        run_ok("simulate --campaign detroit-1812 --seed trial --wars 2 --format html");
    ASSERT_CONTAINS(page, "<svg");
    ASSERT_CONTAINS(page, "Guns on Lake Erie");
}

TEST(the_computer_takes_a_side_gives_reasons_and_hands_it_back)
{
    run_ok("new war.muster --campaign niagara-1814 --seed trial");
    run_refused("--side us computer take british");
    run_ok("computer take british");
    ASSERT_LACKS(run_ok("--side us computer"), "Britain");
    run_ok("advance --month --auto");
    const Sheet *orders = run_csv("--side british orders");
    ck_assert_int_gt(csv_rows(orders), 0);
    ck_assert_str_ne(csv_cell(orders, 0, "reason"), "");
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 0);
    run_ok("computer release british");
    ck_assert_int_eq(csv_rows(run_csv("computer")), 0);
    run_ok("verify");
}
