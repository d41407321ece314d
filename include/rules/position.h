/* Where a force is between two places. It keeps the place that it left, its link, and the miles to
 * the far end, whichever way it is going. */
#ifndef RULES_POSITION_H
#define RULES_POSITION_H

#include "model/force.h"
#include "model/map.h"
#include "model/war_rules.h"

/* On any link, by land or water. Without real positions it counts as at the place that it left. */
static inline bool force_is_on_road(const WarRules *rules, const Force *force)
{
    return force != NULL && force->link != NULL && rules->real_positions;
}

/* Not at its place. NULL stands for a garrison, which always is. */
static inline bool force_is_away(const WarRules *rules, const Force *force)
{
    return force_is_at_sea(force) || force_is_on_road(rules, force);
}

/* `end` is either end of its link. */
static inline int force_miles_to(const Force *force, const Place *end)
{
    return end == force->place ? force->link->miles - force->miles : force->miles;
}

static inline void force_set_miles_to(Force *force, const Place *end, int miles)
{
    force->miles = end == force->place ? force->link->miles - miles : miles;
}

/* Links of different lengths may join the same places, so a point between them is a share of the
 * way, from one end. This is the force's, with so many `miles` to go. */
enum { WHOLE_WAY = 1000000 };
int position_share(const Force *force, int miles, const Place *end);

/* Half way, it is still nearer the place that it left. */
const Place *force_nearest_place(const WarRules *rules, const Force *force);

/* Whether two links join the same two places. Either may be NULL, and then they do not. */
bool links_run_together(const Link *a, const Link *b);

/* Whether troops are at one spot ashore. Each is given by its place, and its force or NULL. */
bool position_is_shared(const WarRules *rules, const Place *place, const Force *force,
                        const Place *other_place, const Force *other);

#endif
