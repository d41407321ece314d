#include "tabletop/san-jacinto/play.h"

#include "support/playing.h"
#include "tabletop/play/ground.h"

/* A1-A3 are pairs of Texan foot, A4 horse and A5 a gun. B1-B3 are alert, and B4-B5 in bivouac. */
static Game *set_out(const char *options)
{
    return playing_game(
        "san-jacinto",
        playing_roster("us,Regulars,regular,48,,,green,high\n"
                       "us,Horse,volunteer,16,cavalry,,green,high\n"
                       "us,Gun,regular,24,artillery,1,green,high\n"
                       "british,Matamoros,regular,120\nbritish,Aldama,regular,80\n"),
        options);
}

static Game *begin(const char *options)
{
    Game *game = set_out(options);
    play(game, "turn dice=4");
    return game;
}

TEST(the_sentries_have_an_even_chance_until_the_line_is_crossed)
{
    Game *game = set_out("");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "turn"), "the camp is alarmed"), 0.5);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "turn with=close"), "the camp is alarmed"), 1);
    ASSERT_CONTAINS(play(game, "turn dice=4"), "notice nothing");
    ASSERT_CONTAINS(play_refused(game, "fire B1 A1"), "no alarm");
    ASSERT_CONTAINS(play(game, "turn dice=3,2"), "alarm is sounded");
}

TEST_EACH(one_company_falls_in_on_one_or_two_and_else_two, 1, 7)
{
    Game *game = set_out("");
    play(game, "turn with=close dice=%d", _i);
    ck_assert_int_eq(playing_body(game, "B4")->state, BODY_READY);
    ck_assert_int_eq(playing_body(game, "B5")->state, _i <= 2 ? BODY_ASLEEP : BODY_READY);
}

TEST(a_third_of_the_time_they_charge_unordered_once_over_the_line)
{
    Game *game = begin("");
    ASSERT_CONTAINS(play_refused(game, "ardour"), "not yet crossed");
    ASSERT_CONTAINS(play(game, "move A1"), "4 inches");
    ASSERT_CONTAINS(play(game, "move A4"), "8 inches");
    ASSERT_CONTAINS(play_refused(game, "fire A1 B1"), "already moved");
    play(game, "turn dice=6");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "ardour"), "they charge without orders"),
                  1.0 / 3);
    ASSERT_CONTAINS(play(game, "ardour dice=2"), "alarm is sounded");
    ASSERT_CONTAINS(play(game, "move A1 with=breastworks dice=5"), "7 inches");
}

TEST(steady_regulars_wait_for_the_order)
{
    Game *game = begin("steady-regulars");
    play(game, "move A1");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "ardour"), "they keep their ranks"), 1);
}

TEST_EACH(the_charge_and_morale_charts_are_the_articles, 1, 7)
{
    static const int inches[] = {0, 6, 6, 7, 7, 8, 8};
    Game *game = begin("");
    play(game, "charge");
    play(game, "move A1 dice=%d", _i);
    ck_assert_int_eq(playing_body(game, "A1")->allowance, 10 * inches[_i]);

    play(game, "fire B1 A2 dice=6,1,1,1,1,%d", _i);
    ck_assert_int_eq(playing_body(game, "A2")->allowance, _i == 1 ? -60 : 0);
    play(game, "fire A3 B2 dice=6,1,%d", _i);
    ck_assert_int_eq(playing_body(game, "B2")->state, _i == 1 ? BODY_ROUTED : BODY_READY);
    ck_assert_int_eq(playing_body(game, "B2")->allowance, _i == 2 ? -60 : 0);
}

TEST(a_shot_hits_on_six_and_breastworks_halve_it)
{
    Game *game = begin("by-stand:us");
    ASSERT_CHANCE(chance_of_loss(play_chances(game, "fire A1 B1"), SIDE_BRITISH, 1), 1.0 / 6);
    ASSERT_CHANCE(
        chance_of_loss(play_chances(game, "fire A1 B1 with=breastworks"), SIDE_BRITISH, 1),
        1.0 / 12);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "fire A1 B1"), "the target routs"), 1.0 / 36);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "fire A1 B4"), "the target routs"), 1.0 / 6);
    play(game, "charge");
    ASSERT_CHANCE(chance_of_loss(play_chances(game, "fire B1 A1"), SIDE_US, 0), 3125.0 / 7776);
}

TEST(a_company_tests_only_once_a_turn)
{
    Game *game = begin("");
    play(game, "fire A1 B1 dice=6,1,3");
    play(game, "fire A2 B1 dice=6,1");
    play(game, "turn");
    ASSERT_CONTAINS(play(game, "fire A1 B1 dice=6,1,1"), "routs");
}

TEST(a_cannons_six_is_three_casualties_and_its_five_two)
{
    ASSERT_CONTAINS(play(begin(""), "fire A5 B1 with=breastworks dice=6,6"), "loses 3 figures");
    ASSERT_CONTAINS(play(begin(""), "fire A5 B1 dice=5,6"), "loses 2 figures");
    Game *game = begin("");
    body_lose(playing_body(game, "B1"), 4, NULL);
    play(game, "fire A5 B1+B2 dice=6,6");
    ck_assert_int_eq(playing_body(game, "B2")->figures, 3);
}

/* Five fight five, one Mexican laps round each flank, and the last two stand idle. */
TEST(the_articles_melee_of_five_against_nine)
{
    Game *game = begin("");
    body_lose(playing_body(game, "A3"), 1, NULL);
    body_lose(playing_body(game, "B2"), 1, NULL);
    play(game, "turn dice=6");
    const Chances chances = play_chances(game, "melee A1+A2+A3 B1+B2");
    ASSERT_CHANCE(chance_of_loss(chances, SIDE_US, 0), 128.0 / 2187);
    ASSERT_CHANCE(chance_of_loss(chances, SIDE_BRITISH, 0), 32.0 / 243);
    ASSERT_CHANCE(chance_of_loss(chances, SIDE_BRITISH, 2), 80.0 / 243);
    play(game, "melee A1+A2+A3 B1+B2 dice=1,3,4,5,6,2,6,6,6,6,6");
    ck_assert_int_eq(game_figures_gone(game, SIDE_US), 1 + 2);
    ck_assert_int_eq(game_figures_gone(game, SIDE_BRITISH), 1 + 2);
}

TEST(horse_have_double_odds_against_foot)
{
    Game *game = begin("");
    body_lose(playing_body(game, "B1"), 3, NULL);
    const Chances chances = play_chances(game, "melee A4 B1");
    ASSERT_CHANCE(chance_of_loss(chances, SIDE_US, 2), 1.0 / 36);
    ASSERT_CHANCE(chance_of_loss(chances, SIDE_BRITISH, 2), 4.0 / 36);
}

TEST(a_side_breaks_at_half_its_stands)
{
    Game *game = begin("");
    play(game, "fire A1 B4 dice=6,1");
    play(game, "fire A2 B5 dice=6,1");
    ck_assert_int_eq(game_judge(game), WINNER_NONE);
    play(game, "fire A3 B1 dice=6,1,1");
    ASSERT_CONTAINS(play(game, "turn"), "the US side has won");
    ASSERT_CONTAINS(play_refused(game, "move A1"), "over");
}

TEST(an_undecided_melee_goes_on_in_the_next_turn)
{
    Game *game = begin("");
    play(game, "melee A1 B1 dice=3,4,3,4");
    ASSERT_CONTAINS(play_refused(game, "melee B1 A1"), "next turn");
    ASSERT_CONTAINS(play_refused(game, "melee A2 B1"), "next turn");
    play(game, "turn");
    play(game, "melee A1 B1");
}

/* The sentries fail twice in one fight of four, and then the roll is due. */
TEST(unattended_horse_keep_with_the_foot_so_the_unordered_charge_is_rolled)
{
    int rolled = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Game *game = set_out("");
        game->luck.random = (Random){seed};
        ground_fight(game, &(Scenes){0});
        rolled += ((const SanJacintoState *)game->state)->ardour_turn > 0;
    }
    ck_assert_int_ge(rolled, 4);
}

TEST(a_company_moves_or_fires)
{
    Game *game = begin("");
    ASSERT_CONTAINS(play(game, "move A1"), "4 inches");
    ASSERT_CONTAINS(play(game, "move A2 with=breastworks"), "3 inches");
    ASSERT_CONTAINS(play(game, "move A4"), "8 inches");
    ASSERT_CONTAINS(play_refused(game, "fire A1 B1"), "already moved or fired");
}
