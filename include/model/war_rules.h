/* The numbers of the war on the map, from tables/war.csv, which explains each. */
#ifndef MODEL_WAR_RULES_H
#define MODEL_WAR_RULES_H

#include "base/field.h"

typedef struct {
    /* Movement */
    int march_days;
    int road_miles;
    int trail_miles;
    int water_miles;
    int winter_from;
    int winter_until;
    int winter_pace_percent;
    int enemy_detour_days;
    int tribe_detour_days;
    int squadron_lift;

    /* Sieges */
    int siege_percent;
    int siege_months;
    int siege_months_by_water;

    /* Supply and attrition */
    int men_per_supply;
    int guns_per_supply;
    int post_feeds;
    int town_feeds;
    int city_feeds;
    int attrition_percent;
    int winter_attrition_percent;
    int hardship_percent;

    /* Sightings */
    int sighting_miles;
    int sighting_error_percent;
    int sighting_months;

    /* Leaders */
    int able_leader_on;
    int great_leader_on;

    /* Victory */
    int raid_share;
    int british_triumph;
    int us_triumph;
    int british_verdict;
    int us_verdict;

    /* Roads */
    bool real_positions;
    int retreat_miles;
    int leader_pace_percent;

    /* Odds */
    int fall_back_percent;
    int overrun_percent;
    int field_works_percent;
    int fort_percent;
    int overrun_days;
    int overrun_hit_percent;
    int overrun_taken_percent;

    /* Standing orders */
    int reaction_days;
    int support_days;
    int prompt_days;
    bool scouting;
    int scout_error_percent;
    int entrench_days;
    int entrench_supply;

    /* Wear */
    int winner_rest_days;
    int loser_rest_days;
    int veteran_attrition_percent;
    int surprise_on;
    int ambush_on;
    bool captured_works;
    bool objectives;
    int repair_percent;
    int objective_supply;

    /* Holding ground, and the peace */
    int holding_percent;
    int garrison_men;
    int least_garrison;
    int underdog_percent;
    int lead_fade_percent;
    bool publish_each_season;
    int triumph_from;
    bool dated_events;
} WarRules;

extern const Shape war_rules_shape;

/* A side's tally of the supply that it has paid this season for its men in the field. */
#define FIELD_SUPPLY_TALLY "field-supply"

/* And of what it could not pay for its fleet, which then stays in port. */
#define FLEET_ARREARS_TALLY "fleet-arrears"

#endif
