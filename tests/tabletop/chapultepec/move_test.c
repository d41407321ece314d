/* Activation, and every distance of the movement chart. */
#include "render/render.h"
#include "support/playing.h"
#include "tabletop/papers/papers.h"

/* The US has one unit, A1. */
static Game *begin(const char *row)
{
    const char *rows = text_format(arena, "us,A,%s\nbritish,B,regular,480\n", row);
    Game *game = playing_game("chapultepec", playing_roster(rows), "");
    play(game, "turn");
    return game;
}

static const struct {
    const char *row, *form, *action;
    int tenths;
} moves[] = {
    {"regular,480", NULL, "move A1", 100},
    {"regular,480", NULL, "move A1 with=rough", 50},
    {"regular,480", NULL, "move A1 with=obstacle", 75},
    {"regular,480", NULL, "move A1 with=hills=1", 80},
    {"regular,480", NULL, "charge A1 B1", 140},
    {"regular,480", "column", "move A1", 140},
    {"regular,480", "square", "move A1", 20},
    {"regular,480", "skirmish", "move A1", 100},
    {"warriors,480", "skirmish", "move A1", 120},
    {"regular,480,cavalry", NULL, "move A1", 160},
    {"regular,480,cavalry", NULL, "move A1 with=hills=1", 130},
    {"regular,480,cavalry", NULL, "charge A1 B1", 220},
    {"regular,80,artillery,4", NULL, "move A1", 120},
    {"regular,80,artillery,4", "line", "move A1", 20},
    {"militia,80,artillery,4", NULL, "move A1", 80},
    {"militia,80,artillery,4", "line", "move A1", 10},
};

TEST_EACH(each_formation_has_its_distance, 0, COUNT_OF(moves))
{
    Game *game = begin(moves[_i].row);
    if (moves[_i].form != NULL) {
        play(game, "form A1 with=%s", moves[_i].form);
        play(game, "turn");
    }
    play(game, "activate A1 dice=1");
    play(game, "%s", moves[_i].action);
    ck_assert_int_eq(playing_body(game, "A1")->allowance, moves[_i].tenths);
}

TEST_EACH(a_senior_officer_moves_a_green_brigade_on_up_to_seven, 7, 9)
{
    ASSERT_CONTAINS(play(begin("regular,480,,,green"), "activate A1 with=senior dice=%d", _i),
                    _i == 7 ? "may move" : "fails to move");
}

/* Of four brigades, all but the first are told to go. Two of those have batteries. */
TEST(a_flank_march_is_at_most_two_brigades_and_a_battery)
{
    const Game *game =
        playing_game("chapultepec",
                     playing_roster("us,Stay,regular,480,,,,,W\nus,First,regular,480,,,,,X\n"
                                    "us,G,regular,80,artillery,4,,,X\nus,Second,regular,480,,,,,Y\n"
                                    "us,H,regular,80,artillery,4,,,Y\nus,Third,regular,480,,,,,Z\n"
                                    "british,B,regular,480\n"),
                     "flank-march:first flank-march:second flank-march:third");
    static const bool away[] = {false, true, true, true, false, false};
    for (int i = 0; i < COUNT_OF(away); i++)
        ck_assert_int_eq(game->sides[SIDE_US].at[i].state == BODY_AWAY, away[i]);
}

TEST_EACH(the_defender_is_warned_of_it_on_five_or_more, 4, 6)
{
    Game *game = playing_game("chapultepec",
                              playing_roster("us,A,regular,480,,,,,X\nus,B,regular,480,,,,,Y\n"
                                             "british,C,regular,480\n"),
                              "flank-march");
    play(game, "turn");
    play(game, "turn");
    const char *told = play(game, "turn dice=2,1,1,%d", _i);
    ck_assert_int_eq(strstr(told, "sees a flank march") != NULL, _i == 5);
}

/* The players move the officers, so the reference page is all that there is of this rule. */
TEST(officers_move_twenty_inches)
{
    Doc *doc = doc_new(arena);
    Buffer page = {.arena = arena};
    ASSERT_OK(reference_describe(doc, fixture_tabletop(), roll_set("chapultepec"), &error));
    render_html(&page, doc);
    ASSERT_CONTAINS(buffer_text(&page), "officers 20");
}
