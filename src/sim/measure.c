#include "sim/measure.h"

void measure_month(const World *world, Trial *trial)
{
    int units = 0;
    int men = 0;
    FOR_EACH (const Unit, unit, world->units) {
        if (unit->side == SIDE_US) {
            units += unit_soldiers(unit) > 0;
            men += unit->men;
        }
    }
    trial->most_us_units = max_int(trial->most_us_units, units);
    trial->most_us_men = max_int(trial->most_us_men, men);
}

void measure_year(const World *world, TrialYear *year)
{
    FOR_EACH (const Unit, unit, world->units) {
        year->men[unit->side] += unit->men;
        year->regulars[unit->side] += unit->kind == KIND_REGULAR ? unit->men : 0;
    }
    FOR_EACH (const Ship, ship, world->ships)
        year->guns[ship->side][ship->lake->index] += ship->guns;
    year->points = world_score(world)->points;
}

static bool fits_a_table(const Battle *battle, int least_men)
{
    const int *men = battle->strength;
    return min_int(men[SIDE_US], men[SIDE_BRITISH]) >= least_men &&
           men[SIDE_US] + men[SIDE_BRITISH] <= TABLE_MEN_MAX;
}

static bool is_staged(const Battle *battle)
{
    return battle->lake == NULL && battle->scenario != SCENARIO_OVERRUN;
}

static bool is_even(const Battle *battle)
{
    const int *men = battle->strength;
    return is_staged(battle) && fits_a_table(battle, EVEN_MEN_MIN) &&
           max_int(men[SIDE_US], men[SIDE_BRITISH]) <=
               EVEN_ODDS_MAX * min_int(men[SIDE_US], men[SIDE_BRITISH]);
}

static bool has_even_battle(const World *world, Date season)
{
    FOR_EACH (const Battle, battle, world->battles) {
        if (date_season_start(battle->date) == season && is_even(battle))
            return true;
    }
    return false;
}

/* A season counts if any month of it was played. */
static void measure_seasons(const World *world, Trial *trial)
{
    const War *war = world_war(world);
    const Date first =
        date_season_start(max_int(war->start, war->border_opens) + MONTHS_IN_SEASON - 1);
    for (Date season = first; season <= trial->ended; season += MONTHS_IN_SEASON) {
        if (date_season(season) != SEASON_WINTER) {
            trial->seasons++;
            trial->even_seasons += has_even_battle(world, season);
        }
    }
}

void measure_battles(const World *world, int first_year, Trial *trial)
{
    int *staged_at = NEW_ARRAY(world->arena, int, world->places.count);
    FOR_EACH (const Battle, battle, world->battles) {
        trial->battles++;
        trial->lake_battles += battle->lake != NULL;
        trial->table_battles += battle->lake == NULL && fits_a_table(battle, TABLE_MEN_MIN);
        if (date_year(battle->date) >= first_year &&
            date_year(battle->date) <= date_year(trial->ended))
            trial->years[date_year(battle->date) - first_year].battles++;
        if (!is_staged(battle))
            continue;
        trial->staged++;
        trial->kinds[battle_scenario(battle)]++;
        trial->even += is_even(battle);
        trial->open += battle->works == WORKS_NONE;
        trial->most_at_one_place =
            max_int(trial->most_at_one_place, ++staged_at[battle->place->index]);
    }
    measure_seasons(world, trial);
}
