/* What becomes of the wounded and the prisoners. */
#include "engine/army.h"
#include "engine/phases.h"
#include "rules/split.h"
#include "support/front.h"
#include "support/scenario.h"

static void open_season(Turn *turn, int month)
{
    scenario_date(turn, 1812, month);
    season_discharge(turn);
    season_return_wounded(turn);
}

TEST(the_wounded_of_a_seasons_first_day_wait_and_last_seasons_do_not)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Unit *unit = front_garrison(turn, SIDE_US, "utica", 800);
    scenario_date(turn, 1812, 6);
    army_lose_men(turn, unit, 100, 50, 0);
    scenario_date(turn, 1812, 7);
    army_lose_men(turn, unit, 60, 30, 0);
    army_lose_men(turn, unit, 40, 20, 0);
    open_season(turn, 7);
    ck_assert(unit->men == 600 + 50 && unit->wounded == 30 + 20);
    open_season(turn, 10);
    ck_assert(unit->men == 700 && unit->wounded == 0);
}

TEST(a_battery_that_surrenders_loses_its_wounded_and_guns_and_never_forms_again)
{
    Turn *turn = front_new(PRESET_PRINTED);
    Unit *battery = front_garrison(turn, SIDE_US, "buffalo", 80);
    battery->arm = ARM_ARTILLERY;
    battery->guns = 4;
    army_lose_men(turn, battery, 10, 2, 0);
    army_lose_men(turn, battery, 70, 0, 70);
    open_season(turn, 10);
    ck_assert(battery->men == 0 && battery->prisoners == 72 && battery->guns == 0);
    battery->prisoners = 0;
    army_regain_men(turn, battery, 72);
    ck_assert(battery->gone);
}

/* A remnant is under 200 men, and a handful under a quarter of that. */
TEST_EACH(a_handful_does_not_form_a_regiment_again, 49, 51)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Unit *unit = front_garrison(turn, SIDE_US, "utica", 400);
    army_lose_men(turn, unit, 400, _i, 0);
    open_season(turn, 10);
    ck_assert_int_eq(unit->gone, _i == 49);
    ck_assert_int_eq(strstr(front_news(turn), "too few") != NULL, _i == 49);
}

TEST(prisoners_outlast_their_term_and_go_home_when_they_are_exchanged)
{
    Turn *turn = front_new(PRESET_CLUB);
    Unit *unit = front_garrison(turn, SIDE_US, "utica", 400);
    unit->term_ends = DATE(1812, 9);
    army_lose_men(turn, unit, 120, 0, 120);
    open_season(turn, 10);
    ck_assert(!unit->gone && unit->men == 0 && unit->prisoners == 120);
    unit->prisoners = 0;
    army_regain_men(turn, unit, 120);
    ck_assert(unit->gone);
    ASSERT_CONTAINS(front_news(turn), "120 men, but sends them home");
}

TEST_EACH(a_host_keeps_room_for_its_absent_men, 100, 102)
{
    Turn *turn = front_new(PRESET_CLUB);
    Unit *host = fixture_unit(turn, "host", SIDE_US, front_place(turn, "utica"), 700);
    Unit *remnant = fixture_unit(turn, "remnant", SIDE_US, host->place, _i);
    host->wounded = 150;
    remnant->prisoners = 50;
    const char *fault =
        remnant_fault(arena, turn->rules, turn->world->lists[RECORD_UNIT], remnant, host);
    ck_assert_int_eq(fault == NULL, 700 + 150 + 50 + _i <= 1000);
}
