/* Where the beaten go, in the order of preference of docs/war.md. */
#include "support/front.h"

static Turn *turn;
static Place *field; /* British, a day from Buffalo, and with no other road until a test adds one */

static void begin(void)
{
    turn = front_new(PRESET_PRINTED);
    field = fixture_place(turn, "field", "upper-canada", PLACE_POST);
    front_link(turn, "buffalo", "field", LINK_ROAD, 12);
}

static void add_neighbour(const char *key, Side side, int miles)
{
    fixture_place(turn, key, "upper-canada", PLACE_POST)->side = side;
    front_link(turn, "field", key, LINK_ROAD, miles);
}

/* One squadron, and Halifax a day away by sea. */
static void add_sea(void)
{
    fixture_place(turn, "halifax", "maritimes", PLACE_CITY)->coastal = field->coastal = true;
    front_link(turn, "halifax", "field", LINK_SEA, 60);
    world_nation(turn->world, SIDE_BRITISH)->squadrons = 1;
}

static const Unit *beat_division(int men)
{
    const Unit *division = front_force(turn, "division", SIDE_BRITISH, "field", men);
    front_force(turn, "army", SIDE_US, "buffalo", 3000);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "field");
    front_play(turn, 1);
    front_decide(turn, WINNER_US);
    return division;
}

TEST(a_beaten_landing_prefers_its_ships_to_a_friendly_place)
{
    begin();
    add_sea();
    add_neighbour("farm", SIDE_BRITISH, 12);
    field->side = SIDE_US;
    front_garrison(turn, SIDE_US, "field", 900);
    const Unit *landing = front_force(turn, "landing", SIDE_BRITISH, "halifax", 500);
    front_order(turn, SIDE_BRITISH, VERB_LAND, "landing", "field");
    front_play(turn, 1);
    front_decide(turn, WINNER_US);
    ck_assert(force_is_at_sea(landing->force));
}

TEST_EACH(the_way_back_comes_before_a_nearer_friendly_place, 0, 2)
{
    begin();
    add_neighbour("camp", _i == 0 ? SIDE_US : SIDE_NONE, 120);
    front_garrison(turn, SIDE_BRITISH, "field", 900);
    const Unit *army = front_force(turn, "army", SIDE_US, "camp", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "field");
    front_play(turn, 1);
    front_decide(turn, WINNER_BRITISH);
    ASSERT_AT(army, "camp");
}

/* A month's march is 240 miles. */
static const struct {
    struct {
        Side side;
        int miles;
    } first, second;
    const char *refuge;
} choices[] = {
    {{SIDE_NONE, 12}, {SIDE_BRITISH, 240}, "second"},
    {{SIDE_NONE, 240}, {SIDE_BRITISH, 241}, "first"},
    {{SIDE_BRITISH, 24}, {SIDE_BRITISH, 36}, "first"},
    {{SIDE_BRITISH, 36}, {SIDE_BRITISH, 24}, "second"},
    {{SIDE_BRITISH, 24}, {SIDE_BRITISH, 24}, "first"},
    {{SIDE_NONE, 24}, {SIDE_NONE, 36}, "first"},
    {{SIDE_NONE, 36}, {SIDE_NONE, 24}, "second"},
    {{SIDE_US, 12}, {SIDE_NONE, 240}, "second"},
};

TEST_EACH(the_nearest_friendly_place_within_a_month_comes_before_nobodys, 0, COUNT_OF(choices))
{
    begin();
    add_neighbour("first", choices[_i].first.side, choices[_i].first.miles);
    add_neighbour("second", choices[_i].second.side, choices[_i].second.miles);
    ASSERT_AT(beat_division(500), choices[_i].refuge);
}

TEST(enemy_troops_bar_a_friendly_place)
{
    begin();
    add_neighbour("farm", SIDE_BRITISH, 12);
    front_garrison(turn, SIDE_US, "farm", 1);
    ck_assert_int_eq(beat_division(500)->prisoners, 500);
}

TEST_EACH(a_lake_is_a_way_out_until_it_freezes, 11, 13)
{
    begin();
    world_war(turn->world)->date = DATE(1812, _i);
    front_crossing(turn, "field", "york", 60);
    ck_assert_int_eq(beat_division(500)->prisoners, _i == 11 ? 0 : 500);
}

TEST(the_sea_comes_after_a_place_that_is_nobodys)
{
    begin();
    add_sea();
    add_neighbour("village", SIDE_NONE, 240);
    ASSERT_AT(beat_division(500), "village");
}

TEST_EACH(the_sea_takes_off_as_many_as_there_is_lift_for, 2000, 2002)
{
    begin();
    add_sea();
    const Unit *division = beat_division(_i);
    ck_assert_int_eq(division->prisoners, _i == 2000 ? 0 : _i);
    ck_assert_int_eq(force_is_at_sea(division->force), _i == 2000);
}

TEST(ships_are_no_help_inland)
{
    begin();
    world_nation(turn->world, SIDE_BRITISH)->squadrons = 1;
    ck_assert_int_eq(beat_division(500)->prisoners, 500);
}

TEST_EACH(the_ships_of_a_landing_wait_for_its_battle_and_take_off_nobody_else, 500, 502)
{
    begin();
    add_sea();
    fixture_place(turn, "hampton", "virginia", PLACE_TOWN)->coastal = true;
    front_link(turn, "halifax", "hampton", LINK_SEA, 60);
    front_garrison(turn, SIDE_US, "hampton", 100);
    front_force(turn, "landing", SIDE_BRITISH, "halifax", 1500);
    front_order(turn, SIDE_BRITISH, VERB_LAND, "landing", "hampton");

    const Unit *picket = front_force(turn, "picket", SIDE_BRITISH, "field", _i);
    front_order(turn, SIDE_BRITISH, VERB_WITHDRAW, "picket", "")->amount = 100;
    front_force(turn, "army", SIDE_US, "utica", 3000);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "field");
    front_play(turn, 1);
    ck_assert_int_eq(force_is_at_sea(picket->force), _i == 500);
}

TEST_EACH(a_surrender_scores_for_five_hundred_soldiers_and_never_for_warriors, 499, 501)
{
    begin();
    field->terrain = TERRAIN_WOODS; /* with their numbers, so that most come on any die */
    Unit *warriors = front_garrison(turn, SIDE_BRITISH, "field", 6000);
    warriors->kind = KIND_WARRIORS;
    beat_division(_i);
    ck_assert_int_eq(warriors->men + warriors->prisoners, 0);
    ck_assert_int_eq(world_score(turn->world)->points, 65 - 1 - (_i == 500));
}

TEST(a_leader_whose_men_surrender_makes_for_the_nearest_city_past_any_town)
{
    begin();
    front_place(turn, "york")->latitude = 2 * DEGREE;
    fixture_place(turn, "kingston", "upper-canada", PLACE_CITY)->latitude = DEGREE;
    Leader *leader = world_add(turn->world, RECORD_LEADER, "procter");
    leader->name = "Procter";
    leader->side = SIDE_BRITISH;
    leader->rating = 1;
    leader->place = field;
    beat_division(500);
    ASSERT_AT(leader, "kingston");
}
