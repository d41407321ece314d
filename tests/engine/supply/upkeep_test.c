#include "support/front.h"

/* The US has 15 points for the season, and Britain 10. */
static int supply(const Turn *turn, Side side)
{
    return world_nation(turn->world, side)->supply;
}

TEST(a_point_lets_a_thousand_men_march_for_a_season_however_they_are_split)
{
    Turn *turn = front_new(PRESET_CLUB);
    const char *const keys[] = {"a", "b", "c"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        front_force(turn, keys[i], SIDE_US, "albany", 600);
        front_order(turn, SIDE_US, VERB_MOVE, keys[i], "buffalo");
    }
    front_play(turn, 1);
    ck_assert_int_eq(supply(turn, SIDE_US), 15 - 2);
    front_order(turn, SIDE_US, VERB_MOVE, "a", "albany");
    front_play(turn, 2);
    ck_assert_int_eq(supply(turn, SIDE_US), 15 - 2);

    front_order(turn, SIDE_US, VERB_MOVE, "b", "albany");
    front_play(turn, 1);
    ck_assert_int_eq(supply(turn, SIDE_US), 13 + 15 - 1);
}

TEST(a_force_that_cannot_be_paid_for_does_not_march)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Unit *host = front_force(turn, "host", SIDE_US, "albany", 15001);
    front_order(turn, SIDE_US, VERB_MOVE, "host", "utica");
    front_play(turn, 1);
    ASSERT_AT(host, "albany");
    ck_assert_int_eq(supply(turn, SIDE_US), 15);
    ASSERT_CONTAINS(front_news(turn), "Host cannot be paid for");
}

TEST_EACH(an_unpaid_army_abroad_may_go_home_but_no_further_in, 0, 2)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Unit *host = front_force(turn, "host", SIDE_US, "erie", 16000);
    front_order(turn, SIDE_US, VERB_MOVE, "host", _i == 0 ? "buffalo" : "york");
    front_play(turn, 1);
    ASSERT_AT(host, _i == 0 ? "buffalo" : "erie");
    ck_assert_int_eq(supply(turn, SIDE_US), 0);
}

TEST(warriors_and_those_who_stay_at_home_are_free)
{
    Turn *turn = front_new(PRESET_CLUB);
    front_garrison(turn, SIDE_BRITISH, "york", 5000);
    Unit *warriors = front_force(turn, "party", SIDE_BRITISH, "erie", 900);
    warriors->kind = KIND_WARRIORS;
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "party", "buffalo");
    front_play(turn, 3);
    ASSERT_AT(warriors, "buffalo");
    ck_assert_int_eq(supply(turn, SIDE_BRITISH), 10);
}

TEST(fifty_guns_cost_a_point_and_an_unpaid_fleet_stays_in_port)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Lake *lake = front_crossing(turn, "buffalo", "york", 100);
    fixture_ship(turn, "superior", SIDE_US, lake, 149);
    fixture_ship(turn, "st-lawrence", SIDE_BRITISH, lake, 550);
    front_order(turn, SIDE_BRITISH, VERB_SAIL, lake->key, "")->amount = 1;
    front_play(turn, 3);
    ck_assert_int_eq(supply(turn, SIDE_US), 15 - 2);
    ck_assert_int_eq(supply(turn, SIDE_BRITISH), 0);
    ck_assert_int_eq(turn->world->battles.count, 0);
}

TEST(the_printed_preset_has_no_upkeep)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_ship(turn, "superior", SIDE_US, fixture_lake(turn, "lake"), 500);
    const Unit *host = front_force(turn, "host", SIDE_US, "buffalo", 20000);
    front_order(turn, SIDE_US, VERB_MOVE, "host", "york");
    front_play(turn, 9);
    ASSERT_AT(host, "york");
    ck_assert_int_eq(host->men, 20000);
    ck_assert_int_eq(turn->world->supply_ledger.count, 0);
}
