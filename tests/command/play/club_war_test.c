/* The full war under the club's rules, as an umpire meets it. */
#include "support/run.h"

static const char *side_holding(const char *place)
{
    const Sheet *places = run_csv("places");
    return csv_cell(places, csv_find(places, "id", place), "side");
}

static int militia_at(const char *place)
{
    return csv_sum(run_csv("regiments --kind militia --place %s", place), "men");
}

/* Warren's squadron comes in October. The city is worth 15, and 300 men turn out for each point. */
TEST(one_regiment_does_not_take_a_great_city_whose_militia_turn_out_and_then_go_home)
{
    run_ok("new war.muster --seed 1");
    run_ok("advance --until 1812-11 --auto");
    ck_assert_int_eq(militia_at("new-york-city"), 0);
    run_ok("--side british order land 98th Foot at New York City");
    run_ok("advance --month --auto");
    ck_assert_str_eq(side_holding("new-york-city"), "us");
    ck_assert_int_eq(militia_at("new-york-city"), 4500);

    run_ok("advance --until 1813-02 --auto");
    ck_assert_str_eq(side_holding("new-york-city"), "us");
    ck_assert_int_eq(militia_at("new-york-city"), 0);
}

TEST(the_us_has_dozens_of_units_in_its_first_summer)
{
    run_ok("new war.muster --seed 1");
    run_ok("advance --until 1812-08 --auto");
    const int units = csv_rows(run_csv("--side us regiments"));
    ck_assert_int_ge(units, 24);
    ck_assert_int_lt(units, 72);
}

TEST(the_computer_cannot_end_the_war_before_1814_against_a_side_that_gives_no_orders)
{
    run_ok("new war.muster --seed 2");
    run_ok("computer take british");
    run_ok("advance --until 1814-01 --auto");
    const Sheet *status = run_csv("status");
    ck_assert_str_eq(csv_cell(status, 0, "state"), "ready");
    ck_assert_int_eq(csv_int(status, 0, "year"), 1814);
}

TEST(nobody_fights_britains_allies_before_the_war_begins)
{
    run_ok("new war.muster --seed 1");
    run_ok("add regiment name=Allies side=british kind=warriors men=500 place=chautauqua");
    run_ok("--side us order move Army of the Centre to Chautauqua");
    run_ok("advance --until 1812-06 --auto");
    ck_assert_int_eq(csv_rows(run_csv("battles")), 0);
    ck_assert_int_eq(csv_int(run_csv("status"), 0, "victory_points"), 65);
}

TEST(a_march_to_chautauqua_in_april_is_only_a_march)
{
    run_ok("new war.muster --seed 1");
    run_ok("--side us order move Army of the Centre to Chautauqua");
    run_ok("advance --until 1812-06 --auto");
    ck_assert_int_eq(csv_rows(run_csv("battles")), 0);
    ck_assert_int_eq(csv_rows(run_csv("forces --place chautauqua")), 1);
}

/* A ship's key is its yard's, the month, and a number. The largest afloat in April has 20 guns. */
TEST_EACH(a_yards_first_ships_are_small, 1, 4)
{
    run_ok("new war.muster --seed %d", _i);
    run_ok("advance --until 1813-01 --auto");
    const Sheet *ports = run_csv("ports");
    const Sheet *ships = run_csv("ships --sort launched");
    int checked = 0;
    for (int port = 0; port < csv_rows(ports); port++) {
        const char *yard = TEXT_JOIN(arena, "-", csv_cell(ports, port, "id"), "1812");
        const char *first = NULL;
        for (int ship = 0; ship < csv_rows(ships); ship++) {
            if (!text_starts_with(csv_cell(ships, ship, "id"), yard))
                continue;
            first = first != NULL ? first : csv_cell(ships, ship, "launched");
            if (!text_equal(csv_cell(ships, ship, "launched"), first))
                break;
            ck_assert_int_le(csv_int(ships, ship, "guns"), 20);
            checked++;
        }
    }
    ck_assert_int_gt(checked, 0);
}

static void occupy(const char *region)
{
    const Sheet *places = run_csv("places --region %s", region);
    for (int row = 0; row < csv_rows(places); row++) {
        if (text_equal(csv_cell(places, row, "side"), "british"))
            run_ok("set place %s side=us --why test", csv_cell(places, row, "id"));
    }
    run_ok("set region %s occupied=yes --why test", region);
}

TEST(the_militia_of_an_occupied_canada_do_not_appear_at_halifax)
{
    static const char *const canadas[] = {"upper-canada", "lower-canada"};
    run_ok("new war.muster --seed 1");
    const Sheet *garrisons = run_csv("--side british regiments");
    for (int row = 0; row < csv_rows(garrisons); row++) {
        if (!text_equal(csv_cell(garrisons, row, "place"), "halifax"))
            run_ok("remove regiment %s --why test", csv_cell(garrisons, row, "id"));
    }
    for (int i = 0; i < COUNT_OF(canadas); i++) {
        occupy(canadas[i]);
        run_ok("--side british order call out 500 militia in %s", canadas[i]);
    }
    run_ok("advance --until 1812-08 --auto");
    ck_assert_int_eq(militia_at("halifax"), 0);

    /* Table V may still put a company with a tribe, in its village. */
    const Sheet *militia = run_csv("--side british regiments --kind militia");
    for (int row = 0; row < csv_rows(militia); row++)
        ck_assert_str_eq(csv_cell(militia, row, "origin"), "tribe");
}

TEST(call_outs_for_two_places_stand_side_by_side_and_a_second_for_one_says_what_it_replaces)
{
    run_ok("new war.muster --campaign niagara-1814");
    run_ok("--side us order call out 600 militia in New York at Buffalo");
    run_ok("--side us order call out 500 militia in New York at Lewiston");
    ASSERT_CONTAINS(run_ok("--side us order call out 700 militia in New York at Buffalo"),
                    "replaces the order for 600");
    run_ok("advance --month");
    ck_assert_int_eq(csv_sum(run_csv("regiments --kind militia --place buffalo"), "men"), 700);
    ck_assert_int_eq(csv_sum(run_csv("regiments --kind militia --place lewiston"), "men"), 500);
}
