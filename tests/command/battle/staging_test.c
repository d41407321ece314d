/* battle stage, club and advance --stage, and the result that comes back. */
#include <stdio.h>

#include "support/run.h"

#define BATTLE "chippawa-1814-07"

/* The 21st has 650 men, who at 1:12 make 54 figures in San Jacinto's pairs. */
static void declare(void)
{
    run_ok("new war.muster --campaign niagara-1814 --seed staging");
    run_ok("battle new --place chippawa --attacker us us-21st-infantry us-23rd-infantry "
           "us-9th-infantry british-100th-foot british-8th-foot british-1st-foot");
}

static int cell_for(const Sheet *sheet, const char *unit, const char *column)
{
    return csv_int(sheet, csv_find(sheet, "unit", unit), column);
}

static const char *replaced(const char *text, const char *old, const char *with)
{
    const char *at = strstr(text, old);
    ck_assert_msg(at != NULL, "there is no '%s' in %s", old, text);
    return TEXT_JOIN(arena, "", text_slice(arena, text, (size_t)(at - text)), with,
                     at + strlen(old));
}

TEST(every_later_command_uses_the_staging_unless_told_otherwise)
{
    declare();
    ASSERT_CONTAINS(run("battle export " BATTLE).err, "battle stage");
    run_ok("battle stage " BATTLE " --rules san-jacinto --scale 1:12 --on '15 January 2027'");
    ck_assert_int_eq(cell_for(run_csv("battle form " BATTLE), "us-21st-infantry", "figures"), 54);
    ASSERT_CONTAINS(run_ok("--side british battle export " BATTLE), "rules=\"san-jacinto\"");
    ASSERT_CONTAINS(run_ok("battle export " BATTLE " --rules san-jacinto"), "scale=\"12\"");
    ASSERT_CONTAINS(run_ok("battle export " BATTLE " --rules chapultepec"), "scale=\"40\"");
    ASSERT_CONTAINS(run_ok("--side us battle print " BATTLE), "2027-01-15");
    ASSERT_CONTAINS(run_ok("battle fit " BATTLE), "staged under San Jacinto at 1:12");
    ASSERT_CONTAINS(run_ok("battle odds " BATTLE " --trials 1"), "San Jacinto");
    ASSERT_CONTAINS(run_ok("show " BATTLE), "San Jacinto at 1:12");

    const char *preview =
        run_ok("battle result " BATTLE " --winner us --figures-lost us-21st-infantry=6");
    ASSERT_CONTAINS(preview, "San Jacinto at 1:12");
    ASSERT_CONTAINS(preview, "6 of 54 figures, which is 72 of its 650 men");
    run_ok("verify");
}

TEST(staging_again_keeps_what_is_not_changed)
{
    declare();
    run_ok("battle stage " BATTLE " --rules san-jacinto --scale 12");
    ASSERT_CONTAINS(run_ok("battle stage " BATTLE " --on 2028-02-29"),
                    "San Jacinto at 1:12, on 2028-02-29");
    ASSERT_CONTAINS(run_ok("battle stage " BATTLE " --rules chapultepec"), "1:40, on 2028-02-29");
    static const char *const days[] = {"2027-02-29", "3/4/2027", "1814-07-05", "friday"};
    for (int i = 0; i < COUNT_OF(days); i++)
        ASSERT_CONTAINS(run("battle stage " BATTLE " --on %s", days[i]).err, "is not the day");
    run_refused("--side us battle stage " BATTLE " --rules generic");
}

TEST(a_clubs_profile_is_stored_with_the_battle)
{
    declare();
    write_file("ours.csv", "setting,value\nname,\"Ours, Revised\"\nmen_a_figure,25\n");
    run_ok("battle stage " BATTLE " --rules ours.csv");
    ck_assert_int_eq(remove("ours.csv"), 0);
    ASSERT_CONTAINS(run_ok("battle export " BATTLE), "rules-name=\"Ours, Revised\" scale=\"25\"");
}

TEST(a_game_at_the_table_takes_the_staging_and_then_outranks_it)
{
    declare();
    run_ok("battle stage " BATTLE " --rules major-dundee --scale 30");
    run_ok("game start " BATTLE);
    ASSERT_CONTAINS(run_ok("battle export " BATTLE), "scale=\"30\"");
    run_ok("game drop --game " BATTLE);
    run_ok("game start " BATTLE " --rules san-jacinto");
    ASSERT_CONTAINS(run_ok("--side us battle export " BATTLE), "rules=\"san-jacinto\"");
}

TEST(the_club_is_stored_once)
{
    declare();
    run_ok("club --foot 20/200 --table 8x5");
    run_ok("club --rules major-dundee");
    ck_assert_str_eq(csv_cell(run_csv("club"), 0, "foot"), "20/200");
    ASSERT_CONTAINS(run_ok("battle export " BATTLE), "<table width-in=\"96\" depth-in=\"60\"");
    ASSERT_CONTAINS(run_ok("battle export " BATTLE), "rules=\"major-dundee\"");
    ASSERT_CONTAINS(run_ok("battle fit " BATTLE " --rules san-jacinto"), "US foot");
    ASSERT_CONTAINS(run("club --table large").err, "not a table's size");
    ck_assert_str_eq(csv_cell(run_csv("club --foot any"), 0, "foot"), "");
    ck_assert_str_eq(csv_cell(run_csv("club"), 0, "table"), "8x5");
}

TEST(a_one_sided_battle_is_no_good_game)
{
    write_file("f.csv", "side,name,kind,men\nus,A,regular,8640\nbritish,B,regular,360\n");
    const Sheet *fit = run_csv("battle fit --forces f.csv --attacker us --rules chapultepec");
    ck_assert_str_eq(csv_cell(fit, 0, "size"), "one-sided");
}

/* At 1:40 the 21st has 15 figures. */
static const char *const slips[][3] = {
    {",us,650,,15,", ",us,650,,11,", "put 15 back here, and 4 under figures_lost"},
    {"men_lost,", "casualties,", "column casualties"},
};

TEST_EACH(losses_in_the_wrong_place_are_refused, 0, COUNT_OF(slips))
{
    declare();
    const char *form = replaced(run_ok("battle form " BATTLE), slips[_i][0], slips[_i][1]);
    write_file("form.csv", replaced(form, ",us,340,,", ",us,340,30,"));
    ASSERT_CONTAINS(run_refused("battle result " BATTLE " form.csv --winner us"), slips[_i][2]);
}

TEST(a_form_at_another_scale_or_in_a_clubs_own_figures_is_still_read)
{
    declare();
    const char *form = run_ok("battle form " BATTLE " --rules san-jacinto --scale 12");
    write_file("form.csv", replaced(form, ",us,650,,54,,", ",us,650,,54,6,"));
    ASSERT_CONTAINS(run_ok("battle result " BATTLE " form.csv --winner us --dry-run"),
                    "San Jacinto at 1:12");
    write_file("form.csv", replaced(replaced(form, ",us,650,,54,,", ",us,650,,10,1,"),
                                    ",us,340,,28,", ",us,340,,5,"));
    ck_assert_int_eq(csv_sum(run_csv("battle result " BATTLE " form.csv --winner us"), "men_lost"),
                     65);
}

/* The three British regiments, of 460, 480 and 750, stand together in 7 boxes of 241 men. */
TEST(a_regiment_given_a_nought_loses_nobody_of_its_stands_boxes)
{
    declare();
    const Sheet *result =
        run_csv("battle result " BATTLE " --winner us --rules pearsons-pass "
                "--figures-lost british-8th-foot=1 --figures-lost british-100th-foot=0");
    ck_assert_int_eq(cell_for(result, "british-100th-foot", "men_lost"), 0);
    ck_assert_double_eq_tol(csv_sum(result, "men_lost"), 1690.0 / 7, 1.5);
}

static void declare_two(void)
{
    run_ok("new war.muster --campaign niagara-1814 --seed staging");
    run_ok("battle new --place lewiston --attacker us us-21st-infantry british-104th-foot");
    run_ok("battle new --place chippawa --attacker us us-9th-infantry us-11th-infantry "
           "british-1st-foot");
}

static const char *state_of(const char *battle)
{
    const Sheet *battles = run_csv("battles");
    return csv_cell(battles, csv_find(battles, "id", battle), "state");
}

TEST(advance_stops_for_the_best_game_and_says_why)
{
    declare_two();
    ASSERT_CONTAINS(run("advance --stage 1 --auto").err, "only one of them");
    ASSERT_CONTAINS(run_ok("advance --stage 1"), "well matched");
    ck_assert_str_eq(state_of(BATTLE), "declared");
    ck_assert_str_eq(state_of("lewiston-1814-07"), "fought");
    const char *before = run_digest();
    run_ok("advance --stage 1");
    ck_assert_str_eq(run_digest(), before);
    run_ok("verify");
}

TEST(a_battle_that_is_staged_is_never_fought_for_the_club)
{
    declare_two();
    run_ok("battle stage lewiston-1814-07 --rules major-dundee");
    run_ok("advance --stage 1");
    ck_assert_str_eq(state_of("lewiston-1814-07"), "declared");
    ck_assert_str_eq(state_of(BATTLE), "fought");
}

TEST(a_form_with_only_a_rout_and_an_objective_is_taken_with_a_warning)
{
    declare();
    const char *form =
        replaced(run_ok("battle form " BATTLE " --format xml"), "routed=\"\"", "routed=\"x\"");
    write_file("form.xml", replaced(form, "objective=\"\"", "objective=\"yes\""));
    const Run result = run("battle result " BATTLE " form.xml --winner british");
    ASSERT_CONTAINS(result.err, "no losses at all");
    ASSERT_CONTAINS(result.out, "The US side gains its objective");
}

TEST(ticks_under_a_renamed_column_and_boxes_that_nobody_can_bear_are_refused)
{
    declare();
    const char *form = replaced(run_ok("battle form " BATTLE), "routed,", "ran,");
    write_file("form.csv", replaced(form, ",us,650,,15,,,,", ",us,650,90,15,,,x,"));
    ASSERT_CONTAINS(run_refused("battle result " BATTLE " form.csv --winner us"), "column ran");
    ASSERT_CONTAINS(
        run_refused("battle result " BATTLE
                    " --winner us --rules pearsons-pass --figures-lost british-8th-foot=6 "
                    "--figures-lost british-100th-foot=0 --figures-lost british-1st-foot=0"),
        "blank, and not 0");
}

TEST(the_day_can_be_cleared_and_a_game_under_way_is_mentioned)
{
    declare();
    run_ok("battle stage " BATTLE " --rules chapultepec --on 2027-01-15");
    run_ok("game start " BATTLE);
    const Run result = run("battle stage " BATTLE " --on any");
    ASSERT_CONTAINS(result.out, "at 1:40.");
    ASSERT_CONTAINS(result.err, "under way");
    run_ok("verify");
}
