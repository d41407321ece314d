/* battle new and battle cancel. */
#include "support/run.h"

#define QUEENSTON "battle new --place Queenston --attacker us "

static void start(void)
{
    run_ok("new war.muster --seed battle");
    run_ok("set tribe shawnee allegiance=british --why test");
}

TEST(it_prints_the_battles_row_and_moves_nobody)
{
    start();
    const char *before = run_ok("regiments --format csv");
    const Sheet *row =
        run_csv(QUEENSTON "--terrain woods --works field us-4th-infantry '49th foot'");
    ck_assert_int_eq(csv_rows(row), 1);
    ck_assert_str_eq(csv_cell(row, 0, "id"), "queenston-1812-04");
    ck_assert_str_eq(csv_cell(row, 0, "state"), "declared");
    ck_assert_str_eq(csv_cell(row, 0, "terrain"), "woods");
    ck_assert(text_equal(run_ok("regiments --format csv"), before));
    ck_assert_str_eq(csv_cell(run_csv(QUEENSTON "us-2nd-infantry shawnee-warriors"), 0, "id"),
                     "queenston-1812-04-2");
}

TEST(a_surprise_goes_with_the_battle_to_the_table)
{
    start();
    const Sheet *row = run_csv(QUEENSTON "--surprise defender us-4th-infantry '49th foot'");
    ck_assert_str_eq(csv_cell(row, 0, "scenario"), "ambush");
    ASSERT_CONTAINS(run_ok("battle export queenston-1812-04 --rules generic"),
                    "surprise-by=\"defender\"");
    ASSERT_CONTAINS(run(QUEENSTON "--surprise both us-2nd-infantry shawnee-warriors").err,
                    "attacker or defender");
}

static const char *const wrong[][2] = {
    {"us-4th-infantry us-2nd-infantry", "no British unit"},
    {"us-4th-infantry '49th Fot'", "Did you mean"},
    {"us-4th-infantry 'Royal George'", "regiments or ships, not both"},
    {"us-4th-infantry shawnee-warriors --terrain swamp", "open, woods or town"},
    {"us-4th-infantry shawnee-warriors --dice 3", "such as Shawnee=3"},
    {"us-4th-infantry shawnee-warriors --dice shawnee=7", "not one die from 1 to 6"},
    {"us-4th-infantry shawnee-warriors --dice miami=3", "nobody of that name rolls"},
    {"us-4th-infantry shawnee-warriors --dice shawnee=3,shawnee=4", "given twice"},
};

TEST(a_wrong_battle_is_refused_and_changes_nothing)
{
    start();
    const char *before = run_digest();
    for (int i = 0; i < COUNT_OF(wrong); i++)
        ASSERT_CONTAINS(run(QUEENSTON "%s", wrong[i][0]).err, wrong[i][1]);
    run_refused("--side us " QUEENSTON "us-4th-infantry shawnee-warriors");
    ck_assert_str_eq(run_digest(), before);
}

TEST(a_unit_fights_one_battle_at_a_time_and_a_cancelled_one_is_no_reroll)
{
    start();
    run_ok(QUEENSTON "us-4th-infantry shawnee-warriors");
    const char *declared = run_digest();
    ASSERT_CONTAINS(run_refused(QUEENSTON "us-4th-infantry '49th Foot'"), "already in the Battle");
    run_ok("battle cancel queenston-1812-04");
    ck_assert_int_eq(csv_rows(run_csv("battles")), 0);
    run_ok(QUEENSTON "shawnee-warriors us-4th-infantry");
    ck_assert_str_eq(run_digest(), declared);
    run_ok("battle resolve queenston-1812-04");
    ASSERT_CONTAINS(run_refused("battle cancel queenston-1812-04"), "has been fought");
}

/* 600 against 450 is -1 and the open +1, so the die is the total. */
TEST(real_dice_may_be_given_for_table_iii)
{
    start();
    ASSERT_CONTAINS(run_ok(QUEENSTON "us-4th-infantry shawnee-warriors --dice Shawnee=3"),
                    "75 percent");
    const Sheet *rolls = run_csv("rolls");
    ck_assert_int_eq(csv_rows(rolls), 1);
    ck_assert_str_eq(csv_cell(rolls, 0, "by_hand"), "yes");
    ASSERT_CONTAINS(run_ok("battle export queenston-1812-04 --rules chapultepec"),
                    "men=\"600\" present=\"450\"");
    ck_assert_int_eq(csv_find(run_csv("decisions"), "kind", "dice"), -1);
}
