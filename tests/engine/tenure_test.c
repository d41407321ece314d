#include "engine/phases.h"

#include "support/front.h"

/* A conquest scores half its value, and needs 100 men a point and 300 at the least. */
static Turn *holding_front(void)
{
    Turn *turn = front_new(PRESET_PRINTED);
    WarRules *rules = front_rules(turn);
    rules->holding_percent = 50;
    rules->garrison_men = 100;
    rules->least_garrison = 300;
    return turn;
}

static Unit *hold(Turn *turn, Side side, const char *key, int value, int men)
{
    front_place(turn, key)->side = side;
    front_place(turn, key)->value = value;
    return front_garrison(turn, side, key, men);
}

/* What the total gains as the season that ends with this month is scored. */
static int score(Turn *turn, Date date)
{
    const int before = world_score(turn->world)->points;
    world_war(turn->world)->date = date;
    tenure_score_season(turn);
    return world_score(turn->world)->points - before;
}

static int times_told(const Turn *turn, EventKind kind)
{
    int times = 0;
    FOR_EACH (const Event, event, turn->world->events)
        times += event->kind == kind;
    return times;
}

TEST(each_side_scores_its_conquests_in_one_public_entry_that_names_none)
{
    Turn *turn = holding_front();
    hold(turn, SIDE_US, "erie", 3, 300);
    hold(turn, SIDE_US, "ancaster", 5, 500);
    front_garrison(turn, SIDE_BRITISH, "york", 900);
    front_play(turn, 2);
    ck_assert_int_eq(world_score(turn->world)->points, 65);
    front_play(turn, 1);
    ck_assert_int_eq(world_score(turn->world)->points, 65 - (3 + 5) / 2);
    ck_assert_int_eq(turn->world->victory_ledger.count, 1);
    ck_assert_int_eq(turn->world->victory_ledger.at[0]->audience, AUDIENCE_ALL);
    ck_assert_str_eq(turn->world->victory_ledger.at[0]->reason,
                     "Conquests held by US troops in Summer 1812");
    ASSERT_CONTAINS(front_news(turn), "US conquests score 4 points for Summer 1812.");
}

TEST(with_the_rule_off_nothing_is_scored_or_kept)
{
    Turn *turn = holding_front();
    front_rules(turn)->holding_percent = 0;
    hold(turn, SIDE_BRITISH, "buffalo", 6, 100);
    ck_assert_int_eq(score(turn, DATE(1812, 9)), 0);
    ck_assert_int_eq(turn->world->tallies.count + turn->world->events.count, 0);
}

TEST(a_conquest_scores_for_the_months_after_that_of_its_capture)
{
    const int points[] = {6, 4, 2, 0}; /* taken in June, July, August and September */
    for (int i = 0; i < COUNT_OF(points); i++) {
        Turn *turn = holding_front();
        hold(turn, SIDE_BRITISH, "buffalo", 12, 1000);
        front_garrison(turn, SIDE_BRITISH, "buffalo", 200);
        front_place(turn, "buffalo")->taken = DATE(1812, 6 + i);
        ck_assert_int_eq(score(turn, DATE(1812, 9)), points[i]);
    }
}

TEST(a_season_that_the_end_of_the_war_cuts_short_scores_for_its_months)
{
    Turn *turn = holding_front();
    hold(turn, SIDE_BRITISH, "buffalo", 6, 600);
    War *war = world_war(turn->world);
    war->end = DATE(1812, 10);
    front_play(turn, 4);
    ck_assert_int_eq(war->state, WAR_OVER);
    ck_assert_int_eq(war->victory, 65 + 3 + 1);
}

TEST(fractions_are_carried_forward)
{
    Turn *turn = holding_front();
    hold(turn, SIDE_BRITISH, "buffalo", 1, 300);
    ck_assert_int_eq(score(turn, DATE(1812, 9)), 0);
    ck_assert_int_eq(times_told(turn, EVENT_SEASON_SCORED), 0);
    ck_assert_int_eq(score(turn, DATE(1812, 12)), 1);
    ck_assert_int_eq(score(turn, DATE(1813, 3)), 0);
}

TEST(the_garrison_goes_by_the_value_and_has_a_floor)
{
    const int cases[][3] = {{2, 299, 0}, {2, 300, 1}, {8, 799, 0}, {8, 800, 4}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Turn *turn = holding_front();
        hold(turn, SIDE_BRITISH, "buffalo", cases[i][0], cases[i][1]);
        ck_assert_int_eq(score(turn, DATE(1812, 9)), cases[i][2]);
    }
}

TEST(warriors_and_troops_at_sea_or_on_the_road_are_no_garrison)
{
    Turn *turn = holding_front();
    hold(turn, SIDE_BRITISH, "buffalo", 2, 100);
    Unit *unit = front_force(turn, "army", SIDE_BRITISH, "buffalo", 900);
    Force *force = EDIT(turn->world, unit->force);
    unit->kind = KIND_WARRIORS;
    ck_assert_int_eq(score(turn, DATE(1812, 9)), 0);
    unit->kind = KIND_REGULAR;
    force->bound = front_place(turn, "york");
    ck_assert_int_eq(score(turn, DATE(1812, 12)), 0);
    force->bound = NULL;
    force->link = turn->world->links.at[1];
    ck_assert_int_eq(score(turn, DATE(1813, 3)), 1);
    front_rules(turn)->real_positions = true;
    ck_assert_int_eq(score(turn, DATE(1813, 6)), 0);
}

TEST(a_besieged_conquest_scores_nothing)
{
    Turn *turn = holding_front();
    hold(turn, SIDE_US, "erie", 2, 300);
    Siege *siege = world_add(turn->world, RECORD_SIEGE, "erie");
    siege->place = front_place(turn, "erie");
    siege->besieger = SIDE_BRITISH;
    ck_assert_int_eq(score(turn, DATE(1812, 9)), 0);
    ASSERT_CONTAINS(front_news(turn), "A conquest scores nothing: Erie is besieged.");
}

TEST(a_fault_is_told_when_it_changes_and_again_after_a_recapture)
{
    Turn *turn = holding_front();
    Unit *garrison = hold(turn, SIDE_BRITISH, "utica", 2, 250);
    score(turn, DATE(1812, 9));
    score(turn, DATE(1812, 12));
    ck_assert_int_eq(times_told(turn, EVENT_CONQUEST_UNHELD), 1);
    ASSERT_CONTAINS(front_news(turn), "Utica has 250 soldiers of 300.");

    garrison->men = 300; /* but Buffalo, on its only road, is still American */
    ck_assert_int_eq(score(turn, DATE(1813, 3)), 0);
    score(turn, DATE(1813, 6));
    ck_assert_int_eq(times_told(turn, EVENT_CONQUEST_UNHELD), 2);
    ASSERT_CONTAINS(front_news(turn), "Utica is cut off from supply.");

    front_place(turn, "utica")->taken = DATE(1813, 7);
    score(turn, DATE(1813, 9));
    ck_assert_int_eq(times_told(turn, EVENT_CONQUEST_UNHELD), 3);
}
