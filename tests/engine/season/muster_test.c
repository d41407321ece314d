/* Table I in play, where every draw is raised at once. reserve_test.c has the reserves. */
#include "engine/holding.h"
#include "engine/phases.h"
#include "support/scenario.h"

/* Only this region musters, and it has one city. */
static Turn *mustering(Preset preset, const char *region, int year, int month)
{
    Turn *turn = fixture_first_empty(preset);
    fixture_region(turn, region)->musters = true;
    fixture_place(turn, "capital", text_equal(region, "usa") ? "delaware" : region, PLACE_CITY);
    scenario_date(turn, year, month);
    return turn;
}

static const struct {
    const char *region;
    int year;
    bool indians, raided;
    Occupation occupied;
    const char *modifiers;
    int total; /* with a 3 */
} modified[] = {
    {"virginia", 1812, .modifiers = "year-1812 +2", 5},
    {"virginia", 1813, .modifiers = "year-1813 +1", 4},
    {"virginia", 1814, .modifiers = "", 3},
    {"virginia", 1814, .indians = true, .modifiers = "indians +1", 4},
    {"virginia", 1814, .raided = true, .modifiers = "raided +1", 4},
    {"virginia", 1814, .occupied = OCCUPIED_PART, "part-held -1", 2},
    {"virginia", 1814, .occupied = OCCUPIED_WHOLLY, "occupied -2", 1},
    {"virginia", 1813, true, true, OCCUPIED_PART,
     "year-1813 +1; indians +1; raided +1; part-held -1", 5},
    {"usa", 1813, true, true, OCCUPIED_WHOLLY, "year-1813 +1; indians +1", 5},
    {"upper-canada", 1813, true, true, OCCUPIED_PART, "year-1813 +1; part-held -1", 3},
};

TEST_EACH(each_modifier_has_its_size_and_direction, 0, COUNT_OF(modified))
{
    Turn *turn = mustering(PRESET_CLUB, modified[_i].region, modified[_i].year, 4);
    fixture_place(turn, "refuge", "georgia", PLACE_CITY);
    Region *region = fixture_region(turn, modified[_i].region);
    region->raided = modified[_i].raided;
    region->occupied = modified[_i].occupied;
    world_war(turn->world)->warriors_used = modified[_i].indians;
    const char *roll = TEXT_JOIN(arena, "-", "recruitment", region->key,
                                 region->side == SIDE_US ? "volunteers" : "militia", "1");
    scenario_dice(turn, roll, "3");
    season_muster(turn);
    ck_assert_str_eq(scenario_roll(turn, roll)->modifiers, modified[_i].modifiers);
    ck_assert_int_eq(scenario_roll(turn, roll)->total, modified[_i].total);
}

static int draws_rolled(const Turn *turn)
{
    int draws = 0;
    FOR_EACH (const LoggedRoll, roll, turn->world->rolls)
        draws += text_equal(roll->table, "recruitment");
    return draws;
}

static const struct {
    const char *region;
    int year, month, draws;
} calendar[] = {
    {"virginia", 1812, 4, 4}, {"virginia", 1812, 7, 4}, {"virginia", 1812, 10, 0},
    {"virginia", 1813, 1, 0}, {"virginia", 1813, 4, 2}, {"virginia", 1816, 7, 2},
    {"usa", 1812, 4, 2},      {"usa", 1813, 4, 1},      {"maritimes", 1812, 4, 1},
};

TEST_EACH(each_column_rolls_in_spring_and_summer_and_for_the_us_twice_in_1812, 0,
          COUNT_OF(calendar))
{
    Turn *turn =
        mustering(PRESET_PRINTED, calendar[_i].region, calendar[_i].year, calendar[_i].month);
    season_muster(turn);
    ck_assert_int_eq(draws_rolled(turn), calendar[_i].draws);
}

TEST_EACH(both_draws_of_1812_count_as_printed_and_the_better_in_a_club, 0, 2)
{
    Turn *turn = mustering((Preset)_i, "new-york", 1812, 4);
    scenario_dice(turn, "recruitment-new-york-militia-1", "1");
    scenario_dice(turn, "recruitment-new-york-militia-2", "3");
    season_muster(turn);
    ck_assert_str_eq(scenario_units(turn, "new-york-militia"),
                     _i == PRESET_CLUB
                         ? "1000, 800, 700, 80 with 4 guns"
                         : "800, 800, 80 with 4 guns, 1000, 800, 700, 80 with 4 guns");
}

TEST(a_draw_of_a_thousand_brings_a_battery_with_its_own_roll_and_its_draws_term)
{
    Turn *turn = mustering(PRESET_CLUB, "mississippi-valley", 1814, 4);
    scenario_dice(turn, "recruitment-mississippi-valley-militia-1", "1");
    scenario_dice(turn, "recruitment-mississippi-valley-volunteers-1", "1");
    scenario_dice(turn, "quality-mississippi-valley-militia-1814-04-1-battery", "1 1");
    season_muster(turn);
    ck_assert_str_eq(scenario_units(turn, ""), "1000, 80 with 4 guns, 800 regular");
    const Unit *battery = scenario_unit(turn, "mississippi-valley-militia-1814-04-1-battery");
    ck_assert_int_eq(battery->training, TRAINING_VETERAN);
    ck_assert_int_eq(battery->term_ends, DATE(1814, 10));
}

static const char *virginias_volunteers(Turn *turn, int year, int month)
{
    scenario_date(turn, year, month);
    scenario_dice(turn, "recruitment-virginia-volunteers-1", "1");
    season_muster(turn);
    return scenario_units(turn, scenario_key(turn, "virginia-volunteers"));
}

TEST_EACH(a_club_region_raises_one_regular_regiment_a_year, 0, 2)
{
    Turn *turn = mustering((Preset)_i, "virginia", 1814, 4);
    ck_assert_str_eq(virginias_volunteers(turn, 1814, 4), "800 regular");
    ck_assert_str_eq(virginias_volunteers(turn, 1814, 7),
                     _i == PRESET_CLUB ? "800" : "800 regular");
    ck_assert_str_eq(virginias_volunteers(turn, 1815, 4), "800 regular");
}

TEST(the_usa_row_raises_regulars_in_any_us_city)
{
    Turn *turn = mustering(PRESET_CLUB, "usa", 1814, 4);
    const Place *savannah = fixture_place(turn, "savannah", "georgia", PLACE_CITY);
    ORDER(turn, .verb = VERB_MUSTER, .subject = "usa", .detail = "savannah");
    scenario_dice(turn, "recruitment-usa-volunteers-1", "6");
    season_muster(turn);
    ck_assert_str_eq(scenario_units(turn, ""), "1000 regular, 1000 regular, 80 with 4 guns");
    FOR_EACH (const Unit, unit, turn->world->units) {
        ck_assert_ptr_eq(unit->place, savannah);
        ck_assert_int_eq(unit->term_ends, NO_DATE);
    }
}

TEST_EACH(horse_never_exceeds_a_twelfth_of_the_nations_volunteers, 0, 2)
{
    Turn *turn = _i == PRESET_CLUB ? fixture_first_campaign("war-of-1812", "horse")
                                   : fixture_campaign("war-of-1812", PRESET_PRINTED, "horse");
    for (int year = 1812; year <= 1813; year++) {
        scenario_date(turn, year, 4);
        season_muster(turn);
    }
    int volunteers = 0;
    int horse = 0;
    const char *draw = "";
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->origin != ORIGIN_MUSTER || unit->arm == ARM_ARTILLERY)
            continue;
        if (!text_starts_with(unit->key, draw))
            ck_assert_int_le(horse * 12, volunteers);
        draw = text_slice(arena, unit->key, (size_t)(strrchr(unit->key, '-') - unit->key));
        volunteers += unit->kind == KIND_VOLUNTEER;
        horse += unit->arm == ARM_CAVALRY;
        ck_assert(unit->arm != ARM_CAVALRY || (unit->kind == KIND_VOLUNTEER && unit->men <= 400));
    }
    ck_assert_int_le(horse * 12, volunteers);
    ck_assert_int_ge(horse, volunteers / 12 - 1);
    ck_assert_int_gt(horse, 0);
}

TEST(orders_split_place_and_decline_a_draw)
{
    Turn *turn = mustering(PRESET_CLUB, "virginia", 1814, 4);
    const Place *norfolk = fixture_place(turn, "norfolk", "virginia", PLACE_CITY);
    ORDER(turn, .verb = VERB_DECLINE, .subject = "virginia", .object = "militia", .amount = 1);
    ORDER(turn, .verb = VERB_MUSTER, .subject = "virginia", .detail = "norfolk");
    ORDER(turn, .verb = VERB_SPLIT, .amount = 1600, .detail = "1000 regular, 300, 300");
    scenario_dice(turn, "recruitment-virginia-volunteers-1", "3");
    season_muster(turn);
    ck_assert_str_eq(scenario_units(turn, ""), "1000 regular, 300, 300, 80 with 4 guns");
    ck_assert_ptr_eq(turn->world->units.at[0]->place, norfolk);
}

TEST(an_order_for_an_illegal_split_is_reported_and_the_default_taken)
{
    Turn *turn = mustering(PRESET_CLUB, "virginia", 1814, 4);
    ORDER(turn, .verb = VERB_SPLIT, .object = "volunteers", .amount = 800,
          .detail = "400 horse, 400");
    ck_assert_str_eq(virginias_volunteers(turn, 1814, 4), "800 regular");
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US), "only one volunteer regiment in 12");
    ASSERT_LACKS(scenario_news(turn, AUDIENCE_BRITISH), "Virginia");
}

TEST(an_occupied_regions_recruits_appear_in_the_nearest_free_city)
{
    Turn *turn = mustering(PRESET_CLUB, "virginia", 1814, 4);
    const Region *virginia = fixture_region(turn, "virginia");
    const Place *norfolk = fixture_place(turn, "norfolk", "virginia", PLACE_CITY);
    fixture_place(turn, "far", "georgia", PLACE_CITY)->latitude = 5 * DEGREE;
    fixture_place(turn, "village", "delaware", PLACE_TOWN);
    fixture_place(turn, "near", "delaware", PLACE_CITY)->latitude = DEGREE;
    holding_transfer(turn, norfolk, SIDE_BRITISH);
    ck_assert_int_eq(virginia->occupied, OCCUPIED_PART);
    holding_transfer(turn, turn->world->places.at[0], SIDE_BRITISH);
    ck_assert_int_eq(virginia->occupied, OCCUPIED_WHOLLY);
    season_muster(turn);
    ck_assert_str_eq(turn->world->units.at[0]->place->key, "near");
}

static void invade(Turn *turn, const char *region, int year, int month)
{
    scenario_date(turn, year, month);
    fixture_region(turn, region)->invaded = true;
    month_call_out(turn);
}

TEST_EACH(an_invasion_calls_out_two_militia_draws_once_a_year, 0, 2)
{
    Turn *turn = mustering((Preset)_i, "new-jersey", 1814, 9);
    ORDER(turn, .verb = VERB_TRAIN, .amount = 1);
    scenario_dice(turn, "recruitment-new-jersey-call-out-1", "1");
    scenario_dice(turn, "recruitment-new-jersey-call-out-2", "3");
    invade(turn, "new-jersey", 1814, 9);
    ck_assert_str_eq(scenario_units(turn, ""), "800, 700, 700, 80 with 4 guns");
    FOR_EACH (const Unit, unit, turn->world->units)
        ck_assert(unit->kind == KIND_MILITIA && unit->origin == ORIGIN_CALL_OUT &&
                  !unit_is_training(unit));
    invade(turn, "new-jersey", 1814, 12);
    ck_assert_int_eq(draws_rolled(turn), 2);
    invade(turn, "new-jersey", 1815, 1);
    ck_assert_int_eq(draws_rolled(turn), 4);
}

TEST(a_raid_calls_out_nobody)
{
    Turn *turn = mustering(PRESET_CLUB, "new-jersey", 1814, 9);
    fixture_region(turn, "new-jersey")->raided = true;
    month_call_out(turn);
    ck_assert_int_eq(draws_rolled(turn), 0);
}

TEST_EACH(canada_calls_out_its_militia_only_in_a_club, 0, 2)
{
    Turn *turn = mustering((Preset)_i, "upper-canada", 1812, 7);
    invade(turn, "upper-canada", 1812, 7);
    ck_assert_int_eq(draws_rolled(turn), _i == PRESET_CLUB ? 2 : 0);
}

TEST(new_regiments_are_numbered_on_from_those_that_there_are)
{
    Turn *turn = mustering(PRESET_CLUB, "new-york", 1814, 4);
    fixture_unit(turn, "old", SIDE_US, turn->world->places.at[0], 500)->name = "12th US Infantry";
    scenario_dice(turn, "recruitment-new-york-militia-1", "5");
    season_muster(turn);
    ck_assert_str_eq(scenario_unit(turn, "new-york-militia-1814-04-1-3")->name,
                     "3rd New York Militia");
    ck_assert_str_eq(scenario_unit(turn, "new-york-volunteers-1814-04-1-1")->name,
                     "13th US Infantry");
}
