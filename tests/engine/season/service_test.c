/* Table II in play: quality, training and terms of service. */
#include "engine/army.h"
#include "engine/battle/battle.h"
#include "engine/phases.h"
#include "support/scenario.h"

static const char MILITIA[] = "georgia-militia-1814-04-1-1";
static const char VOLUNTEERS[] = "georgia-volunteers-1814-04-1-1";

static Turn *georgia(Preset preset)
{
    Turn *turn = fixture_first_empty(preset);
    fixture_region(turn, "georgia")->musters = true;
    fixture_place(turn, "savannah", "georgia", PLACE_CITY);
    scenario_date(turn, 1814, 4);
    scenario_dice(turn, "recruitment-georgia-militia-1", "1");
    scenario_dice(turn, "recruitment-georgia-volunteers-1", "1");
    return turn;
}

static Turn *georgia_in_training(void)
{
    Turn *turn = georgia(PRESET_CLUB);
    ORDER(turn, .verb = VERB_TRAIN, .object = "volunteers", .amount = 1);
    season_muster(turn);
    return turn;
}

static void roll_for_quality(Turn *turn, const char *unit, const char *dice)
{
    scenario_dice(turn, TEXT_JOIN(arena, "-", "quality", unit), dice);
}

static const char *quality_of(const Turn *turn, const char *key)
{
    const Unit *unit = scenario_unit(turn, key);
    return quality_text(arena, (Quality){unit->training, unit->morale});
}

TEST(us_militia_have_their_own_column_and_canadians_use_the_volunteers)
{
    static const char CANADIANS[] = "maritimes-militia-1814-04-1-1";
    Turn *turn = georgia(PRESET_CLUB);
    fixture_region(turn, "maritimes")->musters = true;
    fixture_place(turn, "halifax", "maritimes", PLACE_CITY);
    roll_for_quality(turn, MILITIA, "2 3");
    roll_for_quality(turn, VOLUNTEERS, "2 3");
    roll_for_quality(turn, CANADIANS, "2 3");
    season_muster(turn);
    ck_assert_str_eq(quality_of(turn, MILITIA), "green average");
    ck_assert_str_eq(quality_of(turn, VOLUNTEERS), "veteran poor");
    ck_assert_str_eq(quality_of(turn, CANADIANS), "veteran poor");
}

static bool serves_in(Turn *turn, const char *key, int year, int month)
{
    scenario_date(turn, year, month);
    season_discharge(turn);
    return scenario_unit(turn, key) != NULL;
}

TEST_EACH(club_militia_serve_six_months_and_volunteers_twelve, 0, 2)
{
    Turn *turn = georgia((Preset)_i);
    season_muster(turn);
    ck_assert(serves_in(turn, MILITIA, 1814, 7));
    ck_assert_int_eq(serves_in(turn, MILITIA, 1814, 10), _i == PRESET_PRINTED);
    ck_assert(serves_in(turn, VOLUNTEERS, 1815, 1));
    ck_assert_int_eq(serves_in(turn, VOLUNTEERS, 1815, 4), _i == PRESET_PRINTED);
}

TEST(training_takes_two_seasons_shifts_the_roll_and_puts_off_the_term)
{
    Turn *turn = georgia_in_training();
    ck_assert(!unit_is_training(scenario_unit(turn, MILITIA)));
    scenario_date(turn, 1814, 7);
    season_end_training(turn);
    ck_assert_str_eq(quality_of(turn, VOLUNTEERS), "");

    scenario_date(turn, 1814, 10);
    roll_for_quality(turn, VOLUNTEERS, "4 6");
    season_end_training(turn);
    ck_assert_str_eq(quality_of(turn, VOLUNTEERS), "elite high");
    ck_assert_str_eq(scenario_roll(turn, "quality-georgia-volunteers-1814-04-1-1")->modifiers,
                     "training +2");
    ck_assert_int_eq(scenario_unit(turn, VOLUNTEERS)->term_ends, DATE(1815, 10));

    const int rolls = turn->world->rolls.count;
    scenario_date(turn, 1815, 4);
    season_end_training(turn);
    ck_assert_int_eq(turn->world->rolls.count, rolls);
}

TEST_EACH(the_owner_picks_the_shift_after_seeing_the_dice, 0, 3)
{
    static const char *const shifts[] = {"-2", "0", "2"};
    static const char *const qualities[] = {"green high", "green poor", "veteran average"};
    Turn *turn = georgia_in_training();
    scenario_date(turn, 1814, 10);
    roll_for_quality(turn, VOLUNTEERS, "4 4");
    fixture_dice(turn, "training-georgia-volunteers-1814-04-1-1", shifts[_i]);
    season_end_training(turn);
    ck_assert_str_eq(quality_of(turn, VOLUNTEERS), qualities[_i]);
}

static void leave_the_region(Turn *turn, const Unit *unit)
{
    army_move(turn, unit, fixture_place(turn, "augusta", "georgia", PLACE_TOWN));
    ck_assert(unit_is_training(unit));
    army_move(turn, unit, fixture_place(turn, "charleston", "carolinas", PLACE_CITY));
}

static void fight(Turn *turn, const Unit *unit)
{
    Engagement engagement = {.place = unit->place, .attacker = SIDE_BRITISH};
    const Unit *enemy = fixture_unit(turn, "enemy", SIDE_BRITISH, unit->place, 500);
    LIST_PUSH(arena, &engagement.units, unit);
    LIST_PUSH(arena, &engagement.units, enemy);
    battle_declare(turn, &engagement);
}

static void work_in_a_yard(Turn *turn, const Unit *unit)
{
    fixture_port(turn, unit->place, fixture_lake(turn, "lake"));
    ORDER(turn, .verb = VERB_WORK, .subject = unit->key, .object = "savannah");
    season_lay_keels(turn);
}

TEST_EACH(leaving_fighting_or_yard_duty_forces_a_plain_roll_at_once, 0, 3)
{
    static void (*const interruptions[])(Turn *, const Unit *) = {leave_the_region, fight,
                                                                  work_in_a_yard};
    Turn *turn = georgia_in_training();
    const Unit *unit = scenario_unit(turn, VOLUNTEERS);
    scenario_date(turn, 1814, 7);
    roll_for_quality(turn, VOLUNTEERS, "4 4");
    interruptions[_i](turn, unit);
    ck_assert_str_eq(quality_of(turn, VOLUNTEERS), "green poor");
    ck_assert_int_eq(unit->training_ends, NO_DATE);
    ck_assert_int_eq(unit->term_ends, DATE(1815, 7));
}

TEST(a_regiment_of_which_only_wounded_are_left_forms_again_in_a_city)
{
    Turn *turn = georgia(PRESET_CLUB);
    const Unit *unit = fixture_unit(turn, "foot", SIDE_US,
                                    fixture_place(turn, "fort", "georgia", PLACE_POST), 300);
    army_lose_men(turn, unit, 300, 75, 0);
    ck_assert(!unit_is_serving(unit));
    scenario_date(turn, 1814, 7);
    season_return_wounded(turn);
    ck_assert_int_eq(unit->men, 75);
    ck_assert_str_eq(unit->place->key, "savannah");
    army_lose_men(turn, unit, 75, 0, 0);
    ck_assert_ptr_null(scenario_unit(turn, "foot"));
}

TEST(a_demi_brigade_parts_when_its_host_goes_home)
{
    Turn *turn = georgia(PRESET_CLUB);
    season_muster(turn);
    Unit *remnant = fixture_unit(turn, "remnant", SIDE_US, turn->world->places.at[0], 100);
    remnant->host = scenario_unit(turn, VOLUNTEERS);
    ck_assert(serves_in(turn, "remnant", 1815, 4));
    ck_assert_ptr_null(remnant->host);
}
