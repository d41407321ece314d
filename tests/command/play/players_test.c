/* Handing things to players and to the computer. */
#include "support/run.h"

static void start(void)
{
    run_ok("new war.muster --campaign detroit-1812 --seed players");
    run_ok("players add Ann us");
}

TEST(a_name_must_tell_its_player_from_everybody_else)
{
    static const char *const taken[] = {"ann", "Umpire", "British", "nobody"};
    start();
    for (int i = 0; i < COUNT_OF(taken); i++)
        ASSERT_CONTAINS(run_refused("players add %s british", taken[i]), "is taken");
    ASSERT_CONTAINS(run_refused("players add ... british"), "needs a name");
}

/* Pennsylvania has raised the 300 of the Erie County Militia, and nobody else. */
TEST(a_region_means_its_regiments_and_not_those_from_nowhere)
{
    start();
    run_ok("add regiment name=Strays side=us kind=militia men=500 place=erie");
    run_ok("assign Pennsylvania --to Ann");
    ck_assert_int_eq(csv_sum(run_csv("--player Ann regiments"), "men"), 300);
    ASSERT_CONTAINS(run_ok("show Ann"), "Erie County Militia");
    ASSERT_CONTAINS(run_refused("assign Pensylvania --to Ann"), "Did you mean");
}

TEST(only_its_own_player_hands_a_force_to_the_computer)
{
    start();
    ASSERT_CONTAINS(run_refused("--player Ann computer take Northwestern Army"), "is not yours");
    run_ok("assign 'Northwestern Army' --to Ann");
    run_ok("--player Ann computer take Northwestern Army");
    ck_assert_int_eq(csv_rows(run_csv("--side british computer")), 0);
    ck_assert_str_eq(csv_cell(run_csv("--side us computer"), 0, "id"), "us-northwestern-army");

    run_ok("computer take us");
    ASSERT_CONTAINS(run_refused("computer release Northwestern Army"), "has the whole side");
    run_ok("computer release us");
    run_ok("computer release Northwestern Army");
    ck_assert_int_eq(csv_rows(run_csv("computer")), 0);
}

TEST(a_finished_war_takes_no_more_play)
{
    static const char *const commands[] = {
        "advance", "--side us ready", "simulate --from war.muster",
        "battle new --place detroit --attacker us us-1st-ohio british-41st-foot"};
    start();
    run_ok("set war verdict=british --why test");
    for (int i = 0; i < COUNT_OF(commands); i++)
        ASSERT_CONTAINS(run_refused("%s", commands[i]), "war is over");
    ASSERT_CONTAINS(run_ok("status"), "over: a British victory");
}

TEST(the_history_tells_of_orders_in_names_and_not_in_keys)
{
    start();
    run_ok("--side us order move us-northwestern-army to fort-wayne");
    run_ok("--side us order cancel orders for us-northwestern-army");
    run_ok("--player Ann ready");
    const char *history = run_ok("--side us history --format csv");
    ASSERT_CONTAINS(history, "Ordered: move Northwestern Army to Fort Wayne");
    ASSERT_CONTAINS(history, "Cancelled: move Northwestern Army to Fort Wayne");
    ASSERT_CONTAINS(history, "Ann is ready for July 1812");
}

TEST(once_a_waiting_turn_has_marched_players_are_asked_for_the_next_month)
{
    start();
    run_ok("--side us order assault Amherstburg with Northwestern Army");
    run_ok("advance --month");
    ASSERT_CONTAINS(run_ok("players"), "No orders for August 1812");
    ASSERT_CONTAINS(run_ok("--side us orders template"), "orders for August 1812");
    ASSERT_CONTAINS(run_ok("--player Ann ready"), "ready for August 1812");
    run_ok("advance --month --auto");
    const Sheet *players = run_csv("players");
    ck_assert_str_eq(csv_cell(players, csv_find(players, "id", "ann"), "ready"), "yes");
}
