/* Each number of the quick model, against the arithmetic of docs/quick.md. */
#include <math.h>

#include "base/buffer.h"
#include "rules/battle.h"
#include "support/playing.h"

static const QuickRules *rules;
static Random random_dice = {1812};
static QuickAccount account;

static const Outcome *fight(const Roster *roster)
{
    if (rules == NULL)
        rules = &fixture_rules(PRESET_CLUB)->quick;
    return quick_fight(arena, roster, rules, &random_dice, &account);
}

/* The US attacks 1,000 men. */
static QuickSide weigh(const char *us, Terrain terrain, Works works)
{
    Roster *roster = playing_roster(TEXT_JOIN(arena, "\n", us, "british,Foe,regular,1000"));
    roster->terrain = terrain;
    roster->works = works;
    fight(roster);
    return account.sides[SIDE_US];
}

static const struct {
    const char *us;
    Terrain terrain;
    int worth;
} worths[] = {
    {"us,A,regular,1000,,,green", TERRAIN_WOODS, 1000},
    {"us,A,regular,1000,,,veteran", TERRAIN_OPEN, 1200},
    {"us,A,regular,1000,,,elite", TERRAIN_OPEN, 1400},
    {"us,A,warriors,1000,,,green", TERRAIN_WOODS, 1200},
    {"us,A,warriors,1000,,,green", TERRAIN_TOWN, 700},
    {"us,A,regular,1000,cavalry,,green", TERRAIN_OPEN, 1000},
    {"us,A,regular,1000,cavalry,,green", TERRAIN_WOODS, 600},
    {"us,A,regular,100,artillery,5,green", TERRAIN_OPEN, 100 + 200},
    {"us,A,regular,100,artillery,5,green", TERRAIN_TOWN, 100 + 120},
};

TEST_EACH(worth_goes_by_training_arm_and_ground, 0, COUNT_OF(worths))
{
    ck_assert_int_eq(weigh(worths[_i].us, worths[_i].terrain, WORKS_NONE).worth, worths[_i].worth);
}

/* 1,000 and 40% of 9,000 more. */
TEST(two_in_five_of_a_surplus_find_room)
{
    ck_assert_int_eq(weigh("us,A,regular,10000", TERRAIN_OPEN, WORKS_NONE).room_percent, 46);
    ck_assert_int_eq(account.sides[SIDE_BRITISH].room_percent, 100);
}

TEST(cover_stops_a_share_of_the_attackers_fire)
{
    const char *us = "us,A,regular,1000";
    ck_assert_int_eq(weigh(us, TERRAIN_WOODS, WORKS_NONE).cover_percent, 15);
    ck_assert_int_eq(weigh(us, TERRAIN_OPEN, WORKS_FIELD).cover_percent, 35);
    ck_assert_int_eq(weigh(us, TERRAIN_OPEN, WORKS_FORT).cover_percent, 50);
    ck_assert_int_eq(account.sides[SIDE_BRITISH].cover_percent, 0);
}

static const struct {
    const char *us;
    int thousandths;
} nerves[] = {
    {"us,A,regular,1000,,,,poor", 100},
    {"us,A,regular,1000,,,,average", 130},
    {"us,A,regular,1000,,,,high", 160},
    {"us,A,regular,1000,,,,high,,Scott,3", 192},
};

TEST_EACH(nerve_goes_by_morale_and_the_commander, 0, COUNT_OF(nerves))
{
    ck_assert_int_eq(weigh(nerves[_i].us, TERRAIN_OPEN, WORKS_NONE).nerve, nerves[_i].thousandths);
}

/* Each side has so many units like this row. */
static const Roster *even_sides(int units, const char *row)
{
    Buffer rows = {.arena = arena};
    for (int i = 0; i < SIDE_COUNT * units; i++)
        buffer_format(&rows, "%s,Unit %d,%s\n", side_key((Side)(i % SIDE_COUNT)), i, row);
    return playing_roster(buffer_text(&rows));
}

TEST(a_squadron_breaks_at_three_tenths)
{
    fight(even_sides(1, "ship,0,,40"));
    ck_assert_int_eq(account.sides[SIDE_US].nerve, 300);
}

/* Fails unless the number is `usual` times a throw of two dice over 7, to the nearest whole. */
static void assert_two_dice_of(int number, double usual)
{
    const double dice = round(7 * number / usual);
    ck_assert(dice >= 2 && dice <= 12);
    ck_assert_double_eq_tol(number, usual * dice / 7, 0.51);
}

TEST_EACH(a_thousand_men_hit_22_a_round_and_a_thousand_guns_40_as_fortune_allows, 0, 2)
{
    const Roster *roster = even_sides(50, _i == 0 ? "regular,400,,,green" : "ship,0,,100");
    const double usual = _i == 0 ? 20 * 22 : 5 * 40;
    int whole_rounds = 0;
    while (whole_rounds < 50) {
        fight(roster);
        if (account.rounds == 1)
            continue;
        const double fortune = 1 + 0.25 * (account.sides[SIDE_US].fortune_die - 3.5);
        assert_two_dice_of(account.sides[SIDE_BRITISH].lost[0], usual * fortune);
        whole_rounds++;
    }
}

TEST(night_falls_after_twelve_rounds)
{
    const Roster *roster = even_sides(1, "regular,1000,,,green,high");
    int most = 0;
    for (int i = 0; i < 100; i++) {
        fight(roster);
        most = max_int(most, account.rounds);
    }
    ck_assert_int_eq(most, 12);
}

/* Fights until somebody wins, and gives what befell the loser. */
static const SideOutcome *defeat(const Roster *roster, const SideOutcome **winner)
{
    const Outcome *outcome = fight(roster);
    while (outcome->winner == WINNER_DRAW)
        outcome = fight(roster);
    *winner = &outcome->sides[outcome->winner];
    return &outcome->sides[side_enemy((Side)outcome->winner)];
}

TEST(eight_in_a_hundred_of_the_losers_survivors_are_usually_taken_or_sixty_in_a_surrender)
{
    const Roster *roster = even_sides(1, "regular,20000");
    const SideOutcome *winner;
    int surrenders = 0;
    for (int i = 0; i < 60; i++) {
        const UnitOutcome *loser = defeat(roster, &winner)->units;
        const bool surrendered = account.sides[SIDE_BRITISH].surrendered;
        const int left = 20000 - loser->lost;
        if (loser->prisoners < min_int(left, 20000 - winner->units->lost))
            assert_two_dice_of(loser->prisoners, (surrendered ? 0.6 : 0.08) * left);
        surrenders += surrendered;
    }
    ck_assert_int_gt(surrenders, 0);
}

static const struct {
    Side loser; /* the US attacks */
    Works works;
    Surprise surprise;
    double share;
} surrenders[] = {{SIDE_BRITISH, WORKS_NONE, SURPRISE_NONE, 0.25},
                  {SIDE_BRITISH, WORKS_FORT, SURPRISE_NONE, 0.5},
                  {SIDE_BRITISH, WORKS_NONE, SURPRISE_ATTACKER, 0.5},
                  {SIDE_US, WORKS_FORT, SURPRISE_NONE, 0},
                  {SIDE_US, WORKS_NONE, SURPRISE_DEFENDER, 0.5}};

/* Of 4,000 defeats, a share is within 0.032 by four standard deviations. */
TEST_EACH(a_side_with_no_way_out_surrenders_twice_as_often, 0, COUNT_OF(surrenders))
{
    Roster *roster = playing_roster("us,A,regular,1000\nbritish,B,regular,1000");
    roster->works = surrenders[_i].works;
    roster->surprise = surrenders[_i].surprise;
    const Side loser = surrenders[_i].loser;
    int count = 0;
    for (int defeats = 0; defeats < 4000;) {
        defeats += fight(roster)->winner == (Winner)side_enemy(loser);
        count += account.sides[loser].surrendered;
    }
    ck_assert_double_eq_tol(count / 4000.0, surrenders[_i].share, 0.032);
}

TEST(the_side_that_is_caught_unready_loses_half_its_fire)
{
    Roster *roster = playing_roster("us,A,regular,1000\nbritish,B,regular,1000");
    for (Surprise by = SURPRISE_NONE; by <= SURPRISE_DEFENDER; by++) {
        roster->surprise = by;
        fight(roster);
        ck_assert_int_eq(account.sides[SIDE_US].shock_percent, by == SURPRISE_DEFENDER ? 50 : 0);
        ck_assert_int_eq(account.sides[SIDE_BRITISH].shock_percent,
                         by == SURPRISE_ATTACKER ? 50 : 0);
    }
}

TEST_EACH(only_a_failed_attack_on_works_doubles_its_loss, 0, 2)
{
    Roster *roster = playing_roster("us,A,regular,20000\nbritish,B,regular,20000");
    roster->works = _i == 0 ? WORKS_NONE : WORKS_FIELD;
    for (int i = 0; i < 40; i++) {
        const Outcome *outcome = fight(roster);
        const int in_the_fight = account.sides[SIDE_US].lost[account.rounds - 1];
        const int afterwards = outcome->sides[SIDE_US].units->lost - in_the_fight;
        if (_i == 1 && outcome->winner == WINNER_BRITISH)
            assert_two_dice_of(afterwards, in_the_fight);
        else
            ck_assert_int_eq(afterwards, 0);
    }
}

/* 46% of the 10,000 find room, and break at 13% of that. */
TEST(men_who_find_no_room_add_nothing_to_the_loss_that_a_side_can_bear)
{
    const QuickSide side = weigh("us,A,regular,10000", TERRAIN_OPEN, WORKS_NONE);
    ck_assert_double_eq_tol(side.limit, 4600 * 0.13 * side.nerve_dice / 7, 10);
}

/* Over 200,000 units, a share is within half a percent by four standard deviations. */
enum { UNITS = 100, DEFEATS = 2000 };
#define ASSERT_SHARE(part, whole, share)                                                           \
    ck_assert_double_eq_tol((double)(part) / (whole), share, 0.005)

TEST(three_in_five_poor_regiments_rout_and_a_fifth_of_those_lose_their_colours)
{
    const Roster *roster = even_sides(UNITS, "regular,100,,,,poor");
    int routs = 0;
    int colours = 0;
    for (int i = 0; i < DEFEATS; i++) {
        const SideOutcome *winner;
        const SideOutcome *loser = defeat(roster, &winner);
        for (int unit = 0; unit < UNITS; unit++) {
            routs += loser->units[unit].routed;
            colours += winner->units[unit].colours_taken;
        }
    }
    ASSERT_SHARE(routs, UNITS * DEFEATS, 0.6);
    ASSERT_SHARE(colours, routs, 0.2);
}

TEST(half_of_a_beaten_squadron_that_still_floats_is_taken)
{
    const Roster *roster = even_sides(UNITS, "ship,0,,10");
    int taken = 0;
    int afloat = 0;
    for (int i = 0; i < DEFEATS; i++) {
        const SideOutcome *winner;
        const SideOutcome *loser = defeat(roster, &winner);
        for (int ship = 0; ship < UNITS; ship++) {
            taken += loser->ships[ship] == FATE_TAKEN;
            afloat += loser->ships[ship] != FATE_SUNK;
        }
    }
    ASSERT_SHARE(taken, afloat, 0.5);
}
