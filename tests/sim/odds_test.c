#include "sim/simulation.h"

#include "support/playing.h"
#include "tabletop/play/ground.h"

enum { TRIALS = 300 };

/* Every game, and then the quick model. */
#define WAYS_TO_FIGHT (playable_rule_sets.count + 1)

static const char *way_to_fight(int number)
{
    return number < playable_rule_sets.count ? playable_rule_sets.at[number]->key : "quick";
}

/* San Jacinto has a company for each 16 men, so its armies are kept small. */
static const char *army(const char *set, const char *side, int regiments, const char *quality)
{
    const int men = text_equal(set, "san-jacinto") ? 80 : 600;
    Buffer rows = {.arena = arena};
    for (int i = 0; i < regiments; i++)
        buffer_format(&rows, "%s,Foot %d,regular,%d,,,%s\n", side, i, men, quality);
    buffer_format(&rows, "%s,Horse,regular,%d,cavalry,,%s\n%s,Guns,regular,40,artillery,2,%s\n",
                  side, men / 2, quality, side, quality);
    return buffer_text(&rows);
}

static Odds fight(const char *set, const char *first, const char *second, Side attacker,
                  int threads)
{
    Roster *roster = playing_roster(TEXT_JOIN(arena, "", first, second));
    roster->attacker = attacker;
    const Match match = {roster,
                         &fixture_rules(PRESET_CLUB)->quick,
                         text_equal(set, "quick") ? NULL : playing_game(set, roster, ""),
                         dice_from_seed("odds"),
                         TRIALS,
                         threads};
    return odds_of(arena, &match);
}

TEST_EACH(swapping_the_sides_names_swaps_the_odds_on_any_number_of_threads, 0, WAYS_TO_FIGHT)
{
    const char *set = way_to_fight(_i);
    const Odds us =
        fight(set, army(set, "us", 4, "veteran,"), army(set, "british", 5, ","), SIDE_US, 1);
    const Odds british =
        fight(set, army(set, "british", 4, "veteran,"), army(set, "us", 5, ","), SIDE_BRITISH, 3);
    FOR_SIDES (side) {
        ck_assert_int_eq(us.wins[side], british.wins[side_enemy(side)]);
        ck_assert_int_eq(us.lost[side], british.lost[side_enemy(side)]);
    }
    ck_assert_int_eq(us.wins[SIDE_US] + us.wins[SIDE_BRITISH] + us.draws, TRIALS);
}

/* A surprise attack on equal numbers always succeeds, which would leave nothing to gain. */
TEST_EACH(more_and_better_troops_win_more_often, 0, WAYS_TO_FIGHT)
{
    const char *set = way_to_fight(_i);
    const char *enemy = army(set, "british", 4, ",");
    const int regiments = text_equal(set, "san-jacinto") ? 2 : 4;
    const int usual =
        fight(set, army(set, "us", regiments, "green,poor"), enemy, SIDE_US, 1).wins[SIDE_US];
    const Odds more = fight(set, army(set, "us", regiments + 2, "green,poor"), enemy, SIDE_US, 1);
    const Odds better = fight(set, army(set, "us", regiments, "elite,high"), enemy, SIDE_US, 1);
    ck_assert_int_gt(more.wins[SIDE_US], usual + TRIALS / 20);
    ck_assert_int_gt(better.wins[SIDE_US], usual + TRIALS / 20);
}

static Roster *random_roster(Random *random)
{
    Buffer rows = {.arena = arena};
    for (int i = 0, units = 1 + random_die(random, 9); i < units; i++) {
        const int kind = random_die(random, KIND_COUNT) - 1;
        const int men =
            random_die(random, 2) == 1 ? random_die(random, 9) : random_die(random, 900);
        const int arm = random_die(random, ARM_COUNT) - 1;
        const int quality = random_die(random, 9) - 1;
        buffer_format(&rows, "%s,U%d,%s,%d,%s,,%s,%s,F%d,L%d\n", side_key((Side)(i % 2)), i,
                      word_of(&kind_words, kind), men, word_of(&arm_words, arm),
                      word_of(&training_words, quality / 3), word_of(&morale_words, quality % 3),
                      i % 4, i % 3);
    }
    Roster *roster = playing_roster(buffer_text(&rows));
    roster->attacker = (Side)(random_die(random, SIDE_COUNT) - 1);
    roster->terrain = (Terrain)(random_die(random, TERRAIN_COUNT) - 1);
    roster->works = (Works)(random_die(random, WORKS_COUNT) - 1);
    roster->sides[SIDE_US].units.at->present *= random_die(random, 4) > 1;
    return roster;
}

/* Keeping an account must not change a die, or the odds would be those of some other fight. */
TEST_EACH(every_fight_ends_with_a_result_that_a_form_could_hold, 0, playable_rule_sets.count)
{
    static const char *const options[] = {"flank-march", "steady-regulars", "flank-march asleep",
                                          "river lances:us"};
    Random random = {1812};
    for (int trial = 0; trial < 40; trial++) {
        const Roster *roster = random_roster(&random);
        Game *game = playing_game(way_to_fight(_i), roster, trial % 2 == 0 ? options[_i] : "");
        game->luck.random = random;
        Game *silent = game_copy(arena, game);
        ground_fight(game, &(Scenes){0});
        ground_fight(silent, NULL);
        ck_assert_int_le(game->turn, game->limits->turns);
        ck_assert_uint_eq(game->luck.random.state, silent->luck.random.state);

        const Outcome *outcome = game_outcome(arena, game);
        ck_assert_int_ne(outcome->winner, WINNER_NONE);
        FOR_SIDES (side) {
            for (int i = 0; i < roster->sides[side].units.count; i++) {
                ck_assert_int_ge(outcome->sides[side].units[i].lost, 0);
                ck_assert_int_le(outcome->sides[side].units[i].lost,
                                 roster->sides[side].units.at[i].present);
            }
        }
    }
}

/* Identical battalions in the open fire together, so only the need to move is against an attack. */
TEST(an_even_attack_in_the_open_is_close_in_chapultepec)
{
    const char *us = "us,A,regular,1000,,,veteran\nus,B,regular,1000,,,veteran\n"
                     "us,C,regular,1000,,,veteran\n";
    const char *british = "british,D,regular,1000,,,veteran\nbritish,E,regular,1000,,,veteran\n"
                          "british,F,regular,1000,,,veteran\n";
    const Odds odds = fight("chapultepec", us, british, SIDE_US, 1);
    ck_assert_int_gt(odds.wins[SIDE_US], TRIALS / 3);
    ck_assert_int_gt(odds.wins[SIDE_BRITISH], TRIALS / 3);
}
