/* Who can march to the guns, and who cannot. */
#include "engine/field/siege.h"
#include "support/front.h"

/* Buffalo is 2 days from Erie, and 5 from Utica. */
static Turn *attack_on_buffalo(int men)
{
    Turn *turn = front_with_roads();
    front_force(turn, "army", SIDE_BRITISH, "erie", men);
    front_force(turn, "guard", SIDE_US, "buffalo", 600);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "army", "buffalo");
    return turn;
}

TEST(nobody_comes_up_through_an_enemy_on_the_road)
{
    Turn *turn = attack_on_buffalo(1000);
    front_force(turn, "reserve", SIDE_US, "utica", 600);
    front_order(turn, SIDE_US, VERB_SUPPORT, "reserve", "buffalo");
    front_force(turn, "block", SIDE_BRITISH, "utica", 600);
    front_set_out(turn, "block", "buffalo", 30);
    front_play(turn, 1);
    ASSERT_POSITION(turn, "reserve", "utica");
}

TEST(a_supporter_on_the_road_behind_a_battle_comes_up)
{
    Turn *turn = front_with_roads();
    front_force(turn, "army", SIDE_BRITISH, "buffalo", 1000);
    front_force(turn, "guard", SIDE_US, "utica", 600);
    front_force(turn, "reserve", SIDE_US, "utica", 600);
    front_set_out(turn, "guard", "buffalo", 24);
    front_set_out(turn, "reserve", "buffalo", 12);
    front_order(turn, SIDE_US, VERB_SUPPORT, "reserve", "guard");
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "army", "utica");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "reserve", "24 from utica to buffalo");
}

TEST(one_that_has_just_withdrawn_does_not_march_back)
{
    Turn *turn = attack_on_buffalo(1500);
    fixture_place(turn, "batavia", "new-york", PLACE_POST);
    front_link(turn, "buffalo", "batavia", LINK_ROAD, 12);
    front_force(turn, "timid", SIDE_US, "buffalo", 300);
    front_order(turn, SIDE_US, VERB_WITHDRAW, "timid", "")->amount = 100;
    front_order(turn, SIDE_US, VERB_STAND, "guard", "");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "timid", "batavia");
    ck_assert_int_eq(front_told(turn, EVENT_CAME_UP), 0);
}

TEST(idle_forces_at_one_place_come_together)
{
    Turn *turn = attack_on_buffalo(1000);
    fixture_place(turn, "batavia", "new-york", PLACE_POST);
    front_link(turn, "buffalo", "batavia", LINK_ROAD, 12);
    front_force(turn, "left", SIDE_US, "batavia", 500);
    front_force(turn, "right", SIDE_US, "batavia", 500);
    front_play(turn, 1);
    ck_assert_int_eq(front_told(turn, EVENT_CAME_UP), 2);
}

/* It was about to set out, so as to be near the place that the garrison makes for. */
TEST(a_supporter_that_joins_a_break_out_gives_up_its_own_march)
{
    Turn *turn = front_with_roads();
    front_place(turn, "buffalo")->fort = WORKS_FORT;
    front_force(turn, "army", SIDE_BRITISH, "buffalo", 1000);
    front_force(turn, "guard", SIDE_US, "buffalo", 600);
    front_force(turn, "a-reserve", SIDE_US, "utica", 600);
    siege_lay(turn, front_place(turn, "buffalo"), SIDE_BRITISH);
    front_order(turn, SIDE_US, VERB_SUPPORT, "a-reserve", "guard");
    front_order(turn, SIDE_US, VERB_MOVE, "guard", "albany");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "a-reserve", "buffalo");
}

/* The enemy comes on days 2 and 6, while the reserve is still resting. */
TEST(help_that_did_not_come_is_not_counted_afterwards)
{
    Turn *turn = attack_on_buffalo(1000);
    front_force(turn, "wave", SIDE_BRITISH, "ancaster", 1000);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "wave", "buffalo");
    front_force(turn, "reserve", SIDE_US, "utica", 2000)->rest_days = 10;
    front_order(turn, SIDE_US, VERB_SUPPORT, "reserve", "buffalo");
    front_order(turn, SIDE_BRITISH, VERB_STAND, "wave", "");
    front_play(turn, 1);
    ck_assert_int_eq(front_told(turn, EVENT_WITHDREW), 1);
}
