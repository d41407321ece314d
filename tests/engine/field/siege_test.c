#include "support/front.h"

typedef struct {
    Turn *turn;
    const Unit *besieger;
    const Unit *garrison;
    const Place *fort;
} Lines;

/* The army reaches the fort in the first month that is played. */
static Lines approach(Verb task, int men)
{
    Lines lines = {front_new(PRESET_PRINTED)};
    lines.fort = front_place(lines.turn, "erie");
    lines.besieger = front_force(lines.turn, "army", SIDE_US, "buffalo", men);
    lines.garrison = front_force(lines.turn, "garrison", SIDE_BRITISH, "erie", 400);
    front_order(lines.turn, SIDE_BRITISH, VERB_STAY_IN_FORT, "erie", "");
    front_order(lines.turn, SIDE_US, task, "army", "erie");
    return lines;
}

static void assert_falls_after(Lines lines, int months)
{
    front_play(lines.turn, months);
    ck_assert_int_eq(lines.fort->side, SIDE_BRITISH);
    ck_assert_int_eq(lines.turn->world->sieges.count, 1);
    front_play(lines.turn, 1);
    ck_assert_int_eq(lines.fort->side, SIDE_US);
    ck_assert_int_eq(lines.garrison->prisoners, 400);
    ck_assert_int_eq(lines.turn->world->sieges.count + lines.turn->world->battles.count, 0);
    ck_assert_ptr_null(world_order(lines.turn->world, SIDE_US, VERB_HOLD, "army"));
}

TEST_EACH(a_fort_that_is_not_relieved_falls_after_three_months, 0, 2)
{
    assert_falls_after(approach(_i == 0 ? VERB_BESIEGE : VERB_MOVE, 900), 3);
}

TEST(or_six_with_an_open_water_route)
{
    const Lines lines = approach(VERB_BESIEGE, 900);
    front_link(lines.turn, "erie", "york", LINK_RIVER, 100);
    assert_falls_after(lines, 6);
}

TEST(the_ice_closes_a_water_route)
{
    const Lines lines = approach(VERB_BESIEGE, 900);
    front_crossing(lines.turn, "erie", "york", 100);
    assert_falls_after(lines, 5);
}

TEST(its_port_is_besieged_until_the_besiegers_march_off)
{
    const Lines lines = approach(VERB_BESIEGE, 900);
    const Port *port = fixture_port(lines.turn, lines.fort, fixture_lake(lines.turn, "lake"));
    front_play(lines.turn, 1);
    ck_assert(port->besieged);
    front_order(lines.turn, SIDE_US, VERB_MOVE, "army", "buffalo");
    front_play(lines.turn, 1);
    ck_assert(!port->besieged);
    ASSERT_CONTAINS(front_news(lines.turn), "The siege of Erie is lifted.");
}

TEST(too_few_cannot_shut_a_garrison_in)
{
    const Lines lines = approach(VERB_BESIEGE, 399);
    front_play(lines.turn, 1);
    ASSERT_AT(lines.besieger, "buffalo");
    ck_assert_int_eq(lines.turn->world->sieges.count, 0);
}

TEST_EACH(an_assault_takes_the_garrison_or_ends_the_siege, 0, 2)
{
    const Lines lines = approach(VERB_BESIEGE, 900);
    front_play(lines.turn, 1);
    front_order(lines.turn, SIDE_US, VERB_ASSAULT, "army", "erie");
    front_play(lines.turn, 1);
    ck_assert_int_eq(front_battle(lines.turn)->works, WORKS_FORT);
    front_decide(lines.turn, (Winner)_i);
    ck_assert_int_eq(lines.fort->side, _i);
    ck_assert_int_eq(lines.garrison->prisoners, _i == WINNER_US ? 400 : 0);
    ASSERT_AT(lines.besieger, _i == WINNER_US ? "erie" : "buffalo");
    ck_assert_int_eq(lines.turn->world->sieges.count, 0);
}

TEST_EACH(a_relief_fights_in_the_open_and_if_beaten_leaves_the_garrison_inside, 0, 2)
{
    const Lines lines = approach(VERB_BESIEGE, 900);
    front_play(lines.turn, 1);
    const Unit *relief = front_force(lines.turn, "relief", SIDE_BRITISH, "york", 600);
    front_order(lines.turn, SIDE_BRITISH, VERB_MOVE, "relief", "erie");
    front_play(lines.turn, 1);
    const Battle *battle = front_battle(lines.turn);
    ck_assert(battle->attacker == SIDE_BRITISH && battle->works == WORKS_NONE);
    front_decide(lines.turn, (Winner)_i);
    ASSERT_AT(lines.garrison, "erie");
    ASSERT_AT(relief, _i == WINNER_US ? "ancaster" : "erie");
    ck_assert_int_eq(lines.turn->world->sieges.count, _i == WINNER_US);
    ck_assert_int_eq(lines.fort->side, SIDE_BRITISH);
}

TEST(reinforcements_slip_in_by_water_and_may_outnumber_the_besiegers)
{
    const Lines lines = approach(VERB_BESIEGE, 900);
    front_crossing(lines.turn, "erie", "york", 100);
    front_play(lines.turn, 1);
    const Unit *relief = front_force(lines.turn, "relief", SIDE_BRITISH, "york", 501);
    front_order(lines.turn, SIDE_BRITISH, VERB_MOVE, "relief", "erie");
    front_play(lines.turn, 1);
    ASSERT_AT(relief, "erie");
    ASSERT_AT(lines.besieger, "buffalo");
    ck_assert_int_eq(lines.turn->world->sieges.count + lines.turn->world->battles.count, 0);
}

TEST(a_garrison_must_fight_its_way_out_by_land_but_may_leave_by_water)
{
    const Lines lines = approach(VERB_BESIEGE, 900);
    front_play(lines.turn, 1);
    front_order(lines.turn, SIDE_BRITISH, VERB_STAND, "garrison", "");
    front_order(lines.turn, SIDE_BRITISH, VERB_MOVE, "garrison", "york");
    front_play(lines.turn, 1);
    front_decide(lines.turn, WINNER_US);
    ASSERT_AT(lines.garrison, "erie");
    ck_assert_int_eq(lines.garrison->men, 400);

    front_crossing(lines.turn, "erie", "york", 100);
    front_order(lines.turn, SIDE_BRITISH, VERB_MOVE, "garrison", "york");
    front_play(lines.turn, 1);
    ASSERT_AT(lines.garrison, "york");
    ck_assert_int_eq(lines.fort->side, SIDE_US);
}

TEST(an_order_to_move_to_ones_own_siege_lines_holds_nobody_there)
{
    const Lines lines = approach(VERB_BESIEGE, 900);
    front_play(lines.turn, 1);
    front_force(lines.turn, "reserve", SIDE_US, "erie", 500);
    front_order(lines.turn, SIDE_US, VERB_MOVE, "reserve", "erie");
    front_order(lines.turn, SIDE_US, VERB_MOVE, "army", "buffalo");
    front_play(lines.turn, 1);
    ASSERT_AT(lines.besieger, "buffalo");
    ck_assert_ptr_null(world_order(lines.turn->world, SIDE_US, VERB_HOLD, "reserve"));
    ck_assert_int_eq(lines.turn->world->sieges.count, 1);
}

TEST(a_force_that_an_assault_keeps_from_marching_is_told_why)
{
    const Lines lines = approach(VERB_BESIEGE, 900);
    front_play(lines.turn, 1);
    front_force(lines.turn, "reserve", SIDE_US, "erie", 500);
    front_order(lines.turn, SIDE_US, VERB_ASSAULT, "reserve", "erie");
    front_order(lines.turn, SIDE_US, VERB_MOVE, "army", "buffalo");
    front_play(lines.turn, 1);
    ASSERT_AT(lines.besieger, "erie");
    ASSERT_CONTAINS(front_news(lines.turn), "in contact at Erie, and does not set out for Buffalo");
}
