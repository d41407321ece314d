#include "support/run.h"
#include "support/tamper.h"

static void make_three_steps(void)
{
    run_ok("new war.muster --campaign detroit-1812");
    run_ok("players add Ann us --commander");
    run_ok("set regiment us-1st-ohio men=100 --why Fever");
}

TEST(a_gap_in_the_history_is_damage)
{
    make_three_steps();
    tamper("war.muster", "DELETE FROM steps WHERE step = 2");
    ASSERT_CONTAINS(run_refused("history"), "step 2 is missing");
    ASSERT_CONTAINS(run_refused("verify"), "step 2 is missing");
}

/* The 1st Ohio open the campaign with 480 men. */
TEST(a_player_reads_an_earlier_step_through_the_same_fog)
{
    make_three_steps();
    const Sheet *then = run_csv("--player Ann regiments --at 2");
    ck_assert_int_eq(csv_int(then, csv_find(then, "id", "us-1st-ohio"), "men"), 480);
    ck_assert_int_eq(csv_find(then, "id", "british-41st-foot"), -1);

    /* Before she joined, she still sees only her own side. */
    ASSERT_LACKS(run_ok("--player Ann regiments --at 1 --format csv"), "british-41st-foot");
}
