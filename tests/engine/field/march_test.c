#include "support/front.h"

TEST(a_force_marches_twenty_days_and_goes_on_next_month)
{
    Turn *turn = front_new(PRESET_PRINTED);
    const Unit *army = front_force(turn, "army", SIDE_US, "albany", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "york");
    front_play(turn, 1);
    ASSERT_AT(army, "erie");
    ck_assert_int_eq(army->force->miles, 252 - 240);
    front_play(turn, 1);
    ASSERT_AT(army, "york");
    ck_assert_int_eq(turn->world->orders.count, 0);
}

TEST(nobody_crosses_the_border_before_june)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 4);
    const Unit *army = front_force(turn, "army", SIDE_US, "utica", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "erie");
    front_play(turn, 2);
    ASSERT_AT(army, "buffalo");
    ck_assert_ptr_null(army->force->link);
    front_play(turn, 1);
    ASSERT_AT(army, "erie");
}

TEST(a_force_that_turns_about_keeps_none_of_its_miles)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_place(turn, "north", "new-york", PLACE_POST);
    fixture_place(turn, "south", "new-york", PLACE_POST);
    front_link(turn, "albany", "north", LINK_ROAD, 300);
    front_link(turn, "albany", "south", LINK_ROAD, 300);
    const Unit *army = front_force(turn, "army", SIDE_US, "albany", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "north");
    front_play(turn, 1);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "south");
    front_play(turn, 1);
    ASSERT_AT(army, "albany");
    ck_assert_int_eq(army->force->miles, 60);
}

TEST(a_force_with_no_way_waits_and_says_so)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_place(turn, "island", "new-york", PLACE_POST);
    front_crossing(turn, "buffalo", "island", 30);
    world_war(turn->world)->date = DATE(1813, 3);
    const Unit *army = front_force(turn, "army", SIDE_US, "buffalo", 500);
    front_order(turn, SIDE_US, VERB_EMBARK, "army", "island");
    front_play(turn, 1);
    ASSERT_AT(army, "buffalo");
    ASSERT_CONTAINS(front_news(turn), "Army has no open way to Island this month");
    front_play(turn, 1);
    ASSERT_AT(army, "island");
}

TEST(entering_a_neutral_tribes_land_forces_a_roll_and_may_bring_on_a_battle)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 8);
    const Tribe *tribe = fixture_tribe(turn, "shawnee");
    front_link(turn, "buffalo", "shawnee-town", LINK_TRAIL, 16);
    front_force(turn, "army", SIDE_US, "buffalo", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "shawnee-town");
    turn->by_hand[TABLE_ACTIVATION] = true;
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->decisions.count, 1);
    turn->world->decisions.at[0]->answer = "5";
    front_play(turn, 1);
    ck_assert_int_eq(tribe->allegiance, ALLEGIANCE_BRITISH);
    ck_assert_int_eq(front_battle(turn)->attacker, SIDE_US);
}

TEST(leaving_its_region_ends_a_regiments_training)
{
    Turn *turn = front_new(PRESET_PRINTED);
    Unit *recruits = front_force(turn, "army", SIDE_US, "utica", 500);
    recruits->training = TRAINING_NONE;
    recruits->morale = MORALE_NONE;
    recruits->training_ends = DATE(1813, 1);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "buffalo");
    front_play(turn, 1);
    ck_assert(unit_is_training(recruits));
    front_order(turn, SIDE_US, VERB_MOVE, "army", "erie");
    front_play(turn, 1);
    ck_assert(!unit_is_training(recruits));
}

TEST(a_regiment_in_a_yard_stays_when_its_force_marches)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 8);
    Port *port = fixture_port(turn, front_place(turn, "buffalo"), fixture_lake(turn, "lake"));
    port->guns_building = 20;
    port->ready = DATE(1813, 6);
    const Unit *army = front_force(turn, "army", SIDE_US, "buffalo", 500);
    Unit *hands = front_garrison(turn, SIDE_US, "buffalo", 300);
    hands->force = army->force;
    hands->yard = port;
    front_order(turn, SIDE_US, VERB_MOVE, "army", "utica");
    front_play(turn, 1);
    ASSERT_AT(army, "utica");
    ASSERT_AT(hands, "buffalo");
    ck_assert_ptr_eq(hands->yard, port);
}

TEST_EACH(what_the_umpire_set_stands_through_a_year_without_orders, 0, 2)
{
    Turn *turn = front_new((Preset)_i);
    Port *port = fixture_port(turn, front_place(turn, "erie"), fixture_lake(turn, "lake"));
    port->besieged = true;
    Region *region = fixture_region(turn, "new-york");
    region->raided = true;
    region->occupied = OCCUPIED_PART;
    const Unit *beside = front_force(turn, "army", SIDE_US, "erie", 900);
    const Unit *alone = front_garrison(turn, SIDE_US, "york", 900);
    front_garrison(turn, SIDE_BRITISH, "erie", 300);
    front_play(turn, MONTHS_IN_YEAR);

    ck_assert_int_eq(turn_date(turn), DATE(1813, 7));
    ck_assert_int_eq(turn->world->battles.count, 0);
    ck_assert(port->besieged && region->raided && region->occupied == OCCUPIED_PART);
    ASSERT_AT(beside, "erie");
    ASSERT_AT(alone, "york");
    ck_assert_int_eq(alone->place->side, SIDE_BRITISH);
}
