#include "model/quick_rules.h"

static const Field fields[] = {
    {INT_FIELD(QuickRules, green_fire, 1, 1000)},
    {INT_FIELD(QuickRules, veteran_fire, 1, 1000)},
    {INT_FIELD(QuickRules, elite_fire, 1, 1000)},
    {INT_FIELD(QuickRules, gun_men, 0, 1000)},
    {INT_FIELD(QuickRules, surplus_percent, 0, 100)},
    {INT_FIELD(QuickRules, leader_percent, 0, 100)},
    {INT_FIELD(QuickRules, warriors_in_woods, 1, 1000)},
    {INT_FIELD(QuickRules, warriors_outside, 1, 1000)},
    {INT_FIELD(QuickRules, close_country_percent, 0, 100)},
    {INT_FIELD(QuickRules, ground_cover, 0, 100)},
    {INT_FIELD(QuickRules, field_cover, 0, 100)},
    {INT_FIELD(QuickRules, fort_cover, 0, 100)},
    {INT_FIELD(QuickRules, poor_nerve, 1, 50)},
    {INT_FIELD(QuickRules, average_nerve, 1, 50)},
    {INT_FIELD(QuickRules, high_nerve, 1, 50)},
    {INT_FIELD(QuickRules, fortune_percent, 0, 39)},
    {INT_FIELD(QuickRules, round_hits, 1, 1000)},
    {INT_FIELD(QuickRules, rounds, 1, QUICK_ROUNDS_MAX)},
    {INT_FIELD(QuickRules, pursuit_percent, 0, 100)},
    {INT_FIELD(QuickRules, rout_percent, 0, 100)},
    {INT_FIELD(QuickRules, colours_percent, 0, 100)},
    {INT_FIELD(QuickRules, squadron_nerve, 1, 50)},
    {INT_FIELD(QuickRules, squadron_hits, 1, 1000)},
    {INT_FIELD(QuickRules, prize_percent, 0, 100)},
};

const Shape quick_rules_shape = SHAPE(QuickRules, fields);
