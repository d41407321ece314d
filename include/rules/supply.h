/* Where supply comes from. */
#ifndef RULES_SUPPLY_H
#define RULES_SUPPLY_H

#include "model/map.h"
#include "model/rules.h"
#include "model/war.h"

/* What each government provides in a season. */

/* In supply points, for the season that this month is in, as things stood when it opened. */
int income_of(const Rules *rules, Side side, Date date);

/* What is still to be paid before anybody marches: a season's orders come before its income. */
int income_due(const Rules *rules, const War *war, Side side);

/* How many men a place can feed. */
static inline int place_feeds(const WarRules *rules, const Place *place)
{
    return place->kind == PLACE_CITY   ? rules->city_feeds
           : place->kind == PLACE_TOWN ? rules->town_feeds
                                       : rules->post_feeds;
}

#endif
