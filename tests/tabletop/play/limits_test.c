/* How each game ends, and the field of its unattended fight. */
#include "support/playing.h"
#include "tabletop/play/ground.h"
#include "tabletop/play/rulebook.h"

static const struct {
    const char *set;
    int turns, gap, frontage;
    int men_in_51; /* figures; or stands, where a side breaks by those */
    int figures_in_26;
} games[] = {
    {"chapultepec", 12, 24, 72, 51 * 40, 26},
    {"san-jacinto", 30, 12, 72, 51 * 16, 52},
    {"pearsons-pass", 16, 20, 48, 51 * 250, 26},
    {"major-dundee", 10, 120, 180, 51 * 10, 26},
};

static Game *begin(int game, const char *us)
{
    const Roster *roster = playing_roster(TEXT_JOIN(arena, "\n", us, "british,Foe,regular,40"));
    return playing_game(games[game].set, roster, "");
}

TEST_EACH(it_is_drawn_after_so_many_turns, 0, COUNT_OF(games))
{
    Game *game = begin(_i, "us,A,regular,40");
    while (game_next_turn(game))
        continue;
    ck_assert_int_eq(game->turn, games[_i].turns);
    ck_assert_int_eq(game->winner, WINNER_DRAW);
}

static void lose(const Game *game, Side side, int figures)
{
    FOR_ITEMS (Body, body, game->sides[side])
        figures -= body_lose(body, figures, NULL);
}

/* 25 in 51 is 49.02%, and 26 is 50.98%. */
TEST_EACH(a_side_breaks_at_half, 0, COUNT_OF(games))
{
    const Game *game = begin(_i, text_format(arena, "us,A,regular,%d", games[_i].men_in_51));
    lose(game, SIDE_US, games[_i].figures_in_26 - 1);
    ck_assert_int_eq(game_judge(game), WINNER_NONE);
    lose(game, SIDE_US, 1);
    ck_assert_int_eq(game_judge(game), WINNER_BRITISH);
}

TEST_EACH(if_both_break_the_greater_share_lost_is_beaten, SIDE_US, SIDE_NONE)
{
    const Game *game = playing_game(
        "chapultepec", playing_roster("us,A,regular,480\nbritish,B,regular,480\n"), "");
    lose(game, (Side)_i, 6);
    lose(game, side_enemy((Side)_i), 7);
    ck_assert_int_eq(game_judge(game), _i);
}

TEST_EACH(the_armies_start_so_far_apart, 0, COUNT_OF(games))
{
    Game *game = begin(_i, "us,A,regular,16");
    game->book->deploy(game);
    ck_assert_int_eq(ground_distance(playing_body(game, "A1"), playing_body(game, "B1")),
                     TENTHS * games[_i].gap);
}

/* Two pieces that together fall half a measure short of the field's width, or just overrun it. */
TEST_EACH(a_line_that_is_wider_than_the_field_is_doubled, 0, COUNT_OF(games))
{
    for (int over = -5; over <= 1; over += 6) {
        Game *game = begin(_i, "us,A,regular,16\nus,B,regular,16,cavalry");
        Body *first = playing_body(game, "A1");
        const Body *second = playing_body(game, "A2");
        first->width = TENTHS * games[_i].frontage + over - second->width;
        game->book->deploy(game);
        ck_assert_int_eq(second->y == first->y, over < 0);
    }
}
