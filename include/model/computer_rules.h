/* The computer player's temperament, from tables/computer.csv, which explains each number. */
#ifndef MODEL_COMPUTER_RULES_H
#define MODEL_COMPUTER_RULES_H

#include "base/field.h"

typedef struct {
    int attack_percent;
    int losing_attack_percent;
    int besiege_percent;
    int withdraw_percent;
    int militia_percent;
    int army_men;
    int least_men;
    int armies;
    int guard_men;
    int reach_days;
    int levy_days;
    int militia_days;
    int tribe_days;
    int rear_percent;
    int city_guess;
    int place_guess;
    int landing_men;
    int lake_lead_percent;
    int fleet_percent;
    int sail_percent;
    int supply_reserve;
    int reinforce_months;
    int reinforce_margin;
    bool thorough;
} ComputerRules;

extern const Shape computer_rules_shape;

#endif
