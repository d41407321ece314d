/* What the governments provide: reinforcements, supply and naval officers. */
#include "engine/phases.h"
#include "support/scenario.h"

static Turn *quebec(Preset preset)
{
    Turn *turn = fixture_empty(preset);
    fixture_place(turn, "quebec", "lower-canada", PLACE_CITY);
    return turn;
}

static Reinforcement *expect(Turn *turn, const char *key, int men, Date due)
{
    Reinforcement *coming = world_add(turn->world, RECORD_REINFORCEMENT, key);
    coming->name = key;
    coming->side = SIDE_BRITISH;
    coming->men = men;
    coming->place = turn->world->places.at[0];
    coming->due = due;
    return coming;
}

static void reinforce_in(Turn *turn, Date date)
{
    world_war(turn->world)->date = date;
    season_reinforce(turn);
}

static int total(const Turn *turn)
{
    return world_score(turn->world)->points;
}

TEST(at_the_historic_rate_a_regiment_comes_when_it_is_due_with_no_die)
{
    Turn *turn = quebec(PRESET_CLUB);
    expect(turn, "foot", 900, DATE(1812, 7));
    reinforce_in(turn, DATE(1812, 4));
    ck_assert_ptr_null(scenario_unit(turn, "foot"));
    reinforce_in(turn, DATE(1812, 7));
    const Unit *unit = scenario_unit(turn, "foot");
    ck_assert(unit->men == 900 && unit->origin == ORIGIN_REINFORCEMENT);
    ck_assert(unit->training == TRAINING_VETERAN && unit->morale == MORALE_AVERAGE);
    ck_assert_int_eq(turn->world->rolls.count, 0);
    ck_assert_str_eq(scenario_news(turn, AUDIENCE_US), "");
}

TEST_EACH(at_the_variable_rate_one_or_two_is_a_season_late_and_six_a_season_early, 1, 7)
{
    static const int month[] = {[1] = 10, 10, 7, 7, 7, 4};
    Turn *turn = quebec(PRESET_CLUB);
    expect(turn, "foot", 900, DATE(1813, 7));
    ORDER(turn, .side = SIDE_BRITISH, .verb = VERB_RATE, .amount = 1);
    fixture_dice(turn, "reinforcement-foot-1813-04", text_number(arena, _i));
    for (Date date = DATE(1812, 4); date <= DATE(1814, 4); date += MONTHS_IN_SEASON)
        reinforce_in(turn, date);
    ck_assert_int_eq(scenario_unit(turn, "foot")->raised, DATE(1813, month[_i]));
    ck_assert_int_eq(turn->world->rolls.count, 1);
}

TEST(britain_pays_a_point_for_each_three_thousand_men_and_each_squadron)
{
    Turn *turn = quebec(PRESET_PRINTED);
    expect(turn, "first", 2999, DATE(1812, 4));
    expect(turn, "second", 1, DATE(1812, 7));
    expect(turn, "third", 6000, DATE(1812, 10));
    expect(turn, "fleet", 0, DATE(1813, 1))->squadrons = 2;
    static const int totals[] = {65, 64, 62, 60};
    for (int season = 0; season < COUNT_OF(totals); season++) {
        reinforce_in(turn, DATE(1812, 4) + season * MONTHS_IN_SEASON);
        ck_assert_int_eq(total(turn), totals[season]);
    }
    ck_assert_int_eq(world_nation(turn->world, SIDE_BRITISH)->squadrons, 2);
}

TEST(what_is_declined_never_comes_and_costs_nothing)
{
    Turn *turn = quebec(PRESET_CLUB);
    expect(turn, "wanted", 900, DATE(1812, 4));
    expect(turn, "unwanted", 9000, DATE(1812, 4));
    ORDER(turn, .side = SIDE_BRITISH, .verb = VERB_REINFORCE, .amount = 0);
    ORDER(turn, .side = SIDE_BRITISH, .verb = VERB_REINFORCE, .subject = "wanted", .amount = 1);
    season_reinforce(turn);
    ck_assert_str_eq(scenario_units(turn, ""), "900 regular");
    ck_assert_int_eq(total(turn), 65);
    ck_assert_ptr_null(world_find(turn->world, RECORD_REINFORCEMENT, "unwanted"));
}

TEST(a_regiment_whose_port_has_fallen_lands_at_another_or_waits)
{
    Turn *turn = quebec(PRESET_CLUB);
    turn->world->places.at[0]->side = SIDE_US;
    expect(turn, "foot", 900, DATE(1812, 4));
    season_reinforce(turn);
    ck_assert_ptr_null(scenario_unit(turn, "foot"));
    fixture_place(turn, "halifax", "maritimes", PLACE_CITY);
    reinforce_in(turn, DATE(1812, 7));
    ck_assert_str_eq(scenario_unit(turn, "foot")->place->key, "halifax");
}

/* 34,000 men and four squadrons are 11 and 4 points. */
TEST(taking_every_reinforcement_leaves_the_total_at_fifty)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_PRINTED, "all");
    world_score(turn->world)->points = 65;
    for (Date date = DATE(1812, 4); date <= DATE(1815, 1); date += MONTHS_IN_SEASON)
        reinforce_in(turn, date);
    int men[3] = {0};
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->origin == ORIGIN_REINFORCEMENT)
            men[date_year(unit->raised) - 1812] += unit->men;
    }
    ck_assert(men[0] == 2000 && men[1] == 6000 && men[2] == 26000);
    ck_assert_int_eq(total(turn), 50);
}

TEST(income_goes_by_the_year_and_carries_over)
{
    static const int us[] = {10, 30, 60, 90};
    static const int british[] = {1, 3, 6, 9};
    Turn *turn = quebec(PRESET_CLUB);
    Rules *rules = fixture_rules(PRESET_CLUB);
    Settings *settings = &rules->settings;
    settings->us_income_1812 = 10;
    settings->us_income_1813 = 20;
    settings->us_income_later = 30;
    settings->british_income_1812 = 1;
    settings->british_income_1813 = 2;
    settings->british_income_later = 3;
    rules->war.dated_events = false;
    turn->rules = rules;
    for (int i = 0; i < COUNT_OF(us); i++) {
        scenario_date(turn, 1812 + i, 7);
        season_pay_income(turn);
        ck_assert_int_eq(world_nation(turn->world, SIDE_US)->supply, us[i]);
        ck_assert_int_eq(world_nation(turn->world, SIDE_BRITISH)->supply, british[i]);
    }
}

TEST_EACH(a_victory_point_buys_five_supply_once_and_favours_the_enemy, 0, SIDE_COUNT)
{
    Turn *turn = quebec(PRESET_PRINTED);
    ORDER(turn, .side = (Side)_i, .verb = VERB_BUY, .amount = 3);
    season_pay_income(turn);
    season_pay_income(turn);
    ck_assert_int_eq(world_nation(turn->world, (Side)_i)->supply, 15);
    ck_assert_int_eq(world_nation(turn->world, side_enemy((Side)_i))->supply, 0);
    ck_assert_int_eq(total(turn), _i == SIDE_US ? 68 : 62);
    ck_assert_int_eq(
        fixture_picture(turn, viewer_of_side(side_enemy((Side)_i)))->victory_ledger.count, 0);
}

TEST(each_spring_brings_three_us_naval_officers_and_two_british)
{
    Turn *turn = quebec(PRESET_PRINTED);
    for (Date date = DATE(1812, 4); date <= DATE(1814, 1); date += MONTHS_IN_SEASON) {
        world_war(turn->world)->date = date;
        season_pay_income(turn);
    }
    ck_assert_int_eq(world_nation(turn->world, SIDE_US)->officers, 6);
    ck_assert_int_eq(world_nation(turn->world, SIDE_BRITISH)->officers, 4);
}
