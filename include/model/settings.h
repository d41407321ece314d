/* The numbers that go with the article's tables, from tables/settings.csv, which explains each. */
#ifndef MODEL_SETTINGS_H
#define MODEL_SETTINGS_H

#include <stdbool.h>

#include "base/field.h"

typedef struct {
    /* Table I */
    int first_year;
    int first_year_draws;
    bool all_draws_count;
    int regulars_a_year;
    int battery_draw;
    int battery_guns;
    int battery_men;
    int horse_one_in;
    int call_out_draws;
    bool canadian_call_out;
    int militia_months;
    int volunteer_months;

    /* Table II */
    int training_months;
    int battles_to_veteran;
    int remnant_men;
    int host_men_max;

    /* Table III */
    bool militia_may_stay_away;

    /* Table IV */
    bool one_roll_a_year;
    int supply_per_bonus;
    int supply_per_point;
    int us_officers;
    int british_officers;
    int yard_men;
    int burned_months;
    int control_percent;
    int usual_ship_guns;

    /* Tables V and VI */
    int victory_months;
    int nearby_miles;
    bool allegiance_for_war;
    int tribe_leaves_percent;

    /* Supply and reinforcements */
    int us_income_1812;
    int us_income_1813;
    int us_income_later;
    int british_income_1812;
    int british_income_1813;
    int british_income_later;
    int men_per_point;
    int squadron_points;
    int late_on;
    int early_on;

    /* After a battle */
    int winner_wounded_percent;
    int loser_wounded_percent;
    int battle_points;
    int men_per_battle_point;
    int guns_per_battle_point;

    /* Reserves */
    bool keep_reserves;
    int call_out_men;
    int city_turn_out;
    int town_turn_out;
    int least_turn_out;
    int danger_miles;
    bool muster_near_enemy;
    bool rank_rows;
    int refill_percent;
    int british_drafts;

    /* The tribes as allies */
    bool tribes_lean;
    int envoy_supply;
    int us_envoys;
    int british_envoys;
    int envoy_percent;

    /* The growth of the yards */
    int first_hull_guns;
    int hull_growth_percent;
} Settings;

extern const Shape settings_shape;

#endif
