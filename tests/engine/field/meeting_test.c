#include "support/front.h"

/* Ancaster and York are six days apart. */
static Turn *march_at_each_other(const char *us_from, int us_men, int british_men)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_place(turn, "york")->fort = front_place(turn, "ancaster")->fort = WORKS_FIELD;
    front_place(turn, "ancaster")->side = front_place(turn, "erie")->side = SIDE_US;
    front_force(turn, "army", SIDE_US, us_from, us_men);
    front_force(turn, "division", SIDE_BRITISH, "york", british_men);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "york");
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "erie");
    return turn;
}

TEST(forces_that_meet_head_on_fight_in_the_open_at_the_nearer_end)
{
    /* The Americans lose four days in reaching Ancaster, and are met a day's march beyond it. */
    Turn *turn = march_at_each_other("erie", 900, 500);
    front_play(turn, 1);
    const Battle *battle = front_battle(turn);
    ASSERT_AT(battle, "ancaster");
    ck_assert_int_eq(battle->attacker, SIDE_BRITISH);
    ck_assert_int_eq(battle->works, WORKS_NONE);
}

TEST_EACH(when_they_meet_half_way_the_stronger_presses_on, 0, 2)
{
    Turn *turn = march_at_each_other("ancaster", _i == SIDE_US ? 900 : 400, 500);
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->attacker, _i);
    ASSERT_AT(front_battle(turn), _i == SIDE_US ? "york" : "ancaster");
}

TEST(they_cannot_slip_past_each_other_on_a_days_crossing)
{
    Turn *turn = march_at_each_other("ancaster", 900, 500);
    front_link(turn, "ancaster", "york", LINK_RIVER, 2);
    front_play(turn, 1);
    ASSERT_AT(front_battle(turn), "york");
}

TEST(a_garrison_keeps_its_works_when_a_column_is_driven_back_on_it)
{
    Turn *turn = march_at_each_other("ancaster", 900, 500);
    front_garrison(turn, SIDE_BRITISH, "york", 200);
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->works, WORKS_FIELD);
}
