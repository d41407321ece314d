/* Major Dundee's distances and shares, on each side of their thresholds. */
#include "support/playing.h"

/* Britain has two fearless bands of 24 foot. */
static Game *begin(const char *us, const char *options)
{
    const char *rows = TEXT_JOIN(arena, "\n", us, "british,Foot,regular,480,,,green,high");
    Game *game = playing_game("major-dundee", playing_roster(rows), options);
    play(game, "turn");
    return game;
}

TEST(foot_move_45_centimetres_and_horse_75)
{
    Game *game = begin("us,Horse,regular,120,cavalry", "");
    ASSERT_CONTAINS(play(game, "move A1"), "move 75 centimetres");
    ASSERT_CONTAINS(play(game, "move B1"), "move 45 centimetres");
}

TEST(muskets_reach_60_centimetres_and_guns_150)
{
    Game *game = begin("us,Gun,regular,40,artillery,4", "");
    ASSERT_CONTAINS(play_refused(game, "fire B1 A1 range=60.1"), "cannot reach");
    ASSERT_CONTAINS(play_refused(game, "fire A1 B1 range=150.1"), "cannot reach");
    ASSERT_CONTAINS(play(game, "fire A1 B1 range=150 dice=1"), "loses 1 figure");
    ASSERT_CONTAINS(play(game, "fire B2 A1 range=60"), "24d6");
}

TEST_EACH(one_man_holds_five_horses, 5, 7)
{
    Game *game = begin(text_format(arena, "us,Horse,volunteer,%d,cavalry", 10 * _i), "");
    ASSERT_CONTAINS(play(game, "dismount A1"), _i == 5 ? "1 figure holding" : "2 figures holding");
}

/* The character is the twelfth. */
TEST(twelve_pairs_fight_unless_the_players_count_them)
{
    Game *game = begin("us,Foot,regular,240,,,green,high", "");
    play(game, "assault A1 B2");
    ASSERT_CONTAINS(play(game, "melee A1 B2"), "(A1) strikes. 11d6 for the melee");
}

/* The leader would hit on 4, less 2 for his rank and 2 for a charge with lances. */
TEST(a_natural_one_always_misses)
{
    Game *game = begin("us,Horse,regular,120,cavalry,,veteran,high", "lances");
    play(game, "assault A1 B2");
    const char *told = play(game, "melee A1 B2 with=files=1 dice=1,1,1,1,1,1,1");
    ASSERT_CONTAINS(told, "(B2) loses nothing");
}

TEST(beaten_horse_stay_locked)
{
    Game *game = begin("us,Horse,regular,120,cavalry,,veteran,high", "");
    play(game, "assault B2 A1");
    play(game, "melee B2 A1 with=files=2 dice=6,1,1,1,1,1,1,1");
    ck_assert_int_eq(playing_body(game, "A1")->figures, 11);
    ASSERT_CONTAINS(play_refused(game, "move A1"), "locked in melee");
}

/* No band is large enough to tell one percent from the next, so this one is made so. */
TEST_EACH(a_band_tests_its_morale_once_it_is_down_to_half, 50, 52)
{
    Game *game = begin("us,Gun,regular,40,artillery,4", "");
    Body *gun = playing_body(game, "A1");
    ((Piece *)gun->piece)->figures = 100;
    gun->figures = _i + 1;
    playing_body(game, "B2")->figures = 1;
    const char *told = play(game, "fire B2 A1 range=60 dice=%s", _i == 50 ? "6,1" : "6");
    ck_assert_int_eq(strstr(told, "routs") != NULL, _i == 50);
}

/* 25 of 51 figures are 49.02%, and 26 are 50.98%. */
TEST_EACH(the_attacker_wins_with_half_his_figures_over_the_river, 1, 3)
{
    Game *game = begin(text_format(arena,
                                   "us,A,regular,240\nus,B,regular,%d\n"
                                   "us,C,regular,240\nus,D,regular,%d",
                                   10 * _i, 10 * (3 - _i)),
                       "river");
    play(game, "escape A1");
    play(game, "escape A2");
    ck_assert_int_eq(game_judge(game), _i == 2 ? WINNER_US : WINNER_NONE);
}
