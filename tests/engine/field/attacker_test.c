/* Who attacks, on land and on a lake, where the two sides are alike in all but one thing. */
#include "support/front.h"

/* The US comes from Buffalo, and Britain from Ancaster in two days. */
static Side attacker_at_the_ford(Side holder, int us_days, int us_men)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_tribe(turn, "seneca")->withdrawn = true;
    front_place(turn, "seneca-town")->side = holder;
    front_link(turn, "buffalo", "seneca-town", LINK_ROAD, 12 * us_days);
    front_link(turn, "ancaster", "seneca-town", LINK_ROAD, 24);
    front_force(turn, "army", SIDE_US, "buffalo", us_men);
    front_force(turn, "division", SIDE_BRITISH, "ancaster", 700);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "seneca-town");
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "seneca-town");
    front_play(turn, 1);
    return front_battle(turn)->attacker;
}

TEST(the_side_that_comes_a_day_later_attacks_however_weak)
{
    ck_assert_int_eq(attacker_at_the_ford(SIDE_NONE, 1, 900), SIDE_BRITISH);
    ck_assert_int_eq(attacker_at_the_ford(SIDE_NONE, 3, 500), SIDE_US);
}

TEST(on_one_day_the_holder_defends_however_strong)
{
    ck_assert_int_eq(attacker_at_the_ford(SIDE_US, 2, 900), SIDE_BRITISH);
    ck_assert_int_eq(attacker_at_the_ford(SIDE_BRITISH, 2, 500), SIDE_US);
}

TEST(at_nobodys_place_britain_attacks_only_if_it_is_the_stronger)
{
    ck_assert_int_eq(attacker_at_the_ford(SIDE_NONE, 2, 699), SIDE_BRITISH);
    ck_assert_int_eq(attacker_at_the_ford(SIDE_NONE, 2, 700), SIDE_US);
}

static Turn *march_head_on(int miles, int us_men)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_place(turn, "south", "new-york", PLACE_POST);
    fixture_place(turn, "north", "upper-canada", PLACE_POST);
    front_link(turn, "south", "north", LINK_ROAD, miles);
    front_force(turn, "army", SIDE_US, "south", us_men);
    front_force(turn, "division", SIDE_BRITISH, "north", 700);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "north");
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "south");
    front_play(turn, 1);
    return turn;
}

TEST(and_so_it_is_half_way_along_a_road)
{
    ck_assert_int_eq(front_battle(march_head_on(48, 699))->attacker, SIDE_BRITISH);
    ck_assert_int_eq(front_battle(march_head_on(48, 700))->attacker, SIDE_US);
}

TEST(columns_meet_as_soon_as_they_have_covered_the_road_between_them)
{
    ck_assert_int_eq(march_head_on(2 * 240, 900)->world->battles.count, 1);
    ck_assert_int_eq(march_head_on(2 * 240 + 1, 900)->world->battles.count, 0);
}

static Turn *both_sail(int month, int us_guns)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, month);
    const Lake *lake = front_crossing(turn, "buffalo", "york", 100);
    fixture_ship(turn, "niagara", SIDE_US, lake, us_guns);
    fixture_ship(turn, "detroit", SIDE_BRITISH, lake, 60);
    FOR_SIDES (side)
        front_order(turn, side, VERB_SAIL, lake->key, "")->amount = 1;
    front_play(turn, 1);
    return turn;
}

TEST(and_when_both_squadrons_are_out)
{
    ck_assert_int_eq(front_battle(both_sail(7, 59))->attacker, SIDE_BRITISH);
    ck_assert_int_eq(front_battle(both_sail(7, 60))->attacker, SIDE_US);
}

TEST(squadrons_do_not_fight_before_the_border_opens)
{
    ck_assert_int_eq(both_sail(5, 60)->world->battles.count, 0);
    ck_assert_int_eq(both_sail(6, 60)->world->battles.count, 1);
}
