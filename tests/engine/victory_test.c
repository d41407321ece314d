/* The verdict under the club's narrower draw. */
#include "support/front.h"

static Winner verdict_on(int total)
{
    Turn *turn = front_new(PRESET_CLUB);
    world_score(turn->world)->points = total;
    world_war(turn->world)->date = DATE(1816, 12);
    front_play(turn, 1);
    return world_war(turn->world)->verdict;
}

TEST(fifty_five_is_british_and_forty_five_american)
{
    ck_assert_int_eq(verdict_on(45), WINNER_US);
    ck_assert_int_eq(verdict_on(46), WINNER_DRAW);
    ck_assert_int_eq(verdict_on(54), WINNER_DRAW);
    ck_assert_int_eq(verdict_on(55), WINNER_BRITISH);
}
