/* What a player is told of an order before it is given. */
#include "support/fixture.h"
#include "support/run.h"

typedef struct {
    const char *order;
    const char *answer;
} Exchange;

static void start(const char *campaign)
{
    run_ok("new war.muster --campaign %s --seed checks", campaign);
}

static void assert_refused(const char *viewer, const Exchange *exchanges, int count)
{
    for (int i = 0; i < count; i++)
        ASSERT_CONTAINS(run_refused("%s order %s", viewer, exchanges[i].order),
                        exchanges[i].answer);
}

/* New York's volunteers come as 1600, 2400 or 3600, and its militia as 800, 1600 or 2500. */
TEST(an_exact_split_is_held_to_the_sizes_and_to_table_one)
{
    static const Exchange illegal[] = {
        {"split 1600 volunteers in New York as 800, 700", "come to 1500"},
        {"split 1600 volunteers in New York as 900, 700", "not 900"},
        {"split 1600 volunteers in New York as 600 regular, 1000", "800 or 1000"},
        {"split 1600 volunteers in New York as 600 horse, 1000", "300 or 400"},
        {"split 1600 militia in New York as 800 regular, 800", "o regular regiment"},
        {"split 1600 militia in New York as 400 horse, 600, 600", "o horse regiment"},
        {"split 1600 volunteers in usa as 600, 1000", "800 or 1000"},
    };
    start("war-of-1812");
    assert_refused("--side us", illegal, COUNT_OF(illegal));
    ASSERT_LACKS(run_ok("--side us order split 2400 volunteers in New York as "
                        "800 regular, 400 horse, 600, 600"),
                 "Warning");
    ASSERT_CONTAINS(run_ok("--side us order split 2400 militia in New York as 800, 800, 800"),
                    "Table I has no draw of 2400");
}

TEST(an_order_that_cannot_be_carried_out_is_refused_with_its_cause)
{
    static const Exchange impossible[] = {
        {"part 4th US Infantry", "is in no demi-brigade"},
        {"hold James Miller", "leads no force"},
        {"launch Niagara 20 at every port", "Name the port"},
        {"move the garrison of Franklinton to Urbana", "no regiment at Franklinton"},
        {"cancel orders for Northwestern Armee", "Did you mean 'Northwestern Army'?"},
    };
    start("detroit-1812");
    assert_refused("--side us", impossible, COUNT_OF(impossible));
    run_ok("set war verdict=draw --why test");
    ASSERT_CONTAINS(run_refused("--side us order hold Northwestern Army"), "The war is over");
}

TEST(only_britain_approaches_tribes_that_do_not_lean)
{
    run_ok("new war.muster --seed checks --tables %s", fixture_first_tables());
    const char *digest = run_digest();
    ASSERT_CONTAINS(run_refused("--side us order approach all tribes"), "Only Britain");
    ASSERT_CONTAINS(run_refused("--side us order approach Shawnee"), "Only Britain");
    ck_assert_str_eq(run_digest(), digest);
}

/* The US has 15 points for Spring, of which envoys take 2. Calling out 6,500 men takes the rest. */
TEST(a_call_out_spends_the_supply_that_a_march_was_counting_on)
{
    static const char march[] = "--side us order move Northern Army to Whitehall";
    start("war-of-1812");
    ASSERT_CONTAINS(run_ok("%s --dry-run", march), "arrives in April 1812");
    run_ok("set reserve virginia militia=6500 --why test");
    run_ok("--side us order call out 6500 militia in Virginia");
    ASSERT_CONTAINS(run_ok("%s", march), "arrives in July 1812");
    run_ok("advance");
    ck_assert_int_eq(csv_rows(run_csv("forces --place whitehall")), 0);
    run_ok("advance --month");
    ck_assert_int_eq(csv_rows(run_csv("forces --place whitehall")), 1);
}

TEST(a_scout_is_told_that_it_gets_no_further_than_the_first_enemy_place)
{
    start("detroit-1812");
    ASSERT_CONTAINS(run_ok("--side us order scout Moraviantown with Northwestern Army via "
                           "Amherstburg"),
                    "It never gets there.");
}

TEST(a_garrison_marches_without_its_trainees_and_is_told_so_once)
{
    start("detroit-1812");
    for (int i = 1; i <= 6; i++)
        run_ok("add regiment name=Company%d side=us kind=militia men=300 place=franklinton", i);
    run_ok("add regiment name=Recruits side=us kind=volunteer men=300 place=franklinton "
           "training_ends=1813-01");
    const char *told = run_ok("--side us order move the garrison of Franklinton to Urbana");
    ASSERT_CONTAINS(told, "and likewise Company2, Company3, Company4 and 2 more");
    ASSERT_CONTAINS(told, "1 regiment in training");
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 6);
}

TEST(a_player_speaks_for_a_garrison_only_with_a_regiment_in_it)
{
    static const char order[] = "--player Ann order the garrison of Detroit stay in the fort";
    start("detroit-1812");
    run_ok("players add Ann us");
    run_refused("%s", order);
    run_ok("assign us-1st-infantry --to Ann");
    run_ok("%s", order);
}

TEST(the_side_as_a_whole_is_any_players_until_it_has_a_commander)
{
    start("detroit-1812");
    run_ok("players add Ann us");
    run_ok("--player Ann order exchange prisoners");
    run_ok("players add Bea us --commander");
    ASSERT_CONTAINS(run_refused("--player Ann order cancel exchange prisoners"), "commander");
    run_ok("--player Bea order cancel exchange prisoners");
}

TEST(a_tribe_that_has_left_the_war_is_not_worth_approaching)
{
    start("detroit-1812");
    run_ok("set tribe ojibwe withdrawn=yes --why test");
    ASSERT_CONTAINS(run_ok("--side british order approach Ojibwe"), "left the war for good");
    run_ok("--side british order approach all tribes");
    ck_assert_int_eq(csv_rows(run_csv("--side british orders")), 0);
}

TEST(an_order_and_its_own_cancelling_are_refused_together)
{
    start("detroit-1812");
    run_ok("--side us order exchange prisoners");
    write_file("letter.txt", "exchange prisoners\ncancel exchange prisoners\n");
    ASSERT_CONTAINS(run_refused("--side us orders submit letter.txt"), "Line 1 says");
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 1);
}

/* 44 miles of road take four days, but July's marching is over. */
TEST(while_a_battle_is_awaited_every_forecast_starts_next_month)
{
    start("detroit-1812");
    run_ok("--side us order assault Amherstburg with Northwestern Army");
    run_ok("advance --month");
    ck_assert_str_eq(csv_cell(run_csv("status"), 0, "state"), "waiting");
    run_ok("add force name=Reserve side=us place=franklinton");
    run_ok("set regiment us-brushs-volunteers force=Reserve --why test");
    ASSERT_CONTAINS(run_ok("--side us order move Reserve to Urbana"), "August 1812: 44 miles");
    ASSERT_CONTAINS(run_ok("--side us map"), "Reserve, due at Urbana in August 1812");
}

/* Britain opens the war with no squadron at sea. */
TEST(no_list_names_a_month_for_a_force_that_waits_for_ships_in_vain)
{
    start("war-of-1812");
    run_ok("--side british order decline every reinforcement");
    run_ok("--side british order form Marines from british-98th-foot");
    run_ok("--side british order land Marines at Boston");
    run_ok("advance --month");
    const Sheet *forces = run_csv("--side british forces");
    ck_assert_str_eq(csv_cell(forces, csv_find(forces, "name", "Marines"), "arrives"), "");
    ASSERT_CONTAINS(run_ok("--side british forces"), "Marines has no month of arrival");
    ck_assert_int_eq(csv_find(run_csv("--side british upcoming"), "name", "Marines"), -1);
    ASSERT_CONTAINS(run_ok("--side british map"), "Marines, bound for Boston.");
}
