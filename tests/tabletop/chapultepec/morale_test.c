/* The edges of the morale test and of a melee's result. */
#include "support/playing.h"
#include "tabletop/chapultepec/play.h"

/* Battalions of Veteran regulars. */
static Game *begin(void)
{
    Game *game = playing_game("chapultepec",
                              playing_roster("us,A,regular,480,,,veteran\n"
                                             "british,B,regular,480,,,veteran\n"
                                             "british,C,regular,480,,,veteran\n"),
                              "");
    play(game, "turn");
    return game;
}

/* B1 has lost one casting, and tests at -5. */
static Game *after_a_volley(void)
{
    Game *game = begin();
    play(game, "fire A1 B1 range=1 dice=9,1,1,1");
    return game;
}

TEST(the_bonus_of_regulars_is_for_a_melee_only)
{
    ASSERT_CONTAINS(play(after_a_volley(), "test B1 dice=55"), "total is 50");
}

TEST(cover_is_taken_away_where_adding_it_would_force_an_advance)
{
    ASSERT_CONTAINS(play(after_a_volley(), "test B1 with=cover dice=64"), "total is 79");
    ASSERT_CONTAINS(play(after_a_volley(), "test B1 with=cover dice=65"), "total is 40");
}

TEST_EACH(the_loser_of_a_melee_falls_back_ten_inches_and_his_officer_falls_on_five, 4, 6)
{
    Game *game = begin();
    play(game, "activate A1 dice=1");
    play(game, "charge A1 B1");
    play(game, "test A1 dice=70");
    play(game, "test B1 dice=20");
    const char *told = play(game, "melee A1 B1 with=enemy-officer dice=6,6,6,6,1,1,1,1,1,%d", _i);
    ck_assert_int_eq(strstr(told, "is killed") != NULL, _i == 5);
    ck_assert_int_eq(playing_body(game, "B1")->allowance, -100);
}

/* In an unattended fight, with the enemy too far off to matter. */
TEST_EACH(a_friend_who_falls_back_counts_within_six_inches, 60, 62)
{
    Game *game = begin();
    game->book->deploy(game);
    playing_body(game, "A1")->y = -1000;
    const Body *tester = playing_body(game, "B1");
    Body *friend = playing_body(game, "B2");
    friend->x = tester->x;
    friend->y = tester->y + _i;
    battalion_of(game, tester)->now.shaken = true;
    battalion_of(game, friend)->now.tested = true;
    battalion_of(game, friend)->now.reaction = REACTION_FALLS_BACK;
    game->book->fight_turn(game);

    bool counted = false;
    FOR_ITEMS (const AccountLine, line, game->account->lines)
        counted |= strstr(line->text, "friends falling back -5") != NULL;
    ck_assert_int_eq(counted, _i == 60);
}
