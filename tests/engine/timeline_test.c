#include "rules/timeline.h"

#include "engine/phases.h"
#include "rules/supply.h"
#include "support/front.h"

#define HEADER "date,name,news,us_income,british_income,us_recruits,british_recruits,peace\n"

/* Out of order, as a club may leave it. Each side's usual income is 20. */
static Turn *eventful_front(void)
{
    Turn *turn = front_new(PRESET_PRINTED);
    Rules *rules = (Rules *)turn->rules;
    rules->war.dated_events = true;
    rules->settings.us_income_1813 = rules->settings.british_income_1813 = 20;
    timeline_read(fixture_sheet(HEADER "1815-06,Treaty,They sign.,,,,,100\n"
                                       "1813-07,Ruin,Banks fail.,33,,50,,\n"
                                       "1813-02,Blockade,Ports shut.,80,150,,125,\n"
                                       "1814-10,Talks,Envoys meet.,,,,,20\n"
                                       "1815-01,Quarrel,Envoys part.,,,,,0\n"),
                  &rules->events, &error);
    ck_assert_int_eq(error.count, 0);
    return turn;
}

TEST(an_event_changes_income_from_the_next_opening_of_a_season)
{
    Turn *turn = eventful_front();
    const int cases[][3] = {{1, 20, 20}, {3, 20, 20}, {4, 16, 30}, {7, 7, 30}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        FOR_SIDES (side)
            ck_assert_int_eq(income_of(turn->rules, side, DATE(1813, cases[i][0])),
                             cases[i][1 + side]);
    }
    front_rules(turn)->dated_events = false;
    ck_assert_int_eq(income_of(turn->rules, SIDE_US, DATE(1813, 7)), 20);
}

TEST(a_late_campaign_is_paid_what_it_was_promised_and_hears_no_old_news)
{
    Turn *turn = eventful_front();
    War *war = world_war(turn->world);
    war->start = war->date = DATE(1813, 7);
    const int before = world_nation(turn->world, SIDE_BRITISH)->supply;
    ck_assert_int_eq(income_due(turn->rules, war, SIDE_BRITISH), 30);
    front_play(turn, 3);
    ck_assert_int_eq(world_nation(turn->world, SIDE_BRITISH)->supply, before + 30);
    ASSERT_LACKS(front_news(turn), "Ports shut");
    ASSERT_CONTAINS(front_news(turn),
                    "Banks fail. US income is 33% of the usual and US recruiting is 50%.");
}

static Reinforcement *expect(Turn *turn, const char *key, Side side, int men)
{
    Reinforcement *coming = world_add(turn->world, RECORD_REINFORCEMENT, key);
    coming->side = side;
    coming->kind = KIND_REGULAR;
    coming->arm = ARM_INFANTRY;
    coming->men = men;
    return coming;
}

TEST(regular_foot_still_to_come_grow_and_shrink_with_recruiting)
{
    Turn *turn = eventful_front();
    const Reinforcement *small = expect(turn, "small", SIDE_BRITISH, 400);
    const Reinforcement *large = expect(turn, "large", SIDE_BRITISH, 900);
    const Reinforcement *american = expect(turn, "american", SIDE_US, 400);
    Reinforcement *guns = expect(turn, "guns", SIDE_BRITISH, 100);
    Reinforcement *volunteers = expect(turn, "volunteers", SIDE_US, 600);
    guns->arm = ARM_ARTILLERY;
    volunteers->kind = KIND_VOLUNTEER;
    for (War *war = world_war(turn->world); war->date < DATE(1814, 1); war->date++)
        timeline_play_month(turn);
    ck_assert_int_eq(small->men, 500);
    ck_assert_int_eq(large->men, 1000);
    ck_assert_int_eq(american->men, 200);
    ck_assert_int_eq(guns->men, 100);
    ck_assert_int_eq(volunteers->men, 600);
}

static void assert_ends(const Turn *turn, Date earliest, Date latest)
{
    ck_assert_int_eq(timeline_earliest_end(turn->rules, world_war(turn->world)), earliest);
    ck_assert_int_eq(timeline_latest_end(turn->rules, world_war(turn->world)), latest);
}

TEST(the_months_in_which_the_war_can_end_follow_the_talks)
{
    Turn *turn = eventful_front();
    War *war = world_war(turn->world);
    assert_ends(turn, DATE(1814, 10), DATE(1815, 6));
    war->date = DATE(1814, 11);
    assert_ends(turn, DATE(1814, 11), DATE(1815, 6));
    war->date = DATE(1815, 1);
    assert_ends(turn, DATE(1815, 6), DATE(1815, 6));
    front_rules(turn)->triumph_from = 1816;
    assert_ends(turn, DATE(1816, 1), DATE(1816, 1));
    ck_assert_int_eq(timeline_peace_chance(turn->rules, war, DATE(1815, 12)), 0);
    front_rules(turn)->dated_events = false;
    assert_ends(turn, DATE(1816, 12), DATE(1816, 12));
}

TEST(talks_never_cut_a_short_campaign_shorter)
{
    Turn *turn = eventful_front();
    War *war = world_war(turn->world);
    war->end = DATE(1815, 6);
    ck_assert_int_eq(timeline_peace_chance(turn->rules, war, DATE(1814, 10)), 20);
    war->end = DATE(1815, 5);
    ck_assert_int_eq(timeline_peace_chance(turn->rules, war, DATE(1814, 10)), 0);
    assert_ends(turn, DATE(1815, 5), DATE(1815, 5));
    war->start = war->date = DATE(1816, 1);
    war->end = DATE(1816, 6);
    assert_ends(turn, DATE(1816, 6), DATE(1816, 6));
}

TEST(a_fault_in_the_events_is_told_by_row_and_column)
{
    Timeline events = {0};
    timeline_read(fixture_sheet(HEADER "soon,A,News.,,,,,\n1814-01,B,News.,,,,,101\n"), &events,
                  &error);
    ASSERT_CONTAINS(error_text(&error), "row 2, column date");
    ASSERT_CONTAINS(error_text(&error), "row 3, column peace");
    timeline_read(fixture_sheet(HEADER "1814-01,A,News.,90\n1814-01,B,News.,80\n1814-01,B,More.\n"),
                  &events, &error);
    ASSERT_CONTAINS(error_text(&error),
                    "row 3, column us_income: A changes this in the same month");
    ASSERT_CONTAINS(error_text(&error), "row 4, column name: B stands twice");
}
