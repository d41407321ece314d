/* The computer player's temperament, from tables/computer.csv, which explains each number. */
#ifndef MODEL_COMPUTER_RULES_H
#define MODEL_COMPUTER_RULES_H

#include "base/field.h"

typedef struct {
    int attack_percent;
    int besiege_percent;
    int withdraw_percent;
    int militia_percent;
    int army_men;
    int least_men;
    int guard_men;
    int reach_days;
    int levy_days;
    int tribe_days;
    int city_guess;
    int place_guess;
    int lake_lead_percent;
    int fleet_percent;
    int sail_percent;
    int supply_reserve;
    int reinforce_months;
    int reinforce_margin;
    int least_chance;
    int storm_chance;
    int least_merit;
    int march_merit;
    int garrison_merit;
    int call_out_merit;
    int militia_kept;
    int us_worth;
    int british_worth;
    int lake_guns;
    int yield_percent;
    int most_spent;
    bool thorough;
} ComputerRules;

extern const Shape computer_rules_shape;

#endif
