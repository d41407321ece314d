/* When works count, when a siege begins, and what makes it last. */
#include "support/front.h"

static Turn *turn;
static Place *erie;

/* 400 hold Erie. `stance` is their order. */
static void begin(Works works, Verb stance)
{
    turn = front_new(PRESET_PRINTED);
    erie = front_place(turn, "erie");
    erie->fort = works;
    front_force(turn, "garrison", SIDE_BRITISH, "erie", 400);
    front_order(turn, SIDE_BRITISH, stance, "erie", "");
}

static void come_up(Verb task, int men)
{
    front_force(turn, "army", SIDE_US, "buffalo", men);
    front_order(turn, SIDE_US, task, "army", "erie");
    front_play(turn, 1);
}

static const struct {
    Works works;
    Verb stance, task;
    bool siege;
} approaches[] = {
    {WORKS_FORT, VERB_STAND, VERB_MOVE, false},
    {WORKS_FORT, VERB_STAND, VERB_BESIEGE, true},
    {WORKS_FORT, VERB_STAY_IN_FORT, VERB_MOVE, true},
    {WORKS_FORT, VERB_STAY_IN_FORT, VERB_ASSAULT, false},
    {WORKS_FORT, VERB_STAY_IN_FORT, VERB_RAID, false},
    {WORKS_FIELD, VERB_STAY_IN_FORT, VERB_MOVE, false},
    {WORKS_FIELD, VERB_STAND, VERB_BESIEGE, false},
};

TEST_EACH(only_a_fort_is_besieged_and_only_if_one_side_asks_for_it, 0, COUNT_OF(approaches))
{
    begin(approaches[_i].works, approaches[_i].stance);
    come_up(approaches[_i].task, 900);
    ck_assert_int_eq(turn->world->battles.count, !approaches[_i].siege);
    if (approaches[_i].siege)
        ck_assert_int_eq(turn->world->sieges.count, 1);
}

TEST_EACH(besiegers_need_as_many_men_as_the_garrison, 399, 401)
{
    begin(WORKS_FORT, VERB_STAY_IN_FORT);
    come_up(VERB_BESIEGE, _i);
    ck_assert_int_eq(turn->world->sieges.count, _i == 400);
}

TEST(troops_have_no_works_at_a_place_that_they_do_not_hold)
{
    begin(WORKS_FORT, VERB_STAND);
    erie->side = SIDE_US;
    come_up(VERB_MOVE, 900);
    ck_assert_int_eq(front_battle(turn)->works, WORKS_NONE);
}

static int months_until_it_falls(void)
{
    int months = 0;
    for (; turn->world->sieges.count > 0; months++)
        front_play(turn, 1);
    return months;
}

TEST_EACH(the_coast_doubles_the_stand_of_a_british_fort_alone, SIDE_US, SIDE_NONE)
{
    const Side side = (Side)_i;
    turn = front_new(PRESET_PRINTED);
    erie = front_place(turn, "erie");
    erie->side = side;
    erie->coastal = true;
    front_garrison(turn, side, "erie", 400);
    front_force(turn, "army", side_enemy(side), side == SIDE_US ? "ancaster" : "buffalo", 900);
    front_order(turn, side_enemy(side), VERB_BESIEGE, "army", "erie");
    front_play(turn, 1);
    ck_assert_int_eq(months_until_it_falls(), side == SIDE_BRITISH ? 6 : 3);
}

TEST(a_river_to_the_enemy_is_no_help)
{
    begin(WORKS_FORT, VERB_STAY_IN_FORT);
    front_link(turn, "erie", "utica", LINK_RIVER, 600);
    come_up(VERB_BESIEGE, 900);
    ck_assert_int_eq(months_until_it_falls(), 3);
}

TEST(a_garrison_that_is_to_stay_in_the_fort_does_not_break_out)
{
    begin(WORKS_FORT, VERB_STAY_IN_FORT);
    come_up(VERB_BESIEGE, 900);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "garrison", "york");
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, 0);
    ASSERT_CONTAINS(front_news(turn), "does not break out");
}

TEST(once_it_is_shut_in_it_cannot_withdraw_from_an_assault)
{
    begin(WORKS_FORT, VERB_STAY_IN_FORT);
    come_up(VERB_BESIEGE, 900);
    front_order(turn, SIDE_BRITISH, VERB_WITHDRAW, "garrison", "")->amount = 100;
    front_order(turn, SIDE_US, VERB_ASSAULT, "army", "erie");
    front_play(turn, 1);
    ASSERT_AT(front_battle(turn), "erie");
}

TEST(a_relief_by_water_fights_unless_it_is_to_stay_in_the_fort)
{
    begin(WORKS_FORT, VERB_STAND);
    front_crossing(turn, "erie", "york", 100);
    come_up(VERB_BESIEGE, 900);
    front_force(turn, "relief", SIDE_BRITISH, "york", 300);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "relief", "erie");
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->attacker, SIDE_BRITISH);
}
