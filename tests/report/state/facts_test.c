/* The page of each kind of thing, against the sheets of campaigns/detroit-1812. */
#include "support/run.h"

static const char *fact(const char *subject, const char *label)
{
    const Sheet *facts = run_csv("--side us show %s", subject);
    const int row = csv_find(facts, "fact", label);
    ck_assert_msg(row >= 0, "%s has no fact %s", subject, label);
    return csv_cell(facts, row, "value");
}

TEST(a_ship_a_force_and_a_leader_show_their_own_facts_to_their_own_side)
{
    run_ok("new war.muster --campaign detroit-1812");
    ck_assert_str_eq(fact("uss-adams", "Guns"), "6");
    ck_assert_str_eq(fact("Northwestern Army", "Place"), "detroit");
    ck_assert_str_eq(fact("Northwestern Army", "Brigadier General"), "william-hull");
    ck_assert_str_eq(fact("Richard Johnson", "Rating"), "3");
    ck_assert_str_eq(fact("Richard Johnson", "Arrives"), "1813-07");
    run_refused("--side british show Richard Johnson");
}

TEST(a_siege_shows_on_its_place_on_the_map_and_in_what_is_to_come)
{
    run_ok("new war.muster --campaign detroit-1812");
    run_ok("add siege place=fort-wayne besieger=british");
    ck_assert_str_eq(fact("fort-wayne", "Besieged since"), "1812-07");
    ASSERT_CONTAINS(run_ok("--side us map"), "Under siege.");
    ASSERT_CONTAINS(run_ok("--side us upcoming"), "falls, unless relieved");
}

TEST(a_regiment_that_is_gone_is_still_found_in_the_logs)
{
    run_ok("new war.muster --campaign detroit-1812");
    run_ok("remove regiment us-1st-ohio --why Mutiny");
    ASSERT_CONTAINS(run_ok("show us-1st-ohio"), "no longer serving");
    ASSERT_CONTAINS(run_ok("--side us show us-1st-ohio"), "Mutiny");
    run_refused("--side british show us-1st-ohio");
}
