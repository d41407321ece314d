#include "support/front.h"

/* Halifax is 15 days from Hampton, which is 10 from Washington. Britain has one squadron. */
static Turn *coast(void)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_place(turn, "halifax", "maritimes", PLACE_CITY)->coastal = true;
    fixture_place(turn, "hampton", "virginia", PLACE_TOWN)->coastal = true;
    fixture_place(turn, "washington", "delaware", PLACE_CITY)->coastal = true;
    front_place(turn, "washington")->value = 10;
    front_link(turn, "halifax", "hampton", LINK_SEA, 900);
    front_link(turn, "hampton", "washington", LINK_SEA, 600);
    world_nation(turn->world, SIDE_BRITISH)->squadrons = 1;
    return turn;
}

TEST(an_invasion_sails_past_the_coast_between_and_stays)
{
    Turn *turn = coast();
    front_garrison(turn, SIDE_US, "hampton", 900);
    const Unit *ross = front_force(turn, "ross", SIDE_BRITISH, "halifax", 2000);
    front_order(turn, SIDE_BRITISH, VERB_LAND, "ross", "washington");
    front_play(turn, 1);
    ck_assert(force_is_at_sea(ross->force));
    ck_assert_int_eq(ross->force->miles, 1500 - 1200);
    front_play(turn, 1);
    ASSERT_AT(ross, "washington");
    ck_assert(!force_is_at_sea(ross->force));
    ck_assert_int_eq(fixture_region(turn, "delaware")->occupied, OCCUPIED_WHOLLY);
    ck_assert_int_eq(front_place(turn, "hampton")->side, SIDE_US);
}

TEST(a_squadron_lifts_two_thousand_however_they_are_split)
{
    Turn *turn = coast();
    const Unit *first = front_force(turn, "first", SIDE_BRITISH, "halifax", 1200);
    const Unit *second = front_force(turn, "second", SIDE_BRITISH, "halifax", 801);
    front_order(turn, SIDE_BRITISH, VERB_LAND, "second", "washington");
    front_order(turn, SIDE_BRITISH, VERB_LAND, "first", "washington");
    front_play(turn, 2);
    ASSERT_AT(first, "washington");
    ck_assert(!force_is_at_sea(second->force));
    ASSERT_CONTAINS(front_news(turn), "it has 801 men, and there is room for 800");
    front_play(turn, 1);
    ck_assert(force_is_at_sea(second->force));
}

TEST(a_raid_lands_fights_and_sails_home)
{
    Turn *turn = coast();
    front_garrison(turn, SIDE_US, "hampton", 100);
    const Unit *marines = front_force(turn, "marines", SIDE_BRITISH, "halifax", 800);
    front_order(turn, SIDE_BRITISH, VERB_RAID, "marines", "hampton");
    front_play(turn, 1);
    front_decide(turn, WINNER_BRITISH);
    ck_assert(fixture_region(turn, "virginia")->raided);
    ck_assert_int_eq(front_place(turn, "hampton")->side, SIDE_US);
    ck_assert_str_eq(marines->force->bound->key, "hampton");
    front_play(turn, 1);
    ck_assert(!force_is_at_sea(marines->force));
    ASSERT_AT(marines, "halifax");
}

TEST(a_beaten_landing_takes_to_its_ships)
{
    Turn *turn = coast();
    front_garrison(turn, SIDE_US, "hampton", 900);
    const Unit *ross = front_force(turn, "ross", SIDE_BRITISH, "halifax", 800);
    front_order(turn, SIDE_BRITISH, VERB_LAND, "ross", "hampton");
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->cause, CAUSE_LANDING);
    front_decide(turn, WINNER_US);
    ck_assert(force_is_at_sea(ross->force));
    ck_assert_int_eq(ross->men, 800);
}

TEST(a_force_lies_off_a_hostile_coast_and_does_not_guard_the_port_that_it_left)
{
    Turn *turn = coast();
    const Unit *ross = front_force(turn, "ross", SIDE_BRITISH, "halifax", 800);
    front_order(turn, SIDE_BRITISH, VERB_EMBARK, "ross", "hampton");
    front_play(turn, 2);
    ck_assert(force_is_at_sea(ross->force) && ross->force->miles == 0);

    front_link(turn, "albany", "halifax", LINK_ROAD, 12);
    front_force(turn, "army", SIDE_US, "albany", 100);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "halifax");
    front_order(turn, SIDE_BRITISH, VERB_LAND, "ross", "washington");
    front_play(turn, 1);
    ck_assert_int_eq(front_place(turn, "halifax")->side, SIDE_US);
    ASSERT_AT(ross, "washington");
}

/* Fifteen days bring it to Hampton in May, but nobody crosses the border before June. */
TEST(a_landing_waits_offshore_until_the_border_opens)
{
    Turn *turn = coast();
    world_war(turn->world)->date = DATE(1812, 5);
    const Unit *ross = front_force(turn, "ross", SIDE_BRITISH, "halifax", 2000);
    front_order(turn, SIDE_BRITISH, VERB_LAND, "ross", "hampton");
    front_play(turn, 1);
    ck_assert(force_is_at_sea(ross->force) && ross->force->miles == 0);
    ck_assert_int_eq(front_place(turn, "hampton")->side, SIDE_US);
    front_play(turn, 1);
    ck_assert_int_eq(front_place(turn, "hampton")->side, SIDE_BRITISH);
}
