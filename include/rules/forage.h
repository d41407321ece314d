/* How many men a place can feed. */
#ifndef RULES_FORAGE_H
#define RULES_FORAGE_H

#include "model/map.h"
#include "model/war_rules.h"

static inline int place_feeds(const WarRules *rules, const Place *place)
{
    return place->kind == PLACE_CITY   ? rules->city_feeds
           : place->kind == PLACE_TOWN ? rules->town_feeds
                                       : rules->post_feeds;
}

#endif
