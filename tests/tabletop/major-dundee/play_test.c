#include "tabletop/major-dundee/play.h"

#include <math.h>

#include "support/playing.h"
#include "tabletop/play/ground.h"

/* The leaders ride with A1 and B1. The US is fearless and hits on 4; Britain tests and hits on 5.
 */
static Game *begin(const char *options)
{
    Game *game = playing_game("major-dundee",
                              playing_roster("us,Staff,regular,10,cavalry,,veteran,high,,Dundee\n"
                                             "us,Troopers,volunteer,120,cavalry,,veteran,high\n"
                                             "us,Foot,regular,40,,,veteran,high\n"
                                             "us,Gun,regular,40,artillery,2,veteran,high\n"
                                             "british,Staff,regular,10,cavalry,,green,poor\n"
                                             "british,Lancers,regular,120,cavalry,,green,poor\n"
                                             "british,Foot,regular,240,,,green,poor\n"),
                              options);
    play(game, "turn");
    return game;
}

TEST(the_fearless_assault_freely_and_others_test)
{
    Game *game = begin("kind:lancers");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "assault A2 B2"), "it assaults"), 1);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "assault B3 A3"), "it assaults"), 2.0 / 6);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "assault B2 A3"), "it assaults"), 3.0 / 6);
    game = begin("leadership");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "assault B3 A3"), "it assaults"), 3.0 / 6);
    band_of(game, playing_body(game, "B3"))->wounds[HERO_CHARACTER] = 0;
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "assault B3 A3"), "it assaults"), 2.0 / 6);
    play(game, "assault B3 A3 dice=4");
    ASSERT_CONTAINS(play_refused(game, "move B3"), "whole move");
}

TEST(foot_catch_horse_only_if_it_is_slow_or_engaged)
{
    Game *game = begin("");
    ASSERT_CONTAINS(play_refused(game, "assault A3 B2 with=galloping"), "cannot catch");
    play(game, "assault A2 B2");
    play(game, "assault A3 B2 with=galloping");
}

static const struct {
    const char *option;
    int shots;
    double hit;
} side_arms[] = {{"", 1, 1.0 / 6}, {"revolvers", 3, 1.0 / 6}, {"shotguns", 2, 2.0 / 6}};

TEST_EACH(side_arms_have_the_articles_shots_and_the_character_adds_one, 0, COUNT_OF(side_arms))
{
    Game *game = begin(side_arms[_i].option);
    ASSERT_CONTAINS(play_refused(game, "pistols A2 B3"), "just before contact");
    play(game, "assault A2 B3");
    const double miss = 1 - side_arms[_i].hit;
    ASSERT_CHANCE(chance_of_loss(play_chances(game, "pistols A2 B3"), SIDE_BRITISH, 0),
                  pow(miss, 11 * side_arms[_i].shots) * pow(miss - 1.0 / 6, side_arms[_i].shots));
}

TEST(lances_and_the_charge_each_add_one_at_impact_only)
{
    Game *game = begin("lances:british");
    play(game, "assault B2 A2 dice=6");
    ASSERT_CONTAINS(play_refused(game, "pistols B2 A2"), "no pistols");
    ASSERT_CONTAINS(play(game, "melee B2 A2 with=files=2 dice=1,1,1,1,1,1"),
                    "1d6 for the melee, needing 3 to 6: 1. 2d6 for the character, needing 2 to 6");
    play(game, "turn");
    ASSERT_CONTAINS(play(game, "melee A2 B2 with=files=2 dice=1,1,1,1,1,1"),
                    "Lancers (B2) strikes. 1d6 for the melee, needing 5 to 6");
}

TEST(a_river_takes_away_the_charge)
{
    Game *game = begin("");
    play(game, "assault A2 B2");
    ASSERT_CONTAINS(play(game, "melee A2 B2 with=rough"), "11d6 for the melee, needing 4 to 6");
}

TEST(those_killed_first_do_not_strike_back_unless_they_counter_charge)
{
    Game *game = begin("");
    play(game, "assault A2 B2");
    ASSERT_CONTAINS(play(game, "melee A2 B2 with=files=4 dice=6,6,1,1,1,1,1,1"),
                    "1d6 for the melee, needing 5");
    game = begin("counter-charge");
    play(game, "assault A2 B2");
    ASSERT_CONTAINS(play(game, "melee A2 B2 with=files=4 dice=6,6,1,1,1,1,1,1,1,1"),
                    "3d6 for the melee, needing 4");
}

/* Two characters, with two attacks each: the US one hits on 3, and then the British on 4. */
TEST(melee_odds_agree_with_throwing_every_die)
{
    int leads[3] = {0};
    for (int way = 0; way < 6 * 6 * 6 * 6; way++) {
        const int ours = (way % 6 >= 2) + (way / 6 % 6 >= 2);
        const int theirs = (way / 36 % 6 >= 3) + (way / 216 >= 3);
        leads[(ours > theirs) + (ours >= theirs)]++;
    }
    Game *game = begin("");
    play(game, "assault A3 B3");
    const Chances chances = play_chances(game, "melee A3 B3 with=files=1");
    ASSERT_CHANCE(chance_of_gist(chances, "it loses the round"), leads[0] / 1296.0);
    ASSERT_CHANCE(chance_of_gist(chances, "it wins the round"), leads[2] / 1296.0);
}

TEST(a_wounded_character_loses_an_attack_and_beaten_foot_are_pushed_back)
{
    Game *game = begin("");
    play(game, "assault A3 B3");
    const char *told = play(game, "melee A3 B3 with=files=1,duel dice=3,3,5,4,1");
    ASSERT_CONTAINS(told, "is wounded");
    ASSERT_CONTAINS(told, "1d6 for the character, needing 4");
    ASSERT_CONTAINS(told, "pushed back 20 centimetres");
    ck_assert_ptr_null(band_foe(game, playing_body(game, "A3")));
}

TEST(a_leader_has_three_attacks_at_plus_two_and_three_wounds)
{
    Game *game = begin("");
    ASSERT_CONTAINS(play(game, "fire B3 A1 range=60"), "24d6");
    game = begin("");
    play(game, "assault A1 B3");
    ASSERT_CONTAINS(play(game, "melee A1 B3 with=rough dice=1,1,1,1,1,1,1"),
                    "3d6 for the leader, needing 2");
    ASSERT_CONTAINS(play(game, "fire A4 B1 range=150 dice=6,1,5,1,1,1,1"), "officers is killed");
    ck_assert_int_eq(playing_body(game, "B1")->state, BODY_DESTROYED);
}

TEST(one_in_five_holds_the_horses_unless_they_are_abandoned)
{
    Game *game = begin("");
    ASSERT_CONTAINS(play_refused(game, "dismount B2"), "only from the saddle");
    ASSERT_CONTAINS(play_refused(game, "fire A2 B3 range=10"), "must dismount");
    play(game, "dismount A2");
    ASSERT_CHANCE(chance_of_loss(play_chances(game, "fire A2 B3 range=30"), SIDE_BRITISH, 0),
                  pow(4.0 / 6, 9));
    ASSERT_CHANCE(
        chance_of_loss(play_chances(game, "fire A2 B3 range=31 with=enemy-cover"), SIDE_BRITISH, 0),
        pow(1 - 1.0 / 6 * 4 / 6, 9));
    play(game, "dismount A2 with=abandon");
    ASSERT_CONTAINS(play(game, "fire A2 B3 range=60"), "12d6");
    play(game, "turn");
    ASSERT_CONTAINS(play_refused(game, "mount A2"), "no horses");
    ASSERT_CONTAINS(play(game, "move A2 with=rough"), "22.5 centimetres");
}

TEST(a_band_tests_at_half_strength)
{
    Game *game = begin("");
    play(game, "fire A4 B2 range=100 dice=5");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "fire A3 B2 range=60"), "the target routs"),
                  (1 - pow(5.0 / 6, 4)) * 4 / 6);
}

TEST(a_band_that_breaks_through_may_escape_and_win)
{
    ASSERT_CONTAINS(play_refused(begin(""), "escape A2"), "no river");
    Game *game = begin("river");
    play(game, "assault A2 B2");
    ASSERT_CONTAINS(play_refused(game, "escape A2"), "break through");
    play(game, "melee A2 B2 with=files=1 dice=6,1,1,1");
    play(game, "escape A2");
    ck_assert_int_eq(game_judge(game), WINNER_US);
}

TEST(eager_horse_must_roll_to_assault)
{
    Game *game = begin("eager:lancers");
    ASSERT_CONTAINS(play_refused(game, "move B2"), "must roll to assault");
    ASSERT_CONTAINS(dundee_book.owed(game, playing_body(game, "B2")).text, "assault");
    play(game, "move B2 with=clear");
    ck_assert_ptr_null(dundee_book.owed(game, playing_body(game, "B2")).text);
}

TEST(a_side_has_two_leaders_at_most)
{
    const Game *game = playing_game(
        "major-dundee",
        playing_roster("us,A,regular,50,,,,,,Dundee\nus,B,regular,50,,,,,,Tyreen\nus,C,regular,50,,"
                       ",,,,Graham\nbritish,D,regular,50\nbritish,E,regular,50\n"),
        "");
    static const int wounds[] = {3, 3, 0, 3, 0};
    FOR_ITEMS (const Body, body, game->bodies)
        ck_assert_int_eq(band_of(game, body)->wounds[HERO_LEADER], wounds[body->index]);
}

TEST(horse_keep_out_of_thick_country)
{
    ASSERT_CONTAINS(play_refused(begin(""), "assault A2 B3 with=thick"), "thick country");
    ASSERT_CONTAINS(play_refused(begin(""), "move A2 with=thick"), "thick country");
    Roster *roster =
        playing_roster("us,Horse,regular,120,cavalry,,veteran,high\nbritish,Foot,regular,60\n");
    roster->terrain = TERRAIN_WOODS;
    Game *game = playing_game("major-dundee", roster, "");
    Scenes scenes = {0};
    ground_fight(game, &scenes);
    ck_assert_int_gt(scenes.count, 2);
    FOR_ITEMS (const Bodies, scene, scenes)
        ck_assert_int_eq(ground_terrain(game, scene->at), TERRAIN_OPEN);
}
