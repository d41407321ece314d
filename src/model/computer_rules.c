#include "model/computer_rules.h"

static const Field fields[] = {
    {INT_FIELD(ComputerRules, attack_percent, 0, 1000)},
    {INT_FIELD(ComputerRules, losing_attack_percent, 0, 1000)},
    {INT_FIELD(ComputerRules, besiege_percent, 100, 1000)},
    {INT_FIELD(ComputerRules, withdraw_percent, 100, 1000)},
    {INT_FIELD(ComputerRules, militia_percent, 0, 100)},
    {INT_FIELD(ComputerRules, army_men, 100, 100000)},
    {INT_FIELD(ComputerRules, least_men, 1, 100000)},
    {INT_FIELD(ComputerRules, armies, 1, 1000)},
    {INT_FIELD(ComputerRules, guard_men, 0, 10000)},
    {INT_FIELD(ComputerRules, reach_days, 1, 1000)},
    {INT_FIELD(ComputerRules, levy_days, 1, 1000)},
    {INT_FIELD(ComputerRules, militia_days, 0, 1000)},
    {INT_FIELD(ComputerRules, tribe_days, 0, 1000)},
    {INT_FIELD(ComputerRules, rear_percent, 0, 100)},
    {INT_FIELD(ComputerRules, city_guess, 0, 100000)},
    {INT_FIELD(ComputerRules, place_guess, 0, 100000)},
    {INT_FIELD(ComputerRules, landing_men, 0, 100000)},
    {INT_FIELD(ComputerRules, lake_lead_percent, 0, 1000)},
    {INT_FIELD(ComputerRules, fleet_percent, 0, 1000)},
    {INT_FIELD(ComputerRules, sail_percent, 0, 1000)},
    {INT_FIELD(ComputerRules, supply_reserve, 0, 1000)},
    {INT_FIELD(ComputerRules, reinforce_months, 0, 100)},
    {INT_FIELD(ComputerRules, reinforce_margin, 0, 1000)},
    {BOOL_FIELD(ComputerRules, thorough)},
};

const Shape computer_rules_shape = SHAPE(ComputerRules, fields);
