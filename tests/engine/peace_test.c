#include "rules/victory.h"

#include "engine/phases.h"
#include "support/front.h"

/* The marks are 55, 77 and 100 for Britain, and 45, 23 and 0 for the US. */
static Turn *front_at(Date date, int total)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_rules(turn)->british_verdict = 55;
    front_rules(turn)->us_verdict = 45;
    world_war(turn->world)->date = date;
    world_score(turn->world)->points = total;
    return turn;
}

TEST(no_total_ends_the_war_before_its_year)
{
    Turn *turn = front_at(DATE(1812, 7), 300);
    front_rules(turn)->triumph_from = 1814;
    front_play(turn, 30);
    ck_assert_int_eq(world_war(turn->world)->verdict, WINNER_BRITISH);
    ck_assert_int_eq(turn_date(turn), DATE(1814, 3));
}

TEST(a_short_campaign_still_ends_before_that_year)
{
    Turn *turn = front_at(DATE(1813, 12), 45);
    front_rules(turn)->triumph_from = 1814;
    front_rules(turn)->lead_fade_percent = 50;
    world_war(turn->world)->end = DATE(1813, 12);
    front_play(turn, 1);
    ck_assert_int_eq(world_war(turn->world)->verdict, WINNER_US);
    ck_assert_int_eq(world_war(turn->world)->victory, 45);
}

TEST(a_lead_fades_alike_for_both_sides_as_a_year_closes)
{
    const int totals[][2] = {{90, 80}, {10, 20}, {57, 56}, {43, 44}, {53, 53}, {150, 125}};
    for (int i = 0; i < COUNT_OF(totals); i++) {
        Turn *turn = front_at(DATE(1812, 9), totals[i][0]);
        front_rules(turn)->lead_fade_percent = 25;
        front_rules(turn)->triumph_from = 1814;
        front_play(turn, 3);
        ck_assert_int_eq(world_score(turn->world)->points, totals[i][0]);
        front_play(turn, 1);
        ck_assert_int_eq(world_war(turn->world)->victory, totals[i][1]);
        FOR_EACH (const VictoryEntry, entry, turn->world->victory_ledger)
            ck_assert_int_eq(entry->audience, AUDIENCE_ALL);
    }
}

TEST(the_total_may_be_published_each_season_and_is_news_if_it_has_moved)
{
    Turn *turn = front_at(DATE(1813, 1), 52);
    front_rules(turn)->publish_each_season = true;
    front_play(turn, 2);
    ck_assert_int_eq(world_war(turn->world)->victory, 65);
    front_play(turn, 4);
    ck_assert_int_eq(world_war(turn->world)->victory, 52);
    ck_assert_int_eq(world_war(turn->world)->published, DATE(1813, 6));
    ASSERT_CONTAINS(front_news(turn), "Winter 1813 closes with the victory total at 52.");
    ASSERT_LACKS(front_news(turn), "Spring 1813 closes");
}

TEST(the_terms_harden_at_each_mark)
{
    const WarRules *rules = front_rules(front_at(DATE(1812, 7), 50));
    const struct {
        int total;
        PeaceTerms terms;
    } cases[] = {
        {0, {SIDE_US, TERMS_DICTATED}},
        {1, {SIDE_US, TERMS_HARD}},
        {23, {SIDE_US, TERMS_HARD}},
        {24, {SIDE_US, TERMS_FAVOURABLE}},
        {45, {SIDE_US, TERMS_FAVOURABLE}},
        {46, {SIDE_NONE, TERMS_STATUS_QUO}},
        {54, {SIDE_NONE, TERMS_STATUS_QUO}},
        {55, {SIDE_BRITISH, TERMS_FAVOURABLE}},
        {76, {SIDE_BRITISH, TERMS_FAVOURABLE}},
        {77, {SIDE_BRITISH, TERMS_HARD}},
        {99, {SIDE_BRITISH, TERMS_HARD}},
        {100, {SIDE_BRITISH, TERMS_DICTATED}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_int_eq(victory_terms(rules, cases[i].total).victor, cases[i].terms.victor);
        ck_assert_int_eq(victory_terms(rules, cases[i].total).grade, cases[i].terms.grade);
    }
}

TEST(battles_score_more_for_the_side_that_the_published_total_is_against)
{
    Turn *turn = front_at(DATE(1812, 7), 10);
    front_rules(turn)->underdog_percent = 150;
    War *war = world_war(turn->world);
    const int cases[][3] = {{55, 5, 3}, {54, 3, 3}, {46, 3, 3}, {45, 3, 5}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        war->victory = cases[i][0];
        FOR_SIDES (side)
            ck_assert_int_eq(victory_battle_points(front_rules(turn), war, side, 3),
                             cases[i][1 + side]);
    }
}

TEST(a_secret_die_at_or_under_the_chance_makes_peace)
{
    Turn *turn = front_at(DATE(1815, 1), 80);
    front_rules(turn)->dated_events = true;
    fixture_dice(turn, "peace-war-1815-01", "11");
    verdict_reckon(turn);
    ck_assert_int_eq(world_war(turn->world)->verdict, WINNER_NONE);
    ck_assert_int_eq(fixture_roll(turn, "peace-war-1815-01")->audience, AUDIENCE_UMPIRE);

    world_war(turn->world)->date++;
    fixture_dice(turn, "peace-war-1815-02", "10");
    verdict_reckon(turn);
    ck_assert_int_eq(world_war(turn->world)->verdict, WINNER_BRITISH);
    ASSERT_CONTAINS(front_news(turn), "The envoys sign a treaty of peace.");
    ASSERT_CONTAINS(front_news(turn), "Britain has won. It brings a hard peace");
}

TEST_EACH(a_full_war_that_nobody_fights_ends_from_december_1814_to_december_1815, 0, 4)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, text_number(arena, _i));
    front_rules(turn)->dated_events = true;
    turn->world->quiet = true;
    sequence_play_until(turn, DATE(1817, 1));
    ck_assert_int_eq(world_war(turn->world)->state, WAR_OVER);
    ck_assert_int_ge(turn_date(turn), DATE(1814, 12));
    ck_assert_int_le(turn_date(turn), DATE(1815, 12));
}
