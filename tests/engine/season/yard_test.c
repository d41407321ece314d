/* Table IV in play, from the roll to the control of the lake. */
#include "engine/holding.h"
#include "engine/phases.h"
#include "support/scenario.h"

static Turn *turn;
static Lake *lake;
static Port *erie;
static Nation *us;

static void open_yard(Preset preset)
{
    turn = fixture_empty(preset);
    lake = fixture_lake(turn, "lake");
    erie = fixture_port(turn, fixture_place(turn, "erie", "pennsylvania", PLACE_TOWN), lake);
    us = world_nation(turn->world, SIDE_US);
}

static const LoggedRoll *roll(const char *die)
{
    scenario_dice(turn, "construction-erie", die);
    season_lay_keels(turn);
    return scenario_roll(turn, "construction-erie");
}

static void launch_in(int year, int month)
{
    scenario_date(turn, year, month);
    month_launch(turn);
}

static Unit *give(const char *key, Verb verb, int men)
{
    Unit *unit = fixture_unit(turn, key, SIDE_US, erie->place, men);
    unit->arm = verb == VERB_CONVERT ? ARM_ARTILLERY : ARM_INFANTRY;
    ORDER(turn, .verb = verb, .subject = key, .object = "erie");
    return unit;
}

TEST(the_four_penalties_add_and_below_one_nothing_is_built)
{
    open_yard(PRESET_CLUB);
    erie->besieged = erie->remote = true;
    erie->burned = DATE(1812, 3);
    lake->control = SIDE_BRITISH;
    const LoggedRoll *rolled = roll("6");
    ck_assert_str_eq(rolled->modifiers, "besieged -4; burned -4; enemy-lake -2; remote -2");
    ck_assert_int_eq(rolled->total, -6);
    ck_assert_int_eq(erie->guns_building, 0);
}

TEST(control_of_its_own_lake_is_no_modifier)
{
    open_yard(PRESET_CLUB);
    lake->control = SIDE_US;
    ck_assert_str_eq(roll("3")->modifiers, "");
}

TEST_EACH(burning_lasts_twelve_months, 0, 2)
{
    open_yard(PRESET_CLUB);
    erie->burned = DATE(1812, 4) + _i;
    scenario_date(turn, 1813, 4);
    ck_assert_str_eq(roll("3")->modifiers, _i == 0 ? "" : "burned -4");
}

TEST(each_whole_five_supply_gives_two_and_is_paid_before_the_roll)
{
    open_yard(PRESET_CLUB);
    us->supply = 20;
    ORDER(turn, .verb = VERB_SPEND, .subject = "erie", .amount = 14);
    ck_assert_str_eq(roll("1")->modifiers, "supply +4");
    ck_assert_int_eq(us->supply, 10);
    ck_assert_int_eq(erie->guns_building, 80);
    ASSERT_LACKS(scenario_news(turn, AUDIENCE_US), "could not");
}

TEST(no_more_supply_is_spent_than_there_is)
{
    open_yard(PRESET_CLUB);
    us->supply = 7;
    ORDER(turn, .verb = VERB_SPEND, .subject = "erie", .amount = 10);
    ck_assert_str_eq(roll("1")->modifiers, "supply +2");
    ck_assert_int_eq(us->supply, 2);
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US), "Only 5 of the 10 supply");
}

TEST_EACH(spending_that_cannot_help_is_reported, 0, 2)
{
    open_yard(PRESET_CLUB);
    us->supply = 20;
    erie->besieged = _i == 1;
    erie->burned = _i == 1 ? DATE(1812, 4) : NO_DATE;
    ORDER(turn, .verb = VERB_SPEND, .subject = "erie", .amount = _i == 1 ? 5 : 20);
    roll("6");
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US),
                    _i == 1 ? "nothing could be built even so" : "less would have done as much");
}

TEST(two_officers_count_at_most)
{
    open_yard(PRESET_CLUB);
    us->officers = 3;
    ORDER(turn, .verb = VERB_OFFICERS, .subject = "erie", .amount = 3);
    ck_assert_str_eq(roll("1")->modifiers, "officers +2");
}

TEST_EACH(officers_with_no_orders_are_shared_among_the_yards, 0, 2)
{
    open_yard(PRESET_CLUB);
    Rules *rules = fixture_rules(PRESET_CLUB);
    rules->tables.modifiers[MODIFIER_OFFICERS].limit = _i == 0 ? 2 : 0;
    turn->rules = rules;
    const Port *other =
        fixture_port(turn, fixture_place(turn, "other", "new-york", PLACE_TOWN), lake);
    us->officers = 5;
    season_lay_keels(turn);
    ck_assert_int_eq(erie->officers, _i == 0 ? 2 : 3);
    ck_assert_int_eq(other->officers, 2);
}

TEST(two_regiments_of_two_hundred_count_and_are_tied_there_until_the_launch)
{
    open_yard(PRESET_CLUB);
    const Unit *few = give("few", VERB_WORK, 199);
    const Unit *first = give("first", VERB_WORK, 200);
    give("second", VERB_WORK, 500);
    const Unit *third = give("third", VERB_WORK, 500);
    ck_assert_str_eq(roll("2")->modifiers, "regiments +2");
    ck_assert(first->yard == erie && few->yard == NULL && third->yard == NULL);
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US),
                    "Few did not help the yard at Erie: it has too few men");
    launch_in(1812, 6);
    ck_assert_ptr_eq(first->yard, erie);
    launch_in(1812, 7);
    ck_assert_ptr_null(first->yard);
}

TEST(each_converted_battery_is_gone_and_counts_for_one_roll)
{
    open_yard(PRESET_PRINTED);
    give("a", VERB_CONVERT, 80);
    give("b", VERB_CONVERT, 80);
    give("c", VERB_CONVERT, 80);
    ck_assert_str_eq(roll("1")->modifiers, "batteries +3");
    ck_assert_str_eq(scenario_units(turn, ""), "");
    launch_in(1812, 7);
    scenario_date(turn, 1812, 10);
    ck_assert_str_eq(roll("1")->modifiers, "");
}

TEST(the_time_runs_from_the_roll_and_a_siege_stops_the_clock)
{
    open_yard(PRESET_CLUB);
    roll("1");
    ck_assert_int_eq(erie->ready, DATE(1812, 6));
    erie->besieged = true;
    launch_in(1812, 5);
    erie->besieged = false;
    launch_in(1812, 6);
    ck_assert_int_eq(navy_guns(turn->world->lists[RECORD_SHIP], lake, SIDE_US), 0);
    launch_in(1812, 7);
    ck_assert_int_eq(navy_guns(turn->world->lists[RECORD_SHIP], lake, SIDE_US), 20);
    ck_assert(erie->guns_building == 0 && erie->ready == NO_DATE && lake->control == SIDE_US);
}

TEST_EACH(burning_or_capture_destroys_the_work_in_hand, 0, 2)
{
    open_yard(PRESET_CLUB);
    const Unit *hands = give("hands", VERB_WORK, 500);
    roll("5");
    if (_i == 0)
        holding_burn_port(turn, erie);
    else
        holding_transfer(turn, erie->place, SIDE_BRITISH);
    launch_in(1812, 12);
    ck_assert_int_eq(turn->world->ships.count, 0);
    ck_assert_ptr_null(hands->yard);
}

/* The months of 1812 and 1813 in which the yard rolls, if it always takes two months to build. */
static const char *months_rolled(void)
{
    const char *months = "";
    for (Date date = DATE(1812, 4); date < DATE(1814, 1); date++) {
        world_war(turn->world)->date = date;
        scenario_dice(turn, "construction-erie", "1");
        if (date_opens_season(date))
            season_lay_keels(turn);
        month_launch(turn);
        months = TEXT_JOIN(arena, " ", months,
                           erie->rolled == date ? text_number(arena, date_month(date)) : "");
    }
    return months;
}

TEST(a_yard_rolls_whenever_it_is_idle_as_printed_and_once_a_year_in_a_club)
{
    open_yard(PRESET_PRINTED);
    ck_assert_str_eq(months_rolled(), "4 7 10 1 4 7 10");
    open_yard(PRESET_CLUB);
    ck_assert_str_eq(months_rolled(), "4 1");
    open_yard(PRESET_CLUB);
    ORDER(turn, .verb = VERB_BUILD, .subject = "erie", .detail = "summer");
    ck_assert_str_eq(months_rolled(), "7 7");
    open_yard(PRESET_PRINTED);
    ORDER(turn, .verb = VERB_BUILD, .detail = "never");
    ck_assert_str_eq(months_rolled(), "");
}

TEST(a_club_yard_that_changes_hands_does_not_roll_again_that_year)
{
    open_yard(PRESET_CLUB);
    roll("1");
    holding_transfer(turn, erie->place, SIDE_BRITISH);
    scenario_date(turn, 1812, 7);
    season_lay_keels(turn);
    ck_assert_int_eq(turn->world->rolls.count, 1);
}

TEST(a_busy_yard_does_not_roll)
{
    open_yard(PRESET_PRINTED);
    roll("5");
    scenario_date(turn, 1812, 7);
    season_lay_keels(turn);
    ck_assert_int_eq(turn->world->rolls.count, 1);
}

TEST(the_owner_names_the_ships_and_no_gun_is_lost)
{
    open_yard(PRESET_CLUB);
    erie->largest_hull = 22;
    ORDER(turn, .verb = VERB_LAUNCH, .subject = "erie", .detail = "Lawrence 20, Niagara 22");
    roll("4");
    launch_in(1812, 7);
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US), "launches Lawrence (20), Niagara (22) and");
    ASSERT_LACKS(scenario_news(turn, AUDIENCE_BRITISH), "Lawrence");
    ck_assert_int_eq(navy_guns(turn->world->lists[RECORD_SHIP], lake, SIDE_US), 60);
}

TEST(a_name_that_is_promised_to_one_yard_is_not_given_out_at_another)
{
    open_yard(PRESET_CLUB);
    const char *first = turn->rules->tables.names[SIDE_US][NAME_SHIP].at[0];
    ORDER(turn, .verb = VERB_LAUNCH, .subject = "oswego",
          .detail = TEXT_JOIN(arena, " ", first, "20"));
    roll("4");
    launch_in(1812, 7);
    ck_assert_int_eq(navy_guns(turn->world->lists[RECORD_SHIP], lake, SIDE_US), 60);
    FOR_EACH (const Ship, ship, turn->world->ships)
        ck_assert_str_ne(ship->name, first);
}

TEST(an_order_for_more_guns_than_were_built_is_reported)
{
    open_yard(PRESET_CLUB);
    ORDER(turn, .verb = VERB_LAUNCH, .subject = "erie", .detail = "New Orleans 106");
    roll("1");
    launch_in(1812, 6);
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US), "it has built only 20 guns");
    ck_assert_int_eq(navy_guns(turn->world->lists[RECORD_SHIP], lake, SIDE_US), 20);
}

TEST(three_guns_to_two_control_a_lake)
{
    static const struct {
        int us, british;
        Side control;
    } fleets[] = {{60, 40, SIDE_US},
                  {59, 40, SIDE_NONE},
                  {40, 60, SIDE_BRITISH},
                  {0, 0, SIDE_NONE},
                  {1, 0, SIDE_US}};
    open_yard(PRESET_CLUB);
    Ship *american = fixture_ship(turn, "american", SIDE_US, lake, 0);
    Ship *british = fixture_ship(turn, "british", SIDE_BRITISH, lake, 0);
    for (int i = 0; i < COUNT_OF(fleets); i++) {
        american->guns = fleets[i].us;
        british->guns = fleets[i].british;
        holding_reckon_lake(turn, lake);
        ck_assert_int_eq(lake->control, fleets[i].control);
    }
}

TEST(the_name_of_a_ship_afloat_is_not_given_out_again)
{
    open_yard(PRESET_CLUB);
    const TextList pool = turn->rules->tables.names[SIDE_US][NAME_SHIP];
    fixture_ship(turn, "old", SIDE_US, lake, 10)->name = pool.at[0];
    roll("1");
    launch_in(1812, 6);
    ck_assert_str_eq(turn->world->ships.at[1]->name, pool.at[1]);
}

TEST(horse_are_no_help_in_a_yard)
{
    open_yard(PRESET_CLUB);
    fixture_unit(turn, "dragoons", SIDE_US, erie->place, 400)->arm = ARM_CAVALRY;
    ORDER(turn, .verb = VERB_WORK, .subject = "dragoons", .object = "erie");
    ck_assert_int_eq(roll("3")->total, 3);
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US), "only infantry regiments work in a yard");
}
