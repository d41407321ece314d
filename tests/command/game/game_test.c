#include <stdlib.h>

#include "support/run.h"

#define BATTLE "chippawa-1814-07"

static void declare(void)
{
    run_ok("new c.muster --campaign niagara-1814 --seed test");
    run_ok("battle new --place chippawa --attacker us us-9th-infantry us-11th-infantry "
           "british-8th-foot");
}

static void begin(void)
{
    declare();
    run_ok("game start " BATTLE);
    run_ok("game play turn");
}

static int men_of(const char *unit)
{
    const Sheet *regiments = run_csv("regiments");
    return csv_int(regiments, csv_find(regiments, "id", unit), "men");
}

TEST(a_game_stands_outside_the_world_until_its_end_fills_in_the_form)
{
    begin();
    const char *digest = run_digest();
    const int men = men_of("british-8th-foot");
    run_ok("game play fire '9th US Infantry' b1 --range 1 --dice 9,9,9");
    ck_assert_str_eq(run_digest(), digest);
    const Sheet *form = run_csv("game form");
    ck_assert_int_eq(csv_int(form, csv_find(form, "unit", "british-8th-foot"), "men_lost"),
                     men / 4);

    ASSERT_CONTAINS(run_refused("game end"), "--winner");
    run_ok("game end --winner draw");
    ck_assert_int_eq(men_of("british-8th-foot"), men - men / 4);
    run_ok("verify");
    ASSERT_CONTAINS(run_refused("game play turn"), "has been fought");
    run_ok("undo");
    ck_assert_int_eq(csv_sum(run_csv("game"), "left"), csv_sum(run_csv("game"), "figures") - 3);
}

TEST(undo_takes_back_one_action_and_is_never_a_reroll)
{
    begin();
    const char *before = run_ok("game");
    const char *shot = run_ok("game play fire A2 B1 --range 3");
    ASSERT_CONTAINS(run_refused("game play fire A2 B1 --range 3"), "fire again");
    run_ok("game undo");
    ck_assert_str_eq(run_ok("game"), before);
    run_ok("game play fire A1 B1 --range 6");
    ck_assert_str_eq(run_ok("game play fire A2 B1 --range 3"), shot);
}

TEST(odds_and_dice_that_do_not_fit_change_nothing)
{
    begin();
    const char *before = run_ok("game log");
    const Sheet *odds = run_csv("game play fire A1 B1 --range 3 --odds");
    ck_assert_str_eq(
        csv_cell(odds, csv_find(odds, "outcome", "British side loses nothing"), "percent"),
        "21.60");
    ASSERT_CONTAINS(run_refused("game play fire A1 B1 --range 3 --dice 5"), "Roll 2d10 more");
    ASSERT_CONTAINS(run_refused("game play fire A1 B1 --range 3 --dice 5,5,5,5"), "took 3 dice");
    ASSERT_CONTAINS(run_refused("game play fire A1 B1 --range 3 --dice 5,11,5"), "cannot show 11");
    ASSERT_CONTAINS(run_refused("game play fire A1 A2 --range 3"), "no enemy");
    ASSERT_CONTAINS(run_refused("game play fire A1 B1"), "--range");
    ASSERT_CONTAINS(run_refused("game play fire A1 B9 --range 3"), "no 'B9'");
    ASSERT_CONTAINS(run_refused("game play fire A1 B1 --range 3 --with fog"), "enemy-cover");
    run_ok("game play fire A1 B1 --range 3 --dry-run");
    ck_assert_str_eq(run_ok("game log"), before);
}

TEST(a_side_plays_and_takes_back_only_its_own_units)
{
    begin();
    ASSERT_CONTAINS(run_refused("--side british game play activate A1"), "US side's");
    run_ok("--side us game play activate A1");
    ASSERT_CONTAINS(run_refused("--side british game undo"), "US side's");
    ASSERT_CONTAINS(run_refused("--side us game end --winner us"), "umpire");
    run_ok("--side us game undo");
}

TEST(a_game_whose_forces_have_changed_is_refused)
{
    begin();
    run_ok("set regiment us-9th-infantry men=100 --why sickness");
    ASSERT_CONTAINS(run_refused("game play turn"), "have changed");
    ASSERT_CONTAINS(run_refused("game start " BATTLE), "already a game");
    run_ok("game drop --game " BATTLE);
    run_ok("game start " BATTLE);
    ck_assert_int_eq(csv_int(run_csv("games"), 0, "actions"), 0);
}

TEST(a_one_off_game_outlives_its_forces_file)
{
    run_ok("new c.muster --campaign niagara-1814");
    write_file("raid.csv",
               "side,name,kind,men\nus,Rangers,volunteer,100\nbritish,Guard,militia,80\n");
    run_ok("game start --forces raid.csv --attacker us --rules major-dundee");
    write_file("raid.csv", "nothing");
    run_ok("game play turn");
    ck_assert_int_eq(csv_sum(run_csv("game"), "figures"), 18);
}

TEST(a_solo_player_throws_only_his_own_dice)
{
    run_ok("new c.muster --campaign niagara-1814");
    run_ok("game start --scenario san-jacinto --solo us");
    ASSERT_CONTAINS(run_ok("game play turn"), "for the alarm");
    ASSERT_CONTAINS(run_ok("game play fire A1 B1 --dice 6,1"), "1d6 for morale");
    ASSERT_CONTAINS(run_ok("game"), "Matamoros (B2) fires on ");
    ASSERT_CONTAINS(run_ok("game"), "the alarm has sounded");
}

TEST(resolve_applies_what_it_tells_and_a_dry_run_gives_nothing_away)
{
    static const char *const sets[] = {"quick", "chapultepec", "san-jacinto", "pearsons-pass",
                                       "major-dundee"};
    declare();
    const int men = men_of("us-11th-infantry");
    ck_assert_str_ne(
        run_ok("battle resolve " BATTLE " --rules chapultepec --detail --dry-run --format html"),
        run_ok("battle resolve " BATTLE " --rules chapultepec --detail --format html"));
    for (int i = 0; i < COUNT_OF(sets); i++) {
        run_ok("undo");
        const Sheet *result = run_csv("battle resolve " BATTLE " --rules %s", sets[i]);
        const int row = csv_find(result, "unit", "us-11th-infantry");
        const int lost =
            csv_int(result, row, "men_lost") +
            (*csv_cell(result, row, "prisoners") != '\0' ? csv_int(result, row, "prisoners") : 0);
        const Sheet *regiments = run_csv("regiments");
        const int left = csv_find(regiments, "id", "us-11th-infantry");
        ck_assert_int_eq(left >= 0 ? csv_int(regiments, left, "men") : 0, men - lost);
    }
    run_ok("verify");
}

TEST(resolving_by_hand_is_what_advance_would_have_done)
{
    declare();
    run_ok("battle resolve " BATTLE);
    run_ok("advance --month --auto");
    const char *digest = run_digest();
    run_ok("undo --to 2");
    run_ok("advance --month --auto");
    ck_assert_str_eq(run_digest(), digest);
}

TEST(every_scenario_is_worth_an_evening_and_has_a_diagram_of_each_turn)
{
    const Sheet *scenarios = run_csv("scenarios");
    ck_assert_int_eq(csv_rows(scenarios), 4);
    for (int i = 0; i < csv_rows(scenarios); i++) {
        const char *id = csv_cell(scenarios, i, "id");
        const Sheet *odds = run_csv("battle odds --scenario %s --trials 100 --threads 1", id);
        ck_assert_double_eq_tol(strtod(csv_cell(odds, 0, "us_wins"), NULL), 50, 25);
        const char *page = run_ok("battle resolve --scenario %s --seed x --format html", id);
        ASSERT_CONTAINS(page, "aria-label=\"At the start");
        ASSERT_CONTAINS(page, "aria-label=\"After turn 1");
    }
}

TEST(the_san_jacinto_scenario_has_the_printed_figures_and_is_a_forces_file)
{
    run_ok("scenarios san-jacinto --format csv -o texas.csv");
    const Sheet *form = run_csv("scenarios san-jacinto");
    ck_assert_int_eq(csv_sum(form, "men"), 807 + 1220);
    run_ok("new c.muster --campaign niagara-1814");
    run_ok("game start --forces texas.csv --attacker us --rules san-jacinto");
    ck_assert_int_eq(csv_sum(run_csv("game"), "figures"),
                     (30 + 28 + 32 + 6 + 5) + (30 + 6 * 20 + 7 + 3));
}

TEST(faulty_charts_and_impossible_fights_are_refused)
{
    write_file("lake.csv",
               "side,name,kind,men,guns\nus,Niagara,ship,0,20\nbritish,Detroit,ship,0,19\n");
    ASSERT_CONTAINS(run_refused("battle odds --forces lake.csv --attacker us --rules chapultepec"),
                    "ships");
    ASSERT_CONTAINS(run_ok("battle resolve --forces lake.csv --attacker us --seed x"),
                    "guns silenced");
    ck_assert_int_eq(run("battle odds --scenario mexican-war --rules generic").status, 2);
    ASSERT_CONTAINS(run_refused("battle odds --scenario mexican-war --option lances"),
                    "flank-march");
    write_file("own/tabletop/chapultepec/fire.csv", "inches,us_guns\n2,1\n1,2\n");
    ASSERT_CONTAINS(run_refused("battle odds --scenario mexican-war --tables own"),
                    "fire.csv, row 3, column inches");
}

static void send_rifles_round(const char *rules)
{
    run_ok("new c.muster --campaign niagara-1814");
    write_file("f.csv", "side,name,kind,men,formation\nus,Line,regular,480,Centre\n"
                        "us,Rifles,regular,360,Wing\nbritish,Foe,regular,480\n");
    run_ok("game start --forces f.csv --attacker us --rules %s --option flank-march --seed x",
           rules);
}

TEST(a_flank_march_is_hidden_from_the_enemy_until_it_comes_on)
{
    send_rifles_round("chapultepec");
    run_ok("game play turn");
    run_ok("game play turn");
    ASSERT_LACKS(run_ok("--side british game play turn --dice 2,1,1,1"), "flank");
    ASSERT_LACKS(run_ok("--side british game log --format csv"), "flank");
    ASSERT_CONTAINS(run_ok("--side us game log"), "for the flank march");
    ASSERT_LACKS(run_ok("--side british game"), "Rifles");
    ASSERT_CONTAINS(run_ok("--side british game"), "attacking; 0 of 12 castings");
    ASSERT_CONTAINS(run_ok("--side us game"), "attacking; 0 of 21 castings");
    ASSERT_CONTAINS(run_refused("--side british game play fire B1 A2 --range 1"), "no 'A2'");
    ASSERT_LACKS(run_refused("--side british game play fire B1 rifle --range 1"), "Rifles");
    ASSERT_CONTAINS(run_ok("--side british game play turn"), "Rifles (A2) comes on");
    ASSERT_CONTAINS(run_ok("--side british game"), "attacking; 0 of 21 castings");
}

TEST(the_enemy_hears_of_a_strategic_flank_march_only_if_it_succeeds)
{
    send_rifles_round("pearsons-pass");
    while (strstr(run_ok("game play card"), "US tactical and strategic") == NULL)
        continue;
    run_ok("--side us game play march A2 --range 50 --dice 99");
    ASSERT_LACKS(run_ok("--side british game log"), "march");
    run_ok("game undo");
    run_ok("--side us game play march A2 --range 50 --dice 1");
    ASSERT_CONTAINS(run_ok("--side british game log"), "Rifles (A2) succeeds");
}

/* Nobody falls only if 33 shots at 6, three at 5 and three at 4 all miss, which is under one time
 * in ten thousand. */
TEST(the_largest_volley_of_the_river_crossing_has_exact_odds)
{
    run_ok("new c.muster --campaign niagara-1814");
    run_ok("game start --scenario dundee-crossing");
    run_ok("game play turn");
    run_ok("game play assault A1 B1");
    const Sheet *odds = run_csv("game play pistols A1 B1 --odds");
    ck_assert_str_eq(
        csv_cell(odds, csv_find(odds, "outcome", "French side loses nothing"), "percent"), "0.01");
}

TEST(actions_are_listed_with_what_they_take_and_need_no_game)
{
    const Sheet *actions = run_csv("game actions --rules pearsons-pass");
    const int fire = csv_find(actions, "action", "fire");
    ck_assert_str_eq(csv_cell(actions, fire, "takes"), "UNIT TARGET --range N");
    ck_assert_str_eq(csv_cell(actions, fire, "with"), "enemy-cover");
    begin();
    ASSERT_CONTAINS(run_ok("game actions"), "hills=N");
}

TEST(a_one_off_game_ends_with_the_turn_in_which_a_side_breaks)
{
    run_ok("new c.muster --campaign niagara-1814");
    write_file("f.csv", "side,name,kind,men\nus,Line,regular,480\nbritish,Picket,regular,120\n");
    run_ok("game start --forces f.csv --attacker us");
    run_ok("game play turn");
    ASSERT_CONTAINS(run_ok("game play fire A1 B1 --range 1 --dice 9,9,1,1"),
                    "If the turn ends like this, the US side wins.");
    ASSERT_CONTAINS(run_ok("game play turn"), "The game is over: the US side wins.");
    const char *digest = run_digest();
    ck_assert_int_eq(csv_sum(run_csv("game end"), "men_lost"), 80);
    ck_assert_str_eq(run_digest(), digest);
}

TEST(an_officer_who_falls_at_the_table_is_dead_in_the_campaign)
{
    run_ok("new c.muster --campaign niagara-1814 --seed test");
    run_ok(
        "battle new --place chippawa --attacker us us-9th-infantry british-8th-foot phineas-riall");
    run_ok("game start " BATTLE);
    run_ok("game play turn");
    run_ok("game play fire A1 B1 --range 1 --dice 9,1,1");
    run_ok("game play officers B1 --with senior --dice 6,6");
    ASSERT_CONTAINS(run_ok("game end --winner us"), "Phineas Riall is killed");
}

TEST(a_test_that_is_not_taken_is_told_of_and_still_owed)
{
    begin();
    const Run fired = run("game play fire A1 B1 --range 1 --dice 9,9,9");
    ASSERT_CONTAINS(fired.err, "Still owed: ");
    ASSERT_CONTAINS(run("game play officers B1 --dice 1,1").err, "must test for its losses");
    const Run next = run("game play turn");
    ASSERT_CONTAINS(next.out, "Not done: 8th (King's) Foot (B1) must test");
    ASSERT_CONTAINS(next.err, "must test for its losses");
    ASSERT_LACKS(run("game play test B1 --dice 75").err, "Still owed");
}

TEST(only_the_attacker_sounds_the_charge)
{
    declare();
    run_ok("game start " BATTLE " --rules san-jacinto");
    run_ok("game play turn");
    ASSERT_CONTAINS(run_refused("--side british game play charge"), "the US side's to do");
    run_ok("--side us game play charge");
    run_refused("--side british game undo");
}

TEST(the_log_outlives_the_result)
{
    begin();
    run_ok("game end --winner draw");
    ASSERT_CONTAINS(run_ok("--side us game log"), "initiative");
}

TEST(options_that_contradict_each_other_are_refused)
{
    declare();
    ASSERT_CONTAINS(run_refused("game start " BATTLE " --option stout --option shaky:us"),
                    "both stout and shaky");
    run_ok("game start " BATTLE " --option stout:british --option shaky:us");
}

TEST(a_one_off_game_needs_no_campaign)
{
    run_refused("game start --scenario waterloo");
    ASSERT_CONTAINS(run_refused("games"), "no campaign");
    run_ok("game start --scenario dundee-crossing");
    run_ok("game play turn");
    ASSERT_CONTAINS(run_ok("game"), "lances, eager");
    ASSERT_CONTAINS(run_refused("status"), "no campaign");
    run_ok("new c.muster --campaign niagara-1814");
    ck_assert_int_eq(csv_rows(run_csv("games")), 0);
}

TEST(a_one_off_game_can_be_stopped_and_taken_up_again)
{
    run_ok("game start --scenario mexican-war");
    run_ok("game play turn");
    run_ok("game end --winner british");
    ASSERT_CONTAINS(run_ok("game log"), "the Mexican side has won");
    ASSERT_CONTAINS(run_refused("game play turn"), "over");
    run_ok("game undo");
    run_ok("game play turn");
}

TEST(a_side_cannot_take_back_the_others_new_turn)
{
    begin();
    run_ok("--side us game play turn");
    run_refused("--side british game undo");
    run_ok("--side us game undo");
}
