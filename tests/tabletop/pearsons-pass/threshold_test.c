/* The house numbers of Pearson's Pass, on each side of their thresholds. */
#include "support/playing.h"
#include "tabletop/pearsons-pass/play.h"

/* Stands of one regiment and eight boxes: foot (1), horse (2) and, for the US, a battery (3). */
static Game *begin(const char *options)
{
    Game *game = playing_game("pearsons-pass",
                              playing_roster("us,Foot,regular,2000,,,,,First\n"
                                             "us,Horse,regular,2000,cavalry,,,,First\n"
                                             "us,Guns,regular,80,artillery,4,,,Second\n"
                                             "british,Foot,regular,2000\n"
                                             "british,Horse,regular,2000,cavalry\n"),
                              options);
    ck_assert(game_next_turn(game));
    return game;
}

static void turn_up(Game *game, ActionCard card)
{
    PearsonState *state = game->state;
    memset(state->deck, 0, sizeof state->deck);
    state->deck[card] = 1;
    play(game, "card");
}

TEST(guns_reach_eight_inches)
{
    Game *game = begin("");
    turn_up(game, CARD_ATTACKER_FIRES);
    ASSERT_CONTAINS(play_refused(game, "fire A3 B1 range=8.1"), "cannot reach");
    ASSERT_CONTAINS(play(game, "fire A3 B1 range=8 dice=10"), "loses 1 box");
}

TEST(cover_halves_whatever_chance_a_club_sets)
{
    Game *game = begin("");
    ((PearsonCharts *)game->charts)->gun_chance = 100;
    turn_up(game, CARD_ATTACKER_FIRES);
    const Chances chances = play_chances(game, "fire A3 B1 range=8 with=enemy-cover");
    ASSERT_CHANCE(chance_of_loss(chances, SIDE_BRITISH, 1), 0.5);
}

TEST(a_column_neither_fires_nor_attacks_and_guns_never_attack)
{
    Game *game = begin("");
    turn_up(game, CARD_ATTACKER_MOVES);
    play(game, "form A1 with=column");
    turn_up(game, CARD_ATTACKER_MOVES);
    ASSERT_CONTAINS(play_refused(game, "melee A1 B1"), "cannot attack");
    ASSERT_CONTAINS(play_refused(game, "melee A3 B1"), "cannot attack");
    turn_up(game, CARD_ATTACKER_FIRES);
    ASSERT_CONTAINS(play_refused(game, "fire A1 B1 range=1"), "cannot fire in column");
}

/* With no cards to fire in the melee deck, the two dice decide it. A regiment adds 5 to each. */
static Game *begin_melee(void)
{
    Game *game = begin("");
    int *deck = ((PearsonCharts *)game->charts)->decks.melee;
    deck[MELEE_ATTACKER_FIRES] = deck[MELEE_DEFENDER_FIRES] = 0;
    turn_up(game, CARD_ATTACKER_MOVES);
    return game;
}

static void assert_beaten_on(Game *game, const char *tag, int least)
{
    ASSERT_CONTAINS(play(game, "melee A1 %s dice=%d,1", tag, least - 1), "(A1) loses 1 box");
    turn_up(game, CARD_ATTACKER_MOVES);
    ASSERT_CONTAINS(play(game, "melee A1 %s dice=%d,1", tag, least), "loses 2 boxes");
}

TEST(horse_have_a_dv_of_seventy)
{
    assert_beaten_on(begin_melee(), "B2", 66);
}

TEST(a_column_has_sixty)
{
    Game *game = begin_melee();
    brigade_of(game, playing_body(game, "B1"))->in_column = true;
    assert_beaten_on(game, "B1", 56);
}

TEST(a_tie_costs_a_box_each_and_the_attacker_four_inches)
{
    Game *game = begin_melee();
    play(game, "melee A1 B1 dice=1,1");
    ck_assert_int_eq(playing_body(game, "A1")->figures, 7);
    ck_assert_int_eq(playing_body(game, "B1")->figures, 7);
    ck_assert_int_eq(playing_body(game, "A1")->allowance, -40);
    ck_assert_int_eq(playing_body(game, "B1")->allowance, 0);
}

TEST(unattended_a_flank_march_has_fifty_inches_to_come)
{
    Game *game = begin("flank-march");
    game->book->deploy(game);
    ck_assert(game_next_turn(game));
    game->book->fight_turn(game);
    bool marched = false;
    FOR_ITEMS (const AccountLine, line, game->account->lines)
        marched |= text_starts_with(line->text, "A march of 50 inches by Guns");
    ck_assert(marched);
}

/* Green regiments are at 30, and Veterans at 40. */
TEST_EACH(a_stands_level_is_rounded_to_five, 249, 251)
{
    const char *rows = text_format(arena,
                                   "us,A,regular,%d,,,veteran\nus,B,regular,%d,,,green\n"
                                   "british,C,regular,500\n",
                                   _i, 1000 - _i);
    const Game *game = playing_game("pearsons-pass", playing_roster(rows), "");
    ck_assert_int_eq(pearson_rating(playing_body(game, "A1")->piece)->level, _i == 249 ? 30 : 35);
}
