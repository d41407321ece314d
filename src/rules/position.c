#include "rules/position.h"

#include "base/number.h"

int position_share(const Force *force, int miles, const Place *end)
{
    const int from_far_end = scale_nearest(miles, WHOLE_WAY, force->link->miles);
    return end == force->place ? WHOLE_WAY - from_far_end : from_far_end;
}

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
