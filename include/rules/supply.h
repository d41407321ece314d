/* Where supply comes from. */
#ifndef RULES_SUPPLY_H
#define RULES_SUPPLY_H

#include "model/map.h"
#include "model/settings.h"
#include "model/war.h"
#include "model/war_rules.h"

/* What each government provides in a season. */

/* In supply points. */
int income_of(const Settings *settings, Side side, int year);

/* What is still to be paid before anybody marches: a season's orders come before its income. */
int income_due(const Settings *settings, const War *war, Side side);

/* How many men a place can feed. */
static inline int place_feeds(const WarRules *rules, const Place *place)
{
    return place->kind == PLACE_CITY   ? rules->city_feeds
           : place->kind == PLACE_TOWN ? rules->town_feeds
                                       : rules->post_feeds;
}

#endif
