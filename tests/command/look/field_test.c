/* The war on the map as a club meets it, through the campaign file. */
#include <stdio.h>

#include "base/date.h"
#include "support/run.h"

static void open_the_war(void)
{
    run_ok("new war.muster --seed hull");
    run_ok("--side us order move Northwestern Army to Amherstburg");
    run_ok("--side british order raid Sackets Harbor with Left Division");
}

/* With these, Hull is about a match for the garrison and those who turn out. */
static void open_with_a_battle_to_come(void)
{
    open_the_war();
    run_ok("add regiment name=Levy side=us kind=regular men=1000 place=urbana "
           "force=us-northwestern-army");
    run_ok("--side us order assault Amherstburg with Northwestern Army");
    run_ok("--side british order Right Division stand");
}

static void resolve_battles(void)
{
    const Sheet *battles = run_csv("battles");
    for (int row = 0; row < csv_rows(battles); row++) {
        if (text_equal(csv_cell(battles, row, "state"), "declared"))
            run_ok("battle resolve %s", csv_cell(battles, row, "id"));
    }
}

TEST(a_season_three_months_and_battles_fought_a_week_later_give_one_file)
{
    open_with_a_battle_to_come();
    run_ok("advance --auto");
    const char *by_season = run_digest();
    ck_assert_int_gt(csv_rows(run_csv("battles")), 0);

    run_ok("undo");
    for (int month = 0; month < MONTHS_IN_SEASON; month++)
        run_ok("advance --month --auto");
    ck_assert_str_eq(run_digest(), by_season);

    ck_assert_int_eq(remove("war.muster"), 0);
    open_with_a_battle_to_come();
    run_ok("advance");
    ck_assert_str_eq(csv_cell(run_csv("status"), 0, "state"), "waiting");
    resolve_battles();
    run_ok("advance");
    ck_assert_str_eq(run_digest(), by_season);
}

TEST(each_side_lists_its_own_forces_and_leaders_and_its_own_sightings)
{
    open_the_war();
    const Sheet *army = run_csv("--side us forces --leader 'William Hull'");
    ck_assert_int_eq(csv_rows(army), 1);
    ck_assert_str_eq(csv_cell(army, 0, "arrives"), "1812-06");
    ck_assert_int_eq(csv_rows(run_csv("--side us sightings")), 0);

    run_ok("advance --month");
    const char *const queries[] = {"forces", "leaders", "sightings", "upcoming"};
    for (int i = 0; i < COUNT_OF(queries); i++) {
        const Sheet *rows = run_csv("--side british %s", queries[i]);
        ck_assert_int_gt(csv_rows(rows), 0);
        ck_assert_int_eq(csv_find(rows, "side", "us"), -1);
    }
    ck_assert_int_eq(csv_rows(run_csv("--side us sightings --place fort-george")), 1);
    ck_assert_int_eq(run("upcoming --months soon").status, 2);
}
