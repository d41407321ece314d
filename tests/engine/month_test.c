/* The order of the month, wherever one phase bears on another. */
#include "support/front.h"

static Turn *front_in(Preset preset, int month)
{
    Turn *turn = front_new(preset);
    world_war(turn->world)->date = DATE(1812, month);
    return turn;
}

TEST(the_wounded_return_and_regiments_go_home_only_as_a_season_opens)
{
    Turn *turn = front_in(PRESET_PRINTED, 8);
    Unit *regulars = front_garrison(turn, SIDE_US, "albany", 500);
    Unit *militia = front_garrison(turn, SIDE_US, "albany", 500);
    regulars->wounded = 50;
    militia->term_ends = DATE(1812, 8);
    front_play(turn, 2);
    ck_assert_int_eq(regulars->men, 500);
    ck_assert(!militia->gone);
    front_play(turn, 1);
    ck_assert_int_eq(regulars->men, 550);
    ck_assert(militia->gone);
}

TEST(a_yard_that_launches_as_a_season_opens_has_missed_that_seasons_roll)
{
    Turn *turn = front_in(PRESET_PRINTED, 7);
    Port *port = fixture_port(turn, front_place(turn, "buffalo"), fixture_lake(turn, "lake"));
    port->guns_building = 20;
    port->ready = DATE(1812, 7);
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->ships.count, 1);
    ck_assert_int_eq(port->rolled, NO_DATE);
}

TEST(armies_wait_for_the_battle_on_the_lake)
{
    Turn *turn = front_in(PRESET_PRINTED, 7);
    const Lake *lake = front_crossing(turn, "buffalo", "york", 100);
    FOR_SIDES (side)
        fixture_ship(turn, side_key(side), side, lake, 50);
    front_order(turn, SIDE_US, VERB_SAIL, lake->key, "")->amount = 1;
    const Unit *army = front_force(turn, "army", SIDE_US, "albany", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "utica");
    front_play(turn, 1);
    ASSERT_AT(army, "albany");
    front_decide(turn, WINNER_DRAW);
    ASSERT_AT(army, "utica");
}

TEST(a_fort_falls_before_the_seasons_attrition)
{
    Turn *turn = front_in(PRESET_CLUB, 6);
    world_nation(turn->world, SIDE_US)->supply = 1;
    const Unit *garrison = front_garrison(turn, SIDE_BRITISH, "erie", 400);
    front_force(turn, "army", SIDE_US, "buffalo", 900);
    front_order(turn, SIDE_US, VERB_BESIEGE, "army", "erie");
    front_play(turn, 4);
    ck_assert_int_eq(garrison->prisoners, 400 - 40); /* June's, doubled */
}

TEST(militia_turn_out_after_attrition_and_in_time_to_be_seen)
{
    Turn *turn = front_in(PRESET_CLUB, 9);
    turn->rules = fixture_first_rules();
    world_nation(turn->world, SIDE_BRITISH)->supply = 1;
    fixture_region(turn, "new-york")->musters = true;
    front_link(turn, "buffalo", "albany", LINK_ROAD, 60);
    front_force(turn, "division", SIDE_BRITISH, "erie", 900);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "buffalo");
    front_play(turn, 1);
    const Unit *militia = turn->world->units.at[1];
    ck_assert_int_eq(militia->origin, ORIGIN_CALL_OUT);
    ck_assert_int_eq(militia->men, militia->raised_men);
    ck_assert_ptr_nonnull(world_find(turn->world, RECORD_SIGHTING, "british-at-albany"));
}
