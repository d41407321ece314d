/* The weather and the light, of tabletop/scenario/scenario.h. */
#include "tabletop/scenario/scenario.h"

#include <math.h>

#include "base/dice.h"

enum { TURNS_AN_HOUR = 2, FROST_LATITUDE = 37, ANY_MONTH = 7 };

/* Each is a weight, against the others of its column. */
typedef struct {
    const char *weather;
    int winter;
    int between;
    int summer;
    const char *effect;
} WeatherRow;

static const Field fields[] = {
    {NAME_FIELD(WeatherRow, weather), .required = true},
    {INT_FIELD(WeatherRow, winter, 0, 100)},
    {FIELD_AT("spring_and_autumn", FIELD_INT, WeatherRow, between), .max = 100},
    {INT_FIELD(WeatherRow, summer, 0, 100)},
    {TEXT_FIELD(WeatherRow, effect)},
};
static const Shape shape = SHAPE(WeatherRow, fields);

/* The south has no winter. */
static int weight_of(const WeatherRow *row, int month, int latitude)
{
    if (month >= 6 && month <= 9)
        return row->summer;
    return (month == 12 || month <= 3) && latitude >= FROST_LATITUDE ? row->winter : row->between;
}

/* In the middle of the month. */
static double daylight_hours(int month, int latitude)
{
    const double declination = -0.409 * cos(2 * M_PI * (month - 0.18) / MONTHS_IN_YEAR);
    return 24 / M_PI * acos(fmax(-1, fmin(-tan(latitude * M_PI / 180) * tan(declination), 1)));
}

static const char *clock_text(Arena *arena, int half_hours)
{
    return text_format(arena, "%d:%02d", half_hours / 2, half_hours % 2 * 30);
}

static const char *light_text(Arena *arena, int turns, int hour, double daylight)
{
    const int start = (int)lround(24 - daylight) + 2 * hour;
    const int sunset = (int)lround(24 + daylight);
    const int dusk = (sunset - start) * TURNS_AN_HOUR / 2 + 1;
    const char *dawn =
        hour == 0
            ? " It is first light, and nobody sees beyond a musket's reach in the first two turns."
            : "";
    const char *evening =
        dusk <= turns
            ? text_format(arena,
                          " From turn %d it is dusk, and nobody sees beyond a musket's reach.",
                          max_int(dusk, 1))
            : "";
    return text_format(arena,
                       "The game begins at %s, a turn is half an hour, and the sun sets at %s.%s%s",
                       clock_text(arena, start), clock_text(arena, sunset), dawn, evening);
}

typedef LIST(WeatherRow) WeatherRows;

static bool read_weather(const Workbook *tabletop, WeatherRows *rows, Error *error)
{
    return SHEET_READ_LIST(workbook_require(tabletop, "tabletop/weather.csv", error), &shape, rows,
                           error);
}

void scenario_check_tables(const Workbook *tabletop, Error *error)
{
    (void)plan_read_famous(&(Plan){0}, tabletop, "", error);
    (void)read_weather(tabletop, &(WeatherRows){0}, error);
    (void)scenario_follow_article(&(TableScenario){0},
                                  &(ScenarioFacts){.tabletop = tabletop, .article = ""}, error);
}

bool scenario_forecast(TableScenario *scenario, const ScenarioFacts *facts, int hour, Error *error)
{
    const Roster *roster = facts->layout->roster;
    const int month = roster->date != NO_DATE ? date_month(roster->date) : ANY_MONTH;
    const int latitude = facts->locale->latitude;
    WeatherRows rows = {0};
    if (!read_weather(facts->tabletop, &rows, error))
        return false;
    int all = 0;
    FOR_ITEMS (const WeatherRow, row, rows)
        all += weight_of(row, month, latitude);
    const Dice dice = dice_from_seed(roster->key);
    const WeatherRow *row = rows.at;
    for (int die = all > 0 ? dice_roll(&dice, "weather", 0, all) : 0;
         die > weight_of(row, month, latitude); row++)
        die -= weight_of(row, month, latitude);
    scenario->weather = row->weather;
    scenario->weather_effect =
        roster_is_afloat(roster)
            ? "Your rules for sail say what that does. The wind blows from the attacker's edge."
            : row->effect;
    scenario->light =
        light_text(error->arena, scenario->turns, hour, daylight_hours(month, latitude));
    return true;
}
