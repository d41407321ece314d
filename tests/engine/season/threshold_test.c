/* The season's rules, on each side of their thresholds. */
#include "engine/holding.h"
#include "engine/phases.h"
#include "engine/season/tribes.h"
#include "support/scenario.h"

static const struct {
    int year;
    int supply[SIDE_COUNT];
} incomes[] = {{1812, {15, 10}}, {1813, {20, 15}}, {1814, {25, 26}}, {1816, {25, 26}}};

TEST_EACH(income_rises_until_1814_and_the_printed_game_has_none, 0, COUNT_OF(incomes))
{
    Turn *club = fixture_first_empty(PRESET_CLUB);
    Turn *printed = fixture_empty(PRESET_PRINTED);
    scenario_date(club, incomes[_i].year, 10);
    scenario_date(printed, incomes[_i].year, 10);
    season_pay_income(club);
    season_pay_income(printed);
    FOR_SIDES (side) {
        ck_assert_int_eq(world_nation(club->world, side)->supply, incomes[_i].supply[side]);
        ck_assert_int_eq(world_nation(printed->world, side)->supply, 0);
    }
}

TEST(a_regiment_that_trains_from_april_is_due_in_october)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    fixture_region(turn, "virginia")->musters = true;
    fixture_place(turn, "richmond", "virginia", PLACE_CITY);
    ORDER(turn, .verb = VERB_TRAIN, .amount = 1);
    season_muster(turn);
    ck_assert_int_eq(turn->world->units.at[0]->training_ends, DATE(1812, 10));
}

TEST_EACH(three_guns_to_two_control_a_lake, 149, 151)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    const Lake *lake = fixture_lake(turn, "ontario");
    fixture_ship(turn, "superior", SIDE_US, lake, _i);
    fixture_ship(turn, "regent", SIDE_BRITISH, lake, 100);
    holding_reckon_lake(turn, lake);
    ck_assert_int_eq(lake->control, _i == 150 ? SIDE_US : SIDE_NONE);
}

TEST_EACH(with_no_orders_a_ship_has_at_most_forty_five_guns, 45, 47)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    Port *port = fixture_port(turn, fixture_place(turn, "erie", "pennsylvania", PLACE_TOWN),
                              fixture_lake(turn, "lake"));
    port->largest_hull = 45;
    port->guns_building = _i;
    port->ready = turn_date(turn);
    month_launch(turn);
    ck_assert_int_eq(turn->world->ships.count, _i == 45 ? 1 : 2);
}

/* A degree of latitude is 69 miles. */
static Place *place_north(Turn *turn, int miles)
{
    Place *place = fixture_place(turn, "field", "ohio-river", PLACE_POST);
    place->latitude = divide_up(miles * DEGREE, 69);
    return place;
}

TEST_EACH(a_tribe_hears_of_a_battle_within_120_miles, 120, 122)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    const Tribe *tribe = fixture_tribe(turn, "shawnee");
    tribes_hear_of_victory(turn, place_north(turn, _i), SIDE_US);
    ck_assert_int_eq(tribe->us_won, _i == 120 ? DATE(1812, 4) : NO_DATE);
}

TEST(and_of_one_in_its_own_land_however_far)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    const Tribe *tribe = fixture_tribe(turn, "shawnee");
    Place *place = place_north(turn, 500);
    place->tribe = tribe;
    tribes_hear_of_victory(turn, place, SIDE_US);
    ck_assert_int_eq(tribe->us_won, DATE(1812, 4));
}

TEST_EACH(envoys_go_out_in_autumn_but_not_in_winter, 0, 4)
{
    const bool autumn = _i % 2 == 0;
    Turn *turn = _i < 2 ? fixture_first_empty(PRESET_CLUB) : fixture_empty(PRESET_CLUB);
    world_nation(turn->world, SIDE_BRITISH)->supply = 10;
    fixture_tribe(turn, "shawnee")->allegiance = ALLEGIANCE_NEUTRAL;
    scenario_date(turn, 1813, autumn ? 10 : 1);
    season_approach_tribes(turn);
    ck_assert_int_eq(turn->world->rolls.count, autumn);
}

TEST(warriors_come_out_veteran_and_of_average_morale)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    tribes_set_allegiance(turn, fixture_tribe(turn, "shawnee"), ALLEGIANCE_BRITISH, 600);
    const Unit *warriors = scenario_unit(turn, "shawnee-warriors");
    ck_assert_int_eq(warriors->training, TRAINING_VETERAN);
    ck_assert_int_eq(warriors->morale, MORALE_AVERAGE);
}

TEST_EACH(naval_officers_come_in_spring_alone, 0, 4)
{
    const int month = 1 + MONTHS_IN_SEASON * _i;
    Turn *turn = fixture_empty(PRESET_CLUB);
    scenario_date(turn, 1813, month);
    season_pay_income(turn);
    ck_assert_int_eq(world_nation(turn->world, SIDE_US)->officers, month == 4 ? 3 : 0);
}

TEST(with_no_orders_they_pass_over_a_yard_that_is_busy)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    const Lake *lake = fixture_lake(turn, "lake");
    Port *busy = fixture_port(turn, fixture_place(turn, "oswego", "new-york", PLACE_TOWN), lake);
    fixture_port(turn, fixture_place(turn, "erie", "pennsylvania", PLACE_TOWN), lake);
    busy->guns_building = 20;
    world_nation(turn->world, SIDE_US)->officers = 2;
    season_lay_keels(turn);
    ck_assert_str_eq(scenario_roll(turn, "construction-erie")->modifiers, "officers +2");
}
