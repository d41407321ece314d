#include "sim/measure.h"

#include "support/front.h"

static Battle *fight(Turn *turn, const char *place, Date date, int us, int british)
{
    Battle *battle =
        world_add(turn->world, RECORD_BATTLE, text_number(arena, turn->world->battles.count));
    battle->place = front_place(turn, place);
    battle->date = date;
    battle->works = battle->place->fort;
    battle->strength[SIDE_US] = us;
    battle->strength[SIDE_BRITISH] = british;
    return battle;
}

static Trial measured(const Turn *turn, Date ended)
{
    Trial trial = {.ended = ended, .years = NEW_ARRAY(arena, TrialYear, 5)};
    measure_battles(turn->world, 1812, &trial);
    return trial;
}

static const struct {
    int us;
    int british;
    bool even;
} sizes[] = {
    {400, 400, true},   {399, 400, false},   {800, 400, true},   {400, 801, false},
    {6000, 6000, true}, {6000, 6001, false}, {8000, 4000, true},
};

TEST_EACH(an_even_battle_has_400_a_side_at_two_to_one_and_12000_in_all, 0, COUNT_OF(sizes))
{
    Turn *turn = front_new(PRESET_CLUB);
    fight(turn, "york", DATE(1812, 8), sizes[_i].us, sizes[_i].british);
    const Trial trial = measured(turn, DATE(1812, 8));
    ck_assert_int_eq(trial.staged, 1);
    ck_assert_int_eq(trial.even, sizes[_i].even);
}

TEST(overruns_and_lake_actions_are_not_staged)
{
    Turn *turn = front_new(PRESET_CLUB);
    fight(turn, "erie", DATE(1812, 8), 1000, 1000);
    fight(turn, "erie", DATE(1812, 9), 1000, 300);
    fight(turn, "york", DATE(1812, 9), 1000, 1000);
    fight(turn, "erie", DATE(1812, 10), 1000, 1000)->scenario = SCENARIO_OVERRUN;
    fight(turn, "erie", DATE(1812, 10), 500, 500)->lake = fixture_lake(turn, "erie");
    const Trial trial = measured(turn, DATE(1812, 12));
    ck_assert_int_eq(trial.battles, 5);
    ck_assert_int_eq(trial.staged, 3);
    ck_assert_int_eq(trial.even, 2);
    ck_assert_int_eq(trial.open, 1);
    ck_assert_int_eq(trial.most_at_one_place, 2);
}

/* Summer and Autumn 1812, and Spring and Summer 1813. */
TEST(the_seasons_run_from_summer_1812_and_leave_out_winter)
{
    Turn *turn = front_new(PRESET_CLUB);
    world_war(turn->world)->start = DATE(1812, 4);
    world_war(turn->world)->border_opens = DATE(1812, 6);
    const Date even[] = {DATE(1812, 6), DATE(1812, 7), DATE(1812, 9), DATE(1813, 2), DATE(1813, 7)};
    for (int i = 0; i < COUNT_OF(even); i++)
        fight(turn, "york", even[i], 500, 500);
    fight(turn, "york", DATE(1813, 5), 500, 5000);
    const Trial trial = measured(turn, DATE(1813, 7));
    ck_assert_int_eq(trial.seasons, 4);
    ck_assert_int_eq(trial.even_seasons, 2);
}

TEST(the_peak_of_the_us_army_leaves_warriors_out_of_its_units)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Place *albany = front_place(turn, "albany");
    Unit *foot = fixture_unit(turn, "foot", SIDE_US, albany, 800);
    fixture_unit(turn, "band", SIDE_US, albany, 200)->kind = KIND_WARRIORS;
    fixture_unit(turn, "gone", SIDE_US, albany, 0);
    front_garrison(turn, SIDE_BRITISH, "york", 5000);
    Trial trial = {0};
    measure_month(turn->world, &trial);
    foot->men = 100;
    measure_month(turn->world, &trial);
    ck_assert_int_eq(trial.most_us_units, 1);
    ck_assert_int_eq(trial.most_us_men, 1000);
}
