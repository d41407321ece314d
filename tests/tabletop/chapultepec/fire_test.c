/* The dice of a volley, its range, and what shifts it. */
#include "support/playing.h"

/* The US has one unit, A1. B1 is a Veteran battalion and B2 a regular battery. */
static Game *begin(const char *row)
{
    const char *rows = text_format(
        arena, "us,A,%s\nbritish,B,regular,480,,,veteran\nbritish,G,regular,80,artillery,4\n", row);
    Game *game = playing_game("chapultepec", playing_roster(rows), "");
    play(game, "turn");
    return game;
}

TEST_EACH(a_square_fires_half_its_stands_rounded_up, 1, 5)
{
    static const int dice[] = {[1] = 1, 1, 2, 2};
    Game *game = begin(text_format(arena, "regular,%d", 120 * _i));
    play(game, "form A1 with=square");
    ASSERT_CONTAINS(play(game, "fire A1 B1 range=1"), text_format(arena, "%dd10", dice[_i]));
}

TEST_EACH(horse_fire_a_die_for_each_two_whole_stands, 4, 7)
{
    Game *game = begin(text_format(arena, "regular,%d,cavalry", 80 * _i));
    ASSERT_CONTAINS(play(game, "fire A1 B1 range=1"), _i == 6 ? "3d10" : "2d10");
}

TEST(a_square_or_a_flank_is_hit_as_if_a_column_nearer)
{
    ASSERT_CONTAINS(play(begin("regular,480"), "fire B1 A1 range=3"), "needing 6 to 9");
    ASSERT_CONTAINS(play(begin("regular,480"), "fire B1 A1 range=3 with=flank"), "needing 4 to 9");
    Game *game = begin("regular,480");
    play(game, "form A1 with=square");
    ASSERT_CONTAINS(play(game, "fire B1 A1 range=3"), "needing 4 to 9");
}

TEST(skirmishers_do_not_screen_a_flank)
{
    Game *game = begin("regular,480");
    play(game, "form A1 with=skirmish");
    ASSERT_CONTAINS(play(game, "fire B1 A1 range=1 with=flank dice=9,9,9,9"), "loses 4 castings");
}

TEST(a_range_just_past_a_column_takes_the_next)
{
    static const int inches[] = {1, 2, 3, 4, 5, 6, 10, 15};
    for (int i = 0; i < COUNT_OF(inches); i++)
        ASSERT_CONTAINS(play(begin("regular,480"), "fire B2 A1 range=%d.1", inches[i]),
                        text_format(arena, "needing %d", i + 2));
    ASSERT_CONTAINS(play_refused(begin("regular,480"), "fire B2 A1 range=25.1"), "no shot");
}
