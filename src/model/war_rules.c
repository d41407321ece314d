#include "model/war_rules.h"

#include "model/terms.h"

static const Field fields[] = {
    {INT_FIELD(WarRules, march_days, 1, 31)},
    {INT_FIELD(WarRules, road_miles, 1, 1000)},
    {INT_FIELD(WarRules, trail_miles, 1, 1000)},
    {INT_FIELD(WarRules, water_miles, 1, 1000)},
    {INT_FIELD(WarRules, winter_from, 1, 12)},
    {INT_FIELD(WarRules, winter_until, 1, 12)},
    {INT_FIELD(WarRules, winter_pace_percent, 1, 100)},
    {INT_FIELD(WarRules, enemy_detour_days, 0, 1000)},
    {INT_FIELD(WarRules, tribe_detour_days, 0, 1000)},
    {INT_FIELD(WarRules, squadron_lift, 1, POINTS_MAX)},
    {INT_FIELD(WarRules, siege_percent, 0, 1000)},
    {INT_FIELD(WarRules, siege_months, 1, 120)},
    {INT_FIELD(WarRules, siege_months_by_water, 1, 120)},
    {INT_FIELD(WarRules, men_per_supply, 0, POINTS_MAX)},
    {INT_FIELD(WarRules, guns_per_supply, 0, POINTS_MAX)},
    {INT_FIELD(WarRules, post_feeds, 0, POINTS_MAX)},
    {INT_FIELD(WarRules, town_feeds, 0, POINTS_MAX)},
    {INT_FIELD(WarRules, city_feeds, 0, POINTS_MAX)},
    {INT_FIELD(WarRules, attrition_percent, 0, 50)},
    {INT_FIELD(WarRules, winter_attrition_percent, 0, 50)},
    {INT_FIELD(WarRules, hardship_percent, 100, 200)},
    {INT_FIELD(WarRules, sighting_miles, 0, 10000)},
    {INT_FIELD(WarRules, sighting_error_percent, 0, 19)},
    {INT_FIELD(WarRules, sighting_months, 1, 120)},
    {INT_FIELD(WarRules, able_leader_on, 1, 7)},
    {INT_FIELD(WarRules, great_leader_on, 1, 7)},
    {INT_FIELD(WarRules, raid_share, 1, 100)},
    {INT_FIELD(WarRules, british_triumph, -POINTS_MAX, POINTS_MAX)},
    {INT_FIELD(WarRules, us_triumph, -POINTS_MAX, POINTS_MAX)},
    {INT_FIELD(WarRules, british_verdict, -POINTS_MAX, POINTS_MAX)},
    {INT_FIELD(WarRules, us_verdict, -POINTS_MAX, POINTS_MAX)},
};

const Shape war_rules_shape = SHAPE(WarRules, fields);
