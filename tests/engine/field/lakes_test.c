#include "support/front.h"

/* A contested lake, on which the US squadron is ordered out. */
static Turn *us_sails(void)
{
    Turn *turn = front_new(PRESET_PRINTED);
    const Lake *lake = front_crossing(turn, "erie", "york", 100);
    front_place(turn, "buffalo")->lake = lake;
    fixture_ship(turn, "niagara", SIDE_US, lake, 54);
    fixture_ship(turn, "detroit", SIDE_BRITISH, lake, 63);
    front_order(turn, SIDE_US, VERB_SAIL, lake->key, "")->amount = 1;
    return turn;
}

TEST(a_squadron_that_is_out_brings_on_one_battle)
{
    Turn *turn = us_sails();
    front_play(turn, 1);
    const Battle *battle = front_battle(turn);
    ck_assert(battle->lake != NULL && battle->attacker == SIDE_US);
    ck_assert_int_eq(turn->world->combatants.count, 2);
    front_decide(turn, WINNER_DRAW);
    front_play(turn, 2);
    ck_assert_int_eq(turn->world->battles.count, 1);
}

TEST(nobody_sails_on_the_ice)
{
    Turn *turn = us_sails();
    world_war(turn->world)->date = DATE(1812, 12);
    front_play(turn, 5);
    ck_assert_int_eq(front_battle(turn)->date, DATE(1813, 4));
}

TEST(a_squadron_in_port_refuses_battle_but_its_troops_must_march)
{
    Turn *turn = us_sails();
    front_order(turn, SIDE_BRITISH, VERB_SAIL, "lake-erie", "");
    const Unit *division = front_force(turn, "division", SIDE_BRITISH, "york", 500);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "erie");
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, 0);
    ck_assert_str_eq(division->force->from->key, "ancaster");
}

TEST(a_squadron_with_no_harbour_cannot_refuse)
{
    Turn *turn = us_sails();
    front_order(turn, SIDE_BRITISH, VERB_SAIL, "lake-erie", "");
    front_place(turn, "erie")->side = front_place(turn, "york")->side = SIDE_US;
    front_play(turn, 1);
    ck_assert_ptr_nonnull(front_battle(turn)->lake);
}
