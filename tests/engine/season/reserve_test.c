/* Reserves: what the musters leave at home, calling it out, its turning out, and replacements. */
#include "rules/reserve.h"

#include "engine/army.h"
#include "engine/phases.h"
#include "engine/season/alarm.h"
#include "engine/season/home.h"
#include "intel/order_check.h"
#include "support/front.h"
#include "support/scenario.h"

static Turn *turn;
static Settings *settings;
static Region *new_york;

/* The frontier of support/front.h, its places 69 miles apart from south to north. */
static void begin(int militia, int volunteers)
{
    static const char *const keys[] = {"albany", "utica", "buffalo", "erie", "ancaster", "york"};
    turn = front_new(PRESET_CLUB);
    Rules *rules = arena_copy(arena, turn->rules, sizeof *rules);
    turn->rules = rules;
    settings = &rules->settings;
    settings->keep_reserves = true;
    settings->muster_near_enemy = false;
    settings->call_out_men = 500;
    settings->city_turn_out = 300;
    settings->town_turn_out = 150;
    settings->least_turn_out = 400;
    settings->danger_miles = 70;
    settings->refill_percent = settings->british_drafts = 0;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        front_place(turn, keys[i])->latitude = (40 + i) * 10000;
        front_place(turn, keys[i])->longitude = 0;
    }
    new_york = fixture_region(turn, "new-york");
    home_keep(turn->world, new_york, TROOPS_MILITIA, militia);
    home_keep(turn->world, new_york, TROOPS_VOLUNTEERS, volunteers);
    world_nation(turn->world, SIDE_US)->supply = 10;
}

static void assert_at_home(const char *region, int militia, int volunteers, int batteries)
{
    const AtHome home = reserve_at_home(turn->world->lists, fixture_region(turn, region));
    ck_assert_int_eq(home.men[TROOPS_MILITIA], militia);
    ck_assert_int_eq(home.men[TROOPS_VOLUNTEERS], volunteers);
    ck_assert_int_eq(home.batteries, batteries);
}

static Siege *besiege(const char *key)
{
    Siege *siege = world_add(turn->world, RECORD_SIEGE, key);
    siege->place = front_place(turn, key);
    siege->besieger = side_enemy(siege->place->side);
    siege->since = turn_date(turn);
    return siege;
}

/* In July 1814 a 3 is line B: 1,600 militia and 2,400 volunteers. */
static void muster_new_york(void)
{
    new_york->musters = true;
    scenario_date(turn, 1814, 7);
    scenario_dice(turn, "recruitment-new-york-militia-1", "3");
    scenario_dice(turn, "recruitment-new-york-volunteers-1", "3");
    season_muster(turn);
}

static Order *call(int men, const char *detail)
{
    return ORDER(turn, .verb = VERB_CALL_OUT, .subject = "new-york", .object = "militia",
                 .amount = men, .detail = detail);
}

static TurnedOut alarm_at(const char *place)
{
    return alarm_raise(turn, front_place(turn, place), false);
}

static void end_month(int year, int month)
{
    scenario_date(turn, year, month);
    alarm_stand_down(turn);
}

TEST(a_muster_raises_its_regulars_and_leaves_the_rest_at_home)
{
    begin(0, 0);
    muster_new_york();
    ck_assert_int_eq(world_count(turn->world, RECORD_UNIT), 1);
    ck_assert_str_eq(scenario_units(turn, "new-york"), "800 regular");
    assert_at_home("new-york", 1600, 2400 - 800, 2);
    ASSERT_CONTAINS(front_news(turn), "add 1,600 militia and 1,600 volunteers to the reserves");
}

TEST_EACH(a_region_with_no_free_city_raises_nobody, 0, 2)
{
    begin(0, 0);
    fixture_place(turn, "trenton", "new-jersey", PLACE_CITY)->latitude = 400000;
    if (_i == 0)
        besiege("albany");
    else
        front_place(turn, "albany")->side = SIDE_BRITISH;
    muster_new_york();
    ck_assert_int_eq(world_count(turn->world, RECORD_UNIT), 0);
    assert_at_home("new-york", 1600, 2400, 2);
}

/* A month's march is 20 days of 12 miles: more than three degrees, and less than four. */
TEST_EACH(without_reserves_men_go_to_a_free_city_only_within_a_months_march, 3, 5)
{
    begin(0, 0);
    settings->keep_reserves = false;
    besiege("albany");
    fixture_place(turn, "trenton", "new-jersey", PLACE_CITY)->latitude = (40 - _i) * 10000;
    muster_new_york();
    ck_assert_int_eq(world_count(turn->world, RECORD_UNIT) > 0, _i == 3);
    FOR_EACH (const Unit, unit, turn->world->units)
        ASSERT_AT(unit, "trenton");
}

TEST(the_usual_city_is_nearest_the_enemy_and_then_first_by_key)
{
    begin(0, 0);
    fixture_place(turn, "troy", "new-york", PLACE_CITY)->latitude = 410000;
    fixture_place(turn, "rome", "new-york", PLACE_CITY)->latitude = 410000;
    ck_assert_str_eq(reserve_usual_city(turn->rules, turn->world->lists, new_york)->key, "albany");
    settings->muster_near_enemy = true;
    ck_assert_str_eq(reserve_usual_city(turn->rules, turn->world->lists, new_york)->key, "rome");
}

TEST(a_call_out_costs_a_point_for_each_500_and_brings_a_battery_for_each_1000)
{
    begin(3000, 0);
    home_keep_batteries(turn->world, new_york, 3);
    call(2200, "utica");
    month_call_out(turn);
    month_call_out(turn);
    ck_assert_str_eq(scenario_units(turn, "new-york"),
                     "800, 700, 700, 80 with 4 guns, 80 with 4 guns");
    ck_assert_int_eq(world_nation(turn->world, SIDE_US)->supply, 10 - 5);
    assert_at_home("new-york", 800, 0, 1);
    FOR_EACH (const Unit, unit, turn->world->units) {
        ASSERT_AT(unit, "utica");
        ck_assert_int_eq(unit->term_ends, DATE(1813, 1));
    }
}

static const struct {
    int reserve;
    int supply;
    const char *raised;
    int left;
    const char *told;
} shortages[] = {{750, 10, "700", 8, "700 come: the reserve"},
                 {3000, 1, "500", 0, "500 come: there is no supply"},
                 {250, 10, "", 10, "none come: the reserve"},
                 {3000, 0, "", 0, "none come: there is no supply"}};

TEST_EACH(a_call_out_goes_as_far_as_it_can_and_says_so, 0, COUNT_OF(shortages))
{
    begin(shortages[_i].reserve, 0);
    world_nation(turn->world, SIDE_US)->supply = shortages[_i].supply;
    call(1000, "");
    month_call_out(turn);
    ck_assert_str_eq(scenario_units(turn, "new-york"), shortages[_i].raised);
    ck_assert_int_eq(world_nation(turn->world, SIDE_US)->supply, shortages[_i].left);
    ASSERT_CONTAINS(front_news(turn), shortages[_i].told);
}

TEST(a_call_out_for_a_besieged_place_musters_at_the_usual_city)
{
    begin(1000, 0);
    besiege("buffalo");
    call(500, "buffalo");
    month_call_out(turn);
    ASSERT_AT(turn->world->units.at[0], "albany");
    ASSERT_CONTAINS(front_news(turn), "cannot muster at");
}

TEST_EACH(men_called_out_for_a_force_join_it_or_march_to_it, 0, 2)
{
    begin(1000, 0);
    const Unit *army = front_force(turn, "army", SIDE_US, _i == 0 ? "buffalo" : "erie", 900);
    call(500, "army");
    month_call_out(turn);
    const Unit *called = turn->world->units.at[1];
    ASSERT_AT(called, _i == 0 ? "buffalo" : "albany");
    ck_assert_str_eq(world_order(turn->world, SIDE_US, VERB_JOIN, called->key)->object,
                     army->force->key);
}

TEST(an_order_given_while_the_turn_waits_is_not_obeyed_at_the_months_end)
{
    begin(1000, 0);
    call(500, "");
    world_war(turn->world)->phase = "invasions";
    month_call_out(turn);
    assert_at_home("new-york", 1000, 0, 0);
    ck_assert_int_eq(world_count(turn->world, RECORD_ORDER), 1);
}

TEST(men_whose_term_is_up_return_to_the_reserve_once_and_come_out_as_the_same_regiment)
{
    begin(1000, 0);
    call(600, "");
    month_call_out(turn);
    Unit *unit = turn->world->units.at[0];
    unit->training = TRAINING_ELITE;
    scenario_date(turn, 1812, 8);
    army_lose_men(turn, unit, 100, 40, 0);
    scenario_date(turn, 1813, 1);
    season_discharge(turn);
    ck_assert(!unit_is_serving(unit));
    turn->world->events.count = 0;
    scenario_date(turn, 1813, 4);
    season_discharge(turn);
    ck_assert_str_eq(front_news(turn), "");
    assert_at_home("new-york", 1000 - 60, 0, 0);

    call(700, "utica");
    month_call_out(turn);
    ck_assert_int_eq(world_count(turn->world, RECORD_UNIT), 1);
    ck_assert(unit->men == 700 && unit->training == TRAINING_ELITE);
    ck_assert_int_eq(unit->term_ends, DATE(1813, 10));
    assert_at_home("new-york", 940 - 700, 0, 0);
}

TEST(a_city_turns_out_300_for_each_point_of_its_value_militia_first_and_only_once)
{
    begin(2000, 1000);
    ck_assert_int_eq(alarm_at("albany").count, 3);
    assert_at_home("new-york", 0, 1000 - (8 * 300 - 2000), 0);
    army_lose_men(turn, turn->world->units.at[0], 500, 0, 0);
    ck_assert_int_eq(alarm_at("albany").count, 0);
    ck_assert_int_eq(world_nation(turn->world, SIDE_US)->supply, 10);
}

TEST(only_a_city_finds_men_when_the_reserve_is_spent)
{
    begin(100, 0);
    ck_assert_int_eq(alarm_at("utica").count, 0);
    ck_assert_int_eq(alarm_at("albany").at[0]->men, 400);
    assert_at_home("new-york", 0, 0, 0);
    ASSERT_CONTAINS(front_news(turn), "arms 300 of its own people");
}

TEST(nobody_turns_out_inside_a_siege_or_for_a_conquest_or_without_the_rule)
{
    begin(5000, 0);
    besiege("utica");
    front_place(turn, "york")->side = SIDE_US;
    ck_assert_int_eq(alarm_at("utica").count + alarm_at("york").count, 0);
    settings->keep_reserves = false;
    ck_assert_int_eq(alarm_at("albany").count, 0);
}

/* In 1812 a 1 counts as 3, which is 1,600, and a 3 as 5, which is 2,500. */
TEST(an_invasion_adds_two_draws_to_the_reserve_once_a_year)
{
    begin(0, 0);
    new_york->musters = true;
    scenario_dice(turn, "recruitment-new-york-call-out-1", "1");
    scenario_dice(turn, "recruitment-new-york-call-out-2", "3");
    ck_assert_int_eq(alarm_at("utica").count, 0);
    alarm_raise(turn, front_place(turn, "utica"), true);
    new_york->invaded = true;
    month_call_out(turn);
    assert_at_home("new-york", 1600 + 2500 - 400, 0, 2);
}

TEST(those_who_turned_out_stay_for_the_next_month_and_while_an_invader_is_near)
{
    begin(1000, 0);
    const Unit *unit = alarm_at("albany").at[0];
    end_month(1812, 7);
    ck_assert(unit_is_serving(unit));
    Unit *invader = front_garrison(turn, SIDE_BRITISH, "utica", 100);
    end_month(1812, 8);
    ck_assert(unit_is_serving(unit));
    invader->place = front_place(turn, "buffalo");
    end_month(1812, 9);
    ck_assert(!unit_is_serving(unit));
    assert_at_home("new-york", 1000, 0, 0);
    ck_assert_ptr_eq(alarm_at("utica").at[0], unit);
    assert_at_home("new-york", 600, 0, 0);
}

TEST_EACH(a_siege_or_a_force_off_the_coast_keeps_them_out, 0, 2)
{
    begin(1000, 0);
    const Unit *unit = alarm_at("utica").at[0];
    if (_i == 0)
        besiege("utica");
    else
        EDIT(turn->world, front_force(turn, "fleet", SIDE_BRITISH, "york", 500)->force)->bound =
            unit->place;
    end_month(1812, 9);
    ck_assert(unit_is_serving(unit));
}

TEST(they_go_home_at_once_from_outside_their_region)
{
    begin(1000, 0);
    army_move(turn, alarm_at("buffalo").at[0], front_place(turn, "erie"));
    end_month(1812, 7);
    assert_at_home("new-york", 1000, 0, 0);
    ASSERT_CONTAINS(front_news(turn), "400 men who turned out go home");
}

TEST(a_larger_turn_out_swallows_small_regiments_at_home)
{
    begin(800, 0);
    alarm_at("utica");
    alarm_at("buffalo");
    end_month(1812, 8);
    ck_assert_int_eq(alarm_at("albany").at[0]->men, 800);
    ck_assert_int_eq(world_count(turn->world, RECORD_UNIT), 1);
}

static Unit *worn(const char *key, Side side, const char *place, int men)
{
    Unit *unit = fixture_unit(turn, key, side, front_place(turn, place), 800);
    unit->men = men;
    settings->refill_percent = 25;
    return unit;
}

TEST(britains_drafts_go_to_veterans_first_a_quarter_a_season_with_room_kept_for_the_absent)
{
    begin(0, 0);
    settings->british_drafts = 300;
    const Unit *green = worn("a", SIDE_BRITISH, "york", 400);
    Unit *veteran = worn("b", SIDE_BRITISH, "york", 400);
    Unit *elite = worn("c", SIDE_BRITISH, "york", 600);
    veteran->training = TRAINING_VETERAN;
    elite->training = TRAINING_ELITE;
    elite->wounded = 50;
    elite->prisoners = 80;
    season_refill(turn);
    ck_assert_int_eq(elite->men, 800 - 50 - 80);
    ck_assert_int_eq(veteran->men, 400 + 200);
    ck_assert_int_eq(green->men, 400 + 300 - 70 - 200);
}

TEST(militia_are_refilled_from_their_reserve_unless_besieged_or_cut_off)
{
    begin(1000, 0);
    Unit *const units[] = {worn("a", SIDE_US, "utica", 400), worn("b", SIDE_US, "albany", 400),
                           worn("c", SIDE_US, "ancaster", 400)};
    for (int i = 0; i < COUNT_OF(units); i++) {
        units[i]->kind = KIND_MILITIA;
        units[i]->region = new_york;
    }
    besiege("albany");
    season_refill(turn);
    ck_assert(units[0]->men == 600 && units[1]->men == 400 && units[2]->men == 400);
    assert_at_home("new-york", 800, 0, 0);
}

TEST(a_regular_draw_refills_before_it_raises_and_the_rest_waits_for_a_later_regiment)
{
    begin(0, 0);
    const Unit *old = worn("old", SIDE_US, "albany", 650);
    muster_new_york();
    season_refill(turn);
    ck_assert_int_eq(old->men, 800);
    ck_assert_int_eq(world_count(turn->world, RECORD_UNIT), 1);
    assert_at_home("usa", 0, 800 - 150, 0);

    home_keep(turn->world, fixture_region(turn, "usa"), TROOPS_VOLUNTEERS, 200);
    season_refill(turn);
    ck_assert_str_eq(scenario_units(turn, "usa"), "800 regular");
    assert_at_home("usa", 0, 50, 0);
}

static const struct {
    int men;
    const char *detail;
    OpinionKind kind;
    const char *remark;
} answers[] = {{1000, "utica", OPINION_SOUND, "in August 1812, for 2 supply."},
               {1050, "", OPINION_DOUBTFUL, "Only 1,000 of them"},
               {2000, "", OPINION_DOUBTFUL, "The reserve has only 1,500 militia."},
               {6000, "", OPINION_DOUBTFUL, "only 10 supply"},
               {200, "", OPINION_REFUSED, "at least 300"},
               {500, "york", OPINION_REFUSED, "is in"}};

static Opinion opinion_of(const Order *order)
{
    const NameResolver resolver = resolver_of(fixture_picture(turn, viewer_of_side(SIDE_US)));
    return order_check_muster(&resolver, order);
}

TEST_EACH(the_answer_to_a_call_out_gives_its_cost_and_what_is_short, 0, COUNT_OF(answers))
{
    begin(1500, 0);
    scenario_date(turn, 1812, 8);
    const Order *order = call(answers[_i].men, answers[_i].detail);
    ck_assert_int_eq(opinion_of(order).kind, answers[_i].kind);
    ASSERT_CONTAINS(opinion_of(order).remark, answers[_i].remark);
    settings->keep_reserves = false;
    ASSERT_CONTAINS(opinion_of(order).remark, "keeps no reserves");
}

/* July's least draw is 800 militia, and its income comes first too. */
TEST(the_answer_allows_for_a_muster_and_an_income_that_come_first)
{
    begin(0, 0);
    new_york->musters = true;
    settings->us_income_1812 = 15;
    world_nation(turn->world, SIDE_US)->supply = 0;
    ck_assert_int_eq(opinion_of(call(800, "")).kind, OPINION_SOUND);
    ASSERT_CONTAINS(opinion_of(call(900, "")).remark, "800 to 2,500");
}
