#include "tabletop/pearsons-pass/play.h"

#include "support/playing.h"

/* A1, B1 and B2 are three regiments each, at Level 40; A2 is horse, and A3 a battery. */
static Game *begin(const char *options)
{
    Buffer rows = {.arena = arena};
    for (int i = 0; i < 9; i++)
        buffer_format(&rows, "%s,R%d,regular,750,,,veteran,,First,%s\n", i < 3 ? "us" : "british",
                      i, i < 3 ? "Lyon,3" : "Price,2");
    buffer_add(&rows,
               "us,Horse,regular,750,cavalry,,,,First\nus,Guns,regular,80,artillery,4,,,Second\n"
               "british,Sleepers,militia,750,,,,,Second\n");
    Game *game = playing_game("pearsons-pass", playing_roster(buffer_text(&rows)), options);
    ck_assert(game_next_turn(game));
    return game;
}

static const char *turn_up(Game *game, ActionCard card, const char *dice)
{
    PearsonState *state = game->state;
    memset(state->deck, 0, sizeof state->deck);
    state->deck[card] = 1;
    return play(game, "card dice=%s", dice);
}

TEST(a_bound_is_the_articles_ten_cards)
{
    static const int printed[CARD_COUNT] = {1, 1, 1, 1, 2, 2, 1, 1};
    Game *game = begin("");
    int drawn[CARD_COUNT] = {0};
    for (int i = 0; i < 10; i++) {
        play(game, "card");
        drawn[((const PearsonState *)game->state)->card]++;
    }
    ck_assert_mem_eq(drawn, printed, sizeof drawn);
    ck_assert_int_eq(game->turn, 1);
    play(game, "card");
    ck_assert_int_eq(game->turn, 2);
}

TEST(a_stand_acts_only_as_the_card_allows)
{
    Game *game = begin("");
    turn_up(game, CARD_ATTACKER_MOVES, "");
    ASSERT_CONTAINS(play(game, "move A1"), "4 inches");
    ASSERT_CONTAINS(play(game, "move A2"), "8 inches");
    ASSERT_CONTAINS(play_refused(game, "move A1"), "already moved");
    ASSERT_CONTAINS(play_refused(game, "move B1"), "may not move");
    ASSERT_CONTAINS(play_refused(game, "fire A3 B1 range=1"), "may not fire");
    ASSERT_CONTAINS(play_refused(game, "march A3 range=9"), "may not make a strategic move");
}

/* "A 40 point Commander increases his basic chance to 60 + 40, or 100%, less the distance." */
TEST(a_strategic_move_has_sixty_plus_e_less_the_distance)
{
    Game *game = begin("flank-march");
    turn_up(game, CARD_ATTACKER_MARCHES, "");
    ASSERT_CONTAINS(play_refused(game, "march A1 range=25"), "in column");
    play(game, "form A1 with=column");
    turn_up(game, CARD_ATTACKER_MARCHES, "");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "march A1 range=25"), "the march succeeds"),
                  0.75);
    ASSERT_CONTAINS(play_refused(game, "move A1"), "must form line");
    ck_assert_int_eq(playing_body(game, "A3")->state, BODY_AWAY);
    play(game, "march A3 range=50 dice=50");
    ck_assert_int_eq(playing_body(game, "A3")->state, BODY_READY);
}

TEST(the_chance_of_waking_mounts_by_fifteen)
{
    Game *game = begin("asleep");
    ASSERT_LACKS(turn_up(game, CARD_ATTACKER_MOVES, ""), "sleep");
    ASSERT_CONTAINS(turn_up(game, CARD_DEFENDER_MOVES, "16"), "sleeps on");
    ASSERT_CONTAINS(play_refused(game, "form B3 with=line"), "not yet under arms");
    ASSERT_CONTAINS(turn_up(game, CARD_DEFENDER_MARCHES, "31"), "sleeps on");
    ASSERT_CONTAINS(turn_up(game, CARD_DEFENDER_MOVES, "45"), "wakes");
}

TEST(fire_is_ten_percent_a_regiment_and_half_against_cover)
{
    Game *game = begin("");
    turn_up(game, CARD_BOTH_FIRE, "");
    ASSERT_CHANCE(chance_of_loss(play_chances(game, "fire A1 B1 range=2"), SIDE_BRITISH, 1), 0.3);
    ASSERT_CHANCE(
        chance_of_loss(play_chances(game, "fire B1 A1 range=2 with=enemy-cover"), SIDE_US, 1),
        0.15);
    ASSERT_CHANCE(chance_of_loss(play_chances(game, "fire A3 B1 range=8"), SIDE_BRITISH, 1), 0.1);
    ASSERT_CONTAINS(play_refused(game, "fire A1 B1 range=2.01"), "cannot reach");
}

TEST(a_grade_takes_the_officer_at_his_risk_or_a_sister_brigade)
{
    Game *game = begin("");
    turn_up(game, CARD_ATTACKER_FIRES, "");
    play(game, "fire A1 B1 range=1 dice=30");
    turn_up(game, CARD_MORALE, "");
    ASSERT_CONTAINS(play_refused(game, "morale B2"), "not been hit");
    ASSERT_CONTAINS(play_refused(game, "support B1 B3"), "own division");
    ASSERT_CONTAINS(play_refused(game, "support B1 B2 with=officer"), "not a situation");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "morale B1"), "it stands"), 0.4);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "support B1 B2"), "it stands"), 0.8);
    const Chances helped = play_chances(game, "morale B1 with=officer");
    ASSERT_CHANCE(chance_of_gist(helped, "it stands"), 0.7 * 0.7);
    ASSERT_CHANCE(chance_of_gist(helped, "it stands, but its officer is killed"), 0.7 * 0.3);
    ASSERT_CONTAINS(play(game, "morale B1 with=officer dice=71,30"), "is killed");
    ck_assert_int_eq(playing_body(game, "B1")->figures, 9 - 2);
}

/* Three regiments top a DV of 80 on 66 or more, and one of 100 on 86 or more. */
TEST(melee_points_and_dice_must_exceed_the_defensive_value)
{
    Game *game = begin("");
    turn_up(game, CARD_ATTACKER_MOVES, "");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "melee A1 B1"), "the attack wins"),
                  0.35 * 0.65);
    ASSERT_CHANCE(
        chance_of_gist(play_chances(game, "melee A1 B1 with=enemy-cover"), "the attack wins"),
        0.15 * 0.65);
    ASSERT_CHANCE(
        chance_of_gist(play_chances(game, "melee A1 B1 with=flank"), "the attack is beaten"),
        0.45 * 0.35);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "melee A2 B1"), "the attack wins"),
                  0.35 * 0.55);
}

/* A fire card comes before all three that resolve one time in four. The defender's two come first
 * one time in ten, and neither of them six. */
TEST(the_melee_deck_gives_shots_first_as_often_as_its_cards_say)
{
    Game *game = begin("");
    turn_up(game, CARD_ATTACKER_MOVES, "");
    const Chances chances = play_chances(game, "melee A1 B1");
    ASSERT_CHANCE(chance_of_loss(chances, SIDE_BRITISH, 3), 0.25 * 0.3 * (0.35 * 0.65));
    ASSERT_CHANCE(chance_of_loss(chances, SIDE_US, 0),
                  (0.6 + 0.3 * 0.7 + 0.1 * 0.49) * (0.35 * 0.65));
}

/* Six regiments have 30 points, and top 80 on 51 or more; three have 15, and need 66. */
TEST(stands_line_up_and_each_regiment_that_faces_the_enemy_counts)
{
    Game *game = begin("");
    turn_up(game, CARD_DEFENDER_MOVES, "");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "melee B1+B2 A1"), "the attack wins"),
                  0.5 * 0.65);
    ASSERT_CHANCE(
        chance_of_gist(play_chances(game, "melee B1+B2 A1 with=facing=4"), "the attack wins"),
        0.4 * 0.65);
    turn_up(game, CARD_ATTACKER_MOVES, "");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "melee A1 B1+B2"), "the attack wins"),
                  0.35 * 0.5);
}
