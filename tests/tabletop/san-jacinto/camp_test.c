/* The camp in an unattended fight. */
#include "support/playing.h"
#include "tabletop/play/rulebook.h"

/* B1 and B2 man the front, and B3 is in bivouac. */
static Game *begin(void)
{
    Game *game = playing_game(
        "san-jacinto",
        playing_roster("us,A,regular,16\nbritish,B,regular,80\nbritish,C,regular,40\n"), "steady");
    game->book->deploy(game);
    ck_assert(game_next_turn(game));
    return game;
}

TEST(the_bivouac_is_eight_inches_behind_the_front)
{
    const Game *game = begin();
    ck_assert_int_eq(playing_body(game, "B3")->y - playing_body(game, "B1")->y, 80);
}

TEST_EACH(the_sentries_need_no_die_within_four_inches, 40, 42)
{
    Game *game = begin();
    playing_body(game, "A1")->y = playing_body(game, "B1")->y - _i;
    game->book->fight_turn(game);
    ASSERT_CONTAINS(game->account->lines.at[0].text,
                    _i == 40 ? "The alarm is sounded" : "1d6 for the alarm");
}
