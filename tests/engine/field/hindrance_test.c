/* An order that is held up says so, once. */
#include "support/front.h"

TEST_EACH(having_no_way_is_told_once_for_each_goal, 0, 2)
{
    const Verb verb = _i == 0 ? VERB_MOVE : VERB_SUPPORT;
    Turn *turn = front_with_roads();
    fixture_place(turn, "island", "new-york", PLACE_POST);
    fixture_place(turn, "rock", "new-york", PLACE_POST);
    front_force(turn, "army", SIDE_US, "albany", 500);
    front_order(turn, SIDE_US, verb, "army", "island");
    front_play(turn, 5);
    ck_assert_int_eq(front_told(turn, EVENT_NO_WAY), 1);
    front_order(turn, SIDE_US, verb, "army", "rock");
    front_play(turn, 1);
    front_order(turn, SIDE_US, verb, "army", "island");
    front_play(turn, 1);
    ck_assert_int_eq(front_told(turn, EVENT_NO_WAY), 3);
}

TEST(so_is_having_no_pay)
{
    Turn *turn = front_new(PRESET_CLUB);
    front_rules(turn)->men_per_supply = 1;
    front_force(turn, "army", SIDE_US, "albany", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "utica");
    front_play(turn, 5);
    ck_assert_int_eq(front_told(turn, EVENT_NO_PAY), 1);
}

static Turn *coast(int squadrons)
{
    Turn *turn = front_with_roads();
    front_link(turn, "york", "albany", LINK_SEA, 100);
    front_place(turn, "york")->coastal = front_place(turn, "albany")->coastal = true;
    world_nation(turn->world, SIDE_BRITISH)->squadrons = squadrons;
    front_force(turn, "army", SIDE_BRITISH, "york", 500);
    return turn;
}

TEST(and_having_no_ships)
{
    Turn *turn = coast(0);
    front_order(turn, SIDE_BRITISH, VERB_EMBARK, "army", "albany");
    front_play(turn, 5);
    ck_assert_int_eq(front_told(turn, EVENT_NO_SHIPS), 1);
}

TEST(raiders_who_are_to_go_on_inland_land_at_their_port_first)
{
    Turn *turn = coast(1);
    front_order(turn, SIDE_BRITISH, VERB_RAID, "army", "albany")->detail = "then ancaster";
    front_play(turn, 3);
    ck_assert_int_eq(front_told(turn, EVENT_PLACE_RAIDED), 1);
    ASSERT_POSITION(turn, "army", "ancaster");
}

TEST(a_scout_at_sea_looks_and_does_not_land)
{
    Turn *turn = coast(1);
    front_order(turn, SIDE_BRITISH, VERB_EMBARK, "army", "albany");
    front_play(turn, 1);
    front_order(turn, SIDE_BRITISH, VERB_SCOUT, "army", "albany");
    front_play(turn, 1);
    ck_assert_int_eq(front_told(turn, EVENT_SCOUTED), 1);
    ck_assert_int_eq(front_place(turn, "albany")->side, SIDE_US);
}

TEST(a_supporter_that_the_enemy_stops_says_so)
{
    Turn *turn = front_with_roads();
    front_force(turn, "army", SIDE_US, "buffalo", 500);
    front_order(turn, SIDE_US, VERB_SUPPORT, "army", "york");
    front_play(turn, 4);
    ASSERT_CONTAINS(front_news(turn), "Army waits before Erie");
    ck_assert_int_eq(front_told(turn, EVENT_HELD_OFF), 1);
}

TEST(support_lapses_when_its_object_joins_the_supporter)
{
    Turn *turn = front_with_roads();
    front_force(turn, "army", SIDE_US, "utica", 500);
    front_force(turn, "van", SIDE_US, "utica", 500);
    front_order(turn, SIDE_US, VERB_SUPPORT, "army", "van");
    front_order(turn, SIDE_US, VERB_JOIN, "van", "army");
    front_play(turn, 1);
    ASSERT_CONTAINS(front_news(turn), "Army has nothing left to support");
}

/* Utica is 5 days from Buffalo, and Erie 2 more. */
TEST_EACH(no_itinerary_gets_round_a_rest, 0, 2)
{
    Turn *turn = front_with_roads();
    front_force(turn, "army", SIDE_US, "utica", 500)->rest_days = 20;
    front_order(turn, SIDE_US, VERB_MOVE, "army", "buffalo")->detail =
        _i == 0 ? "then erie" : "via erie";
    front_play(turn, 1);
    ck_assert_int_eq(front_place(turn, "erie")->side, SIDE_BRITISH);
    front_play(turn, 1);
    ck_assert_int_eq(front_place(turn, "erie")->side, SIDE_US);
}
