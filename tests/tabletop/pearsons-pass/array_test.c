#include "tabletop/pearsons-pass/ratings.h"

#include "support/muster_roll.h"

static const char four_regiments[] = "us,A,regular,800,,,veteran,high\n"
                                     "us,B,regular,500,,,green,average\n"
                                     "us,C,regular,300,,,green,poor\n"
                                     "us,D,regular,300,,,elite,average\n";

TEST(three_regiments_make_a_stand_and_the_fourth_a_weak_one)
{
    const LayoutSide *side = roll_side(four_regiments, "pearsons-pass");
    ck_assert_int_eq(side->pieces.count, 2);
    ck_assert_int_eq(side->pieces.at[0].figures, 6); /* 1,600 men */
    ck_assert_int_eq(side->pieces.at[1].figures, 2); /* the least */

    /* (800 * 50 + 500 * 30 + 300 * 20) / 1600 is 38.1. */
    ck_assert_int_eq(pearson_rating(&side->pieces.at[0])->level, 40);
    ck_assert_int_eq(pearson_rating(&side->pieces.at[1])->level, 50);
}

TEST(a_stands_lost_boxes_are_shared_by_men_present)
{
    UnitOutcome units[4] = {0};
    layout_count_losses(roll_side(four_regiments, "pearsons-pass"), (PieceLoss[]){{.lost = 3}, {0}},
                        units);
    static const int lost[] = {400, 250, 150, 0};
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(units[i].lost, lost[i]);
}

TEST(at_the_small_scale_each_regiment_is_a_stand)
{
    const Roster *roster = roll_roster(TEXT_JOIN(arena, "", four_regiments, "british,F,regular,9"));
    const LayoutSide *side = &roll_layout(roster, "pearsons-pass", 100)->sides[SIDE_US];
    ck_assert_int_eq(side->pieces.count, 4);
    ck_assert_int_eq(side->pieces.at[0].figures, 8);
}

TEST(unlike_troops_never_share_a_stand)
{
    const LayoutSide *side = roll_side("us,A,regular,300\nus,B,warriors,300,,,elite,high\n"
                                       "us,C,regular,300,cavalry\nus,D,regular,80,artillery\n",
                                       "pearsons-pass");
    ck_assert_int_eq(side->pieces.count, 4);
    ck_assert_int_eq(pearson_rating(&side->pieces.at[1])->level, 20);
}

TEST(a_divisions_leader_gives_its_stands_their_e)
{
    const LayoutSide *side =
        roll_side("us,A,regular,300,,,,,Van,Brown,2\nus,B,regular,300,,,,,Van,Scott,3\n"
                  "us,C,regular,300,,,,,Rear,Smyth,1\nus,D,regular,300\n",
                  "pearsons-pass");
    static const int effectiveness[] = {40, 20, 30};
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(pearson_rating(&side->pieces.at[i])->effectiveness, effectiveness[i]);
}
