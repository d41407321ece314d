#include "rules/battle.h"

#include "support/playing.h"

enum { TRIALS = 2000 };

typedef struct {
    int wins[SIDE_COUNT];
    long long lost[SIDE_COUNT];
    long long taken[SIDE_COUNT];
} Sums;

static Sums fight_often(const Roster *roster)
{
    const QuickRules *rules = &fixture_rules(PRESET_CLUB)->quick;
    const Dice dice = dice_from_seed("quick");
    Sums sums = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        Random random = random_from(&dice, "trial", trial);
        const Outcome *outcome = quick_fight(arena, roster, rules, &random, NULL);
        FOR_SIDES (side) {
            sums.wins[side] += outcome->winner == (Winner)side;
            sums.lost[side] += outcome_lost(outcome, roster, side);
            sums.taken[side] += outcome_taken(outcome, roster, side);
        }
    }
    return sums;
}

#define EVEN "us,A,regular,2000\nbritish,B,regular,2000\n"

TEST(an_even_fight_costs_each_side_about_a_tenth)
{
    const Sums sums = fight_often(playing_roster(EVEN));
    FOR_SIDES (side) {
        ck_assert_double_eq_tol((double)sums.lost[side] / TRIALS, 200, 40);
        ck_assert_double_eq_tol((double)sums.wins[side] / TRIALS, 0.45, 0.05);
    }
}

TEST(two_to_one_usually_wins_but_upsets_happen)
{
    const Sums sums = fight_often(playing_roster(EVEN "us,C,regular,2000\n"));
    ck_assert_int_gt(sums.wins[SIDE_US], TRIALS * 7 / 10);
    ck_assert_int_gt(sums.wins[SIDE_BRITISH], TRIALS / 25);
}

TEST(splitting_a_force_changes_nothing_at_all)
{
    const char *enemy = "british,B,regular,1500,,,veteran\n";
    const Sums whole = fight_often(playing_roster(TEXT_JOIN(
        arena, "", enemy, "us,A,regular,2000,,,,,,Brown,3\nus,G,regular,80,artillery,4\n")));
    const Sums split = fight_often(playing_roster(TEXT_JOIN(
        arena, "", enemy,
        "us,A,regular,7,,,,,X,Brown,3\nus,C,regular,993,,,,,Y,Scott,3\nus,D,regular,1000,,,,,Z\n"
        "us,G,regular,59,artillery,3\nus,H,regular,21,artillery,1\n")));
    ck_assert_mem_eq(&whole, &split, sizeof whole);
}

static const struct {
    const char *defender;
    Terrain terrain;
    Works works;
} advantages[] = {{"british,B,regular,2000,,,veteran\n"},
                  {"british,B,regular,2000,,,,high\n"},
                  {"british,B,regular,2000,,,,,,Brock,3\n"},
                  {"british,B,regular,1800\nbritish,G,regular,200,artillery,12\n"},
                  {"british,B,warriors,2000\n", TERRAIN_WOODS},
                  {"british,B,regular,2000\n", TERRAIN_TOWN},
                  {"british,B,regular,2000\n", TERRAIN_OPEN, WORKS_FIELD},
                  {"british,B,regular,2000\n", TERRAIN_OPEN, WORKS_FORT}};

TEST_EACH(each_advantage_tells, 0, COUNT_OF(advantages))
{
    Roster *roster =
        playing_roster(TEXT_JOIN(arena, "", "us,A,regular,2000\n", advantages[_i].defender));
    roster->terrain = advantages[_i].terrain;
    roster->works = advantages[_i].works;
    const Sums sums = fight_often(roster);
    ck_assert_int_gt(sums.wins[SIDE_BRITISH], sums.wins[SIDE_US] * 5 / 4);
}

TEST(on_a_lake_guns_count_and_beaten_ships_are_taken)
{
    const Sums sums = fight_often(playing_roster(
        "us,Lawrence,ship,0,,40\nus,Niagara,ship,0,,40\nbritish,Detroit,ship,0,,40\n"));
    ck_assert_int_gt(sums.wins[SIDE_US], TRIALS * 8 / 10);
    ck_assert_int_gt(sums.wins[SIDE_BRITISH], 0);
    ck_assert_int_gt(sums.taken[SIDE_BRITISH], 10 * sums.taken[SIDE_US] / 2);
}

TEST(no_unit_loses_more_men_than_it_has)
{
    QuickRules rules = fixture_rules(PRESET_CLUB)->quick;
    rules.pursuit_percent = 100;
    rules.average_nerve = 50;
    Random random = {1812};
    for (int trial = 0; trial < 300; trial++) {
        Roster *roster = playing_roster("us,A,regular,1\nus,B,regular,1\nus,C,regular,1\nbritish,D,"
                                        "regular,1\nbritish,E,regular,1\n");
        FOR_SIDES (side) {
            FOR_ITEMS (RosterUnit, unit, roster->sides[side].units)
                unit->present = random_die(&random, trial % 2 == 0 ? 4 : MEN_MAX) - 1;
        }
        const Outcome *outcome = quick_fight(arena, roster, &rules, &random, NULL);
        ck_assert_int_ne(outcome->winner, WINNER_NONE);
        FOR_SIDES (side) {
            const UnitOutcome *befell = outcome->sides[side].units;
            FOR_ITEMS (const RosterUnit, unit, roster->sides[side].units) {
                ck_assert(befell->lost >= 0 && befell->prisoners >= 0);
                ck_assert_int_le(befell->lost + befell->prisoners, unit->present);
                befell++;
            }
        }
    }
}
