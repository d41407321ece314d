/* The growth of a yard, from a first hull of 16 guns and by 175%. */
#include "engine/holding.h"
#include "engine/phases.h"
#include "rules/yard.h"
#include "support/scenario.h"

static Turn *turn;
static Port *port;

static void begin(int first_hull_guns)
{
    turn = fixture_empty(PRESET_CLUB);
    Rules *rules = fixture_rules(PRESET_CLUB);
    rules->settings.first_hull_guns = first_hull_guns;
    rules->settings.hull_growth_percent = 175;
    rules->settings.usual_ship_guns = 45;
    turn->rules = rules;
    port = fixture_port(turn, fixture_place(turn, "erie", "pennsylvania", PLACE_TOWN),
                        fixture_lake(turn, "lake-erie"));
}

/* The guns of each new ship. */
static const char *launch(int guns)
{
    const int before = turn->world->ships.count;
    port->guns_building = guns;
    port->ready = turn_date(turn);
    month_launch(turn);
    const char *all = "";
    for (int i = before; i < turn->world->ships.count; i++)
        all = TEXT_JOIN(arena, " ", all, text_number(arena, turn->world->ships.at[i]->guns));
    return all;
}

static int limit(void)
{
    return yard_hull_limit(&turn->rules->settings, turn->world->lists, port);
}

TEST(a_yard_goes_from_brigs_to_ships_in_three_launches)
{
    begin(16);
    ck_assert_str_eq(launch(60), "16 15 15 14");
    ck_assert_str_eq(launch(60), "28 16 16");
    ck_assert_int_eq(limit(), 49);
    ck_assert_str_eq(launch(80), "45 35");
    ck_assert_str_eq(launch(20), "20");
    ck_assert_int_eq(limit(), 78);
}

TEST(without_the_rule_any_yard_builds_any_ship_and_keeps_no_count)
{
    begin(0);
    ck_assert_str_eq(launch(80), "40 40");
    ck_assert_int_eq(port->largest_hull, 0);
}

TEST_EACH(burning_or_capture_sets_a_yard_back, 0, 2)
{
    begin(16);
    launch(60);
    if (_i == 0)
        holding_burn_port(turn, port);
    else
        holding_transfer(turn, port->place, SIDE_BRITISH);
    ck_assert_int_eq(limit(), 16);
}

TEST(a_yard_can_match_what_its_side_had_on_the_lake_at_the_opening)
{
    begin(16);
    fixture_ship(turn, "pike", SIDE_US, port->lake, 26);
    fixture_ship(turn, "regent", SIDE_BRITISH, port->lake, 58);
    fixture_ship(turn, "superior", SIDE_US, fixture_lake(turn, "ontario"), 58);
    fixture_ship(turn, "mohawk", SIDE_US, port->lake, 42)->launched = turn_date(turn);
    ck_assert_int_eq(limit(), 26);
}

TEST(an_order_within_the_limit_is_obeyed_and_one_beyond_it_is_news)
{
    begin(16);
    ORDER(turn, .side = SIDE_US, .verb = VERB_LAUNCH, .subject = port->key, .detail = "Ariel 17");
    ck_assert_str_eq(launch(20), "16 4");
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US), "a ship of more than 16 guns");
    ORDER(turn, .side = SIDE_US, .verb = VERB_LAUNCH, .subject = port->key, .detail = "Ariel 28");
    ck_assert_str_eq(launch(60), "28 28 4");
}
