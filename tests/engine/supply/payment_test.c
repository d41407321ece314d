/* What a march costs, at the edges. The US has 15 points for the season. */
#include "support/front.h"

static const Unit *march(Turn *turn, const char *from, const char *to, int men)
{
    const Unit *army = front_force(turn, "army", SIDE_US, from, men);
    front_order(turn, SIDE_US, VERB_MOVE, "army", to);
    front_play(turn, 1);
    return army;
}

TEST_EACH(one_man_over_a_thousand_costs_a_second_point, 1000, 1002)
{
    Turn *turn = front_new(PRESET_CLUB);
    march(turn, "albany", "utica", _i);
    ck_assert_int_eq(world_nation(turn->world, SIDE_US)->supply, _i == 1000 ? 14 : 13);
}

TEST_EACH(the_last_point_may_be_spent, 15000, 15002)
{
    ASSERT_AT(march(front_new(PRESET_CLUB), "albany", "utica", _i),
              _i == 15000 ? "utica" : "albany");
}

TEST(an_unpaid_army_abroad_may_not_march_to_a_conquest)
{
    Turn *turn = front_new(PRESET_CLUB);
    front_place(turn, "ancaster")->side = SIDE_US;
    ASSERT_AT(march(turn, "erie", "ancaster", 16000), "erie");
}

TEST(nor_to_a_place_at_home_that_has_been_lost)
{
    Turn *turn = front_new(PRESET_CLUB);
    front_place(turn, "buffalo")->side = SIDE_BRITISH;
    ASSERT_AT(march(turn, "erie", "buffalo", 16000), "erie");
}
