#include "support/front.h"

TEST(five_in_a_hundred_go_each_season_and_ten_in_winter)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Unit *unit = front_garrison(turn, SIDE_US, "albany", 4000);
    Unit *warriors = front_garrison(turn, SIDE_US, "albany", 600);
    warriors->kind = KIND_WARRIORS;
    front_play(turn, 2);
    ck_assert_int_eq(unit->men, 4000);
    const int left[] = {3800, 3610, 3249};
    for (int season = 0; season < COUNT_OF(left); season++) {
        front_play(turn, season == 0 ? 1 : 3);
        ck_assert_int_eq(unit->men, left[season]);
    }
    ck_assert_int_eq(warriors->men, 600);
}

TEST(campaigning_in_winter_doubles_it_even_for_those_who_have_left_their_force)
{
    Turn *turn = front_new(PRESET_CLUB);
    world_war(turn->world)->date = DATE(1813, 1);
    Unit *unit = front_force(turn, "army", SIDE_US, "utica", 1000);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "buffalo");
    front_play(turn, 1);
    unit->force = NULL;
    front_play(turn, 2);
    ck_assert_int_eq(unit->men, 800);
}

TEST(only_the_men_beyond_what_a_place_feeds_suffer_double)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Unit *crowded = front_garrison(turn, SIDE_BRITISH, "erie", 4000);
    Unit *recruits = front_garrison(turn, SIDE_US, "albany", 15000);
    const Unit *regulars = front_garrison(turn, SIDE_US, "albany", 10000);
    recruits->origin = ORIGIN_MUSTER;
    front_play(turn, 3);
    ck_assert_int_eq(crowded->men, 4000 - 150 - 100);
    ck_assert_int_eq(recruits->men, 14250);
    ck_assert_int_eq(regulars->men, 9500);
}

TEST(so_do_those_unpaid_on_enemy_ground)
{
    Turn *turn = front_new(PRESET_CLUB);
    front_rules(turn)->post_feeds = 20000;
    const Unit *host = front_garrison(turn, SIDE_US, "erie", 20000);
    front_play(turn, 3);
    ck_assert_int_eq(host->men, 20000 - 750 - 500);
}

TEST_EACH(and_those_with_no_path_to_a_friendly_city, 0, 3)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Unit *outpost = front_garrison(turn, SIDE_BRITISH, "erie", 1000);
    front_place(turn, "ancaster")->side = SIDE_US;
    if (_i > 0)
        front_crossing(turn, "erie", "york", 100)->control = _i == 1 ? SIDE_US : SIDE_NONE;
    front_play(turn, 3);
    ck_assert_int_eq(outpost->men, _i == 2 ? 950 : 900);
}

TEST(the_sea_feeds_the_british_alone)
{
    Turn *turn = front_new(PRESET_CLUB);
    fixture_place(turn, "castine", "new-england", PLACE_TOWN)->coastal = true;
    const Unit *british = front_garrison(turn, SIDE_BRITISH, "castine", 1000);
    const Unit *americans = front_garrison(turn, SIDE_US, "castine", 1000);
    front_play(turn, 3);
    ck_assert_int_eq(british->men, 950);
    ck_assert_int_eq(americans->men, 900);
}
