#include "rules/position.h"

const Place *force_nearest_place(const WarRules *rules, const Force *force)
{
    return force_is_on_road(rules, force) && 2 * force->miles < force->link->miles
               ? link_other_end(force->link, force->place)
               : force->place;
}

bool links_run_together(const Link *a, const Link *b)
{
    return a != NULL && b != NULL &&
           ((a->from == b->from && a->to == b->to) || (a->from == b->to && a->to == b->from));
}

bool position_is_shared(const WarRules *rules, const Place *place, const Force *force,
                        const Place *other_place, const Force *other)
{
    if (force_is_on_road(rules, force) && force_is_on_road(rules, other))
        return force->link == other->link &&
               force_miles_to(force, place) == force_miles_to(other, place);
    return place == other_place && !force_is_away(rules, force) && !force_is_away(rules, other);
}
