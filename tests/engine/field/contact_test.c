#include "engine/battle/battle.h"
#include "support/front.h"

static Turn *advance_on_york(int men)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_force(turn, "army", SIDE_US, "buffalo", men);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "york");
    return turn;
}

static int present(const Turn *turn, Side side)
{
    return roster_strength(battle_roster(arena, turn->world, front_battle(turn)), side);
}

TEST(contact_makes_a_battle_on_the_places_own_ground)
{
    Turn *turn = advance_on_york(900);
    front_place(turn, "erie")->terrain = TERRAIN_WOODS;
    front_garrison(turn, SIDE_BRITISH, "erie", 300);
    front_play(turn, 2);
    const Battle *battle = front_battle(turn);
    ASSERT_AT(battle, "erie");
    ck_assert(battle->attacker == SIDE_US && battle->terrain == TERRAIN_WOODS);
    ck_assert_int_eq(battle->works, WORKS_FORT);
    ck_assert_int_eq(turn_date(turn), DATE(1812, 7));
}

TEST(all_who_come_up_within_the_month_take_part)
{
    Turn *turn = advance_on_york(900);
    front_garrison(turn, SIDE_BRITISH, "erie", 300);
    front_force(turn, "relief", SIDE_BRITISH, "york", 450);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "relief", "erie");
    front_play(turn, 1);
    ck_assert_int_eq(present(turn, SIDE_BRITISH), 750);
    ck_assert_int_eq(front_battle(turn)->attacker, SIDE_US);
}

TEST(the_holder_defends_a_place_that_both_reach_on_one_day)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_link(turn, "buffalo", "ancaster", LINK_ROAD, 72);
    front_force(turn, "a", SIDE_US, "buffalo", 300);
    front_force(turn, "b", SIDE_BRITISH, "york", 900);
    front_order(turn, SIDE_US, VERB_MOVE, "a", "ancaster");
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "b", "ancaster");
    front_play(turn, 1);
    ASSERT_AT(front_battle(turn), "ancaster");
    ck_assert_int_eq(front_battle(turn)->attacker, SIDE_US);
}

TEST_EACH(a_garrison_withdraws_only_if_it_is_outnumbered, 0, 2)
{
    Turn *turn = advance_on_york(500 + _i);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "erie");
    const Unit *picket = front_garrison(turn, SIDE_BRITISH, "erie", 500);
    front_order(turn, SIDE_BRITISH, VERB_WITHDRAW, "erie", "")->amount = 100;
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, 1 - _i);
    ASSERT_AT(picket, _i == 0 ? "erie" : "ancaster");
    ck_assert_int_eq(front_place(turn, "erie")->side, _i == 0 ? SIDE_BRITISH : SIDE_US);
}

TEST(a_screen_that_withdraws_delays_nobody_and_fights_when_it_has_no_more_room)
{
    Turn *turn = advance_on_york(900);
    front_force(turn, "screen", SIDE_BRITISH, "erie", 50);
    front_order(turn, SIDE_BRITISH, VERB_WITHDRAW, "screen", "")->amount = 100;
    front_play(turn, 1);
    ASSERT_AT(front_battle(turn), "york");
    ASSERT_CONTAINS(front_news(turn), "Screen has no room to withdraw from York.");
}

TEST(an_attacker_may_think_better_of_it)
{
    Turn *turn = advance_on_york(300);
    front_garrison(turn, SIDE_BRITISH, "erie", 900);
    front_order(turn, SIDE_US, VERB_WITHDRAW, "army", "")->amount = 200;
    front_play(turn, 2);
    ck_assert_int_eq(turn->world->battles.count, 0);
    ASSERT_AT(turn->world->forces.at[0], "buffalo");
    ck_assert_ptr_null(world_order(turn->world, SIDE_US, VERB_MOVE, "army"));
}

TEST(troops_who_share_a_place_fight_once_one_is_ordered_to)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_force(turn, "army", SIDE_US, "york", 900);
    front_garrison(turn, SIDE_BRITISH, "york", 300);
    front_order(turn, SIDE_US, VERB_ASSAULT, "army", "york");
    front_play(turn, 1);
    ck_assert_int_eq(present(turn, SIDE_US), 900);
}

/* Buffalo and Ancaster are both two days from it. */
TEST_EACH(the_weaker_defends_a_place_that_is_nobodys, SIDE_US, SIDE_NONE)
{
    const Side stronger = (Side)_i;
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_place(turn, "ford", "upper-canada", PLACE_POST)->side = SIDE_NONE;
    front_link(turn, "buffalo", "ford", LINK_ROAD, 24);
    front_link(turn, "ancaster", "ford", LINK_ROAD, 24);
    front_force(turn, "army", SIDE_US, "buffalo", stronger == SIDE_US ? 900 : 500);
    front_force(turn, "division", SIDE_BRITISH, "ancaster", 700);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ford");
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "ford");
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->attacker, stronger);
}
