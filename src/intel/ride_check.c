/* The part of intel/order_check.h for a leader who travels alone. */
#include "intel/order_check.h"

#include "intel/prospect.h"

enum { PERCENT = 100, SHORT_RIDE_DAYS = 2 };

Opinion order_check_riding(const NameResolver *resolver, const Leader *leader, const Place *to)
{
    Arena *arena = resolver->arena;
    const WarRules *rules = &resolver->picture->rules->war;
    if (rules->leader_pace_percent == 0 || leader->place == to)
        return SOUND;
    const Force rider = {.side = leader->side, .place = leader->place};
    const Journey journey = prospect_journey(resolver, &rider, VERB_MOVE, to, NULL);
    const Route route = route_for(arena, &journey, &rider, to);
    if (!route.found)
        return DOUBT("No way from %s to %s is open now.", leader->place->name, to->name);
    const int days = divide_up(route.days * PERCENT, rules->leader_pace_percent);
    const char *length = text_counted(arena, days, "day", "days");
    if (days <= SHORT_RIDE_DAYS)
        return REMARK("He rides to %s in about %s, before anybody marches.", to->name, length);
    return REMARK("He rides to %s in about %s, and is there at the end of %s.", to->name, length,
                  date_name(arena, journey.date + (days - 1) / rules->march_days));
}

Opinion order_check_ride(const NameResolver *resolver, const Order *order, const Leader *leader)
{
    const Place *to = picture_find(resolver->picture, RECORD_PLACE, order->object);
    if (to == NULL)
        return REFUSE("The place that he was bound for is off the map.");
    if (to->side == side_enemy(order->side))
        return REFUSE("The enemy holds %s, so %s cannot ride there alone.", to->name, leader->name);
    const bool there =
        leader->place == to && !order_is_on_the_road(resolver->picture, leader->force);
    return opinion_and(
        resolver, leader->force != NULL ? REMARK("He leaves %s.", leader->force->name) : SOUND,
        there ? REMARK("He is there already.") : order_check_riding(resolver, leader, to));
}
