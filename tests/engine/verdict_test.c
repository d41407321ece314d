#include "support/front.h"

static const War *play_with(Turn *turn, int total, Date date, int months)
{
    world_score(turn->world)->points = total;
    world_war(turn->world)->date = date;
    front_play(turn, months);
    return world_war(turn->world);
}

TEST(after_1816_sixty_is_british_forty_american_and_the_rest_a_draw)
{
    const int totals[] = {40, 41, 59, 60};
    const Winner verdicts[] = {WINNER_US, WINNER_DRAW, WINNER_DRAW, WINNER_BRITISH};
    for (int i = 0; i < COUNT_OF(totals); i++) {
        const War *war = play_with(front_new(PRESET_PRINTED), totals[i], DATE(1816, 12), 2);
        ck_assert_int_eq(war->state, WAR_OVER);
        ck_assert_int_eq(war->verdict, verdicts[i]);
        ck_assert_int_eq(war->date, DATE(1816, 12));
        ck_assert_int_eq(war->victory, totals[i]);
    }
}

TEST(a_season_that_closes_at_a_hundred_or_nought_ends_the_war)
{
    const int totals[] = {0, 1, 99, 100};
    const Winner verdicts[] = {WINNER_US, WINNER_NONE, WINNER_NONE, WINNER_BRITISH};
    for (int i = 0; i < COUNT_OF(totals); i++) {
        const War *war = play_with(front_new(PRESET_PRINTED), totals[i], DATE(1813, 7), 3);
        ck_assert_int_eq(war->verdict, verdicts[i]);
        ck_assert_int_eq(war->date, verdicts[i] == WINNER_NONE ? DATE(1813, 10) : DATE(1813, 9));
    }
}

TEST(the_total_is_published_only_at_the_end_of_a_year)
{
    Turn *turn = front_new(PRESET_PRINTED);
    const War *war = play_with(turn, 52, DATE(1812, 7), 5);
    ck_assert_int_eq(war->victory, 65);
    front_play(turn, 1);
    ck_assert_int_eq(war->victory, 52);
    ck_assert_int_eq(war->published, DATE(1812, 12));
}
