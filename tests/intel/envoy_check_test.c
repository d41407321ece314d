/* What a player is told of envoys and of hulls, where tribes lean and yards grow. */
#include "support/run.h"

static void start(void)
{
    write_file("ours/settings.csv", "setting,printed,club\ntribes_lean,no,yes\nenvoy_supply,0,3\n"
                                    "us_envoys,2,2\nfirst_hull_guns,0,16\n");
    run_ok("new war.muster --tables ours --seed checks");
}

/* The US needs a total of 1: on 1 to 5 at -4, on 1 or 2 at -1, and never at +1. */
TEST(an_approach_says_when_it_happens_what_it_costs_and_its_chances)
{
    start();
    const char *answer =
        run_ok("--side us --format csv order approach Seneca, Cayuga, Shawnee, Natchez");
    ASSERT_CONTAINS(answer, "2 envoys go in April 1812, for 6 supply");
    ASSERT_CONTAINS(answer, "5 in 6 to win the Seneca and 2 in 6 to win the Cayuga");
    ASSERT_CONTAINS(answer, "the Shawnee wait their turn");
    ASSERT_CONTAINS(answer, "The Shawnee cannot be won over");
    ASSERT_CONTAINS(answer, "The Natchez are no longer a nation");
}

TEST(a_new_list_names_those_that_it_drops)
{
    start();
    run_ok("--side us order approach Seneca");
    ASSERT_CONTAINS(run_ok("--side us --format csv order approach Oneida"),
                    "ends the order to approach the Seneca");
    ASSERT_LACKS(run_ok("--side us --format csv order approach Seneca, Oneida"), "ends the order");
    ASSERT_CONTAINS(run_ok("--side us --format csv order approach all tribes"), "leans your way");
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 0);
}

TEST(a_ship_too_large_for_its_yard_is_refused)
{
    start();
    ASSERT_CONTAINS(run_refused("--side us order launch Niagara 17 at Erie"), "16 guns");
    run_ok("--side us order launch Niagara 16 at Erie");
}
