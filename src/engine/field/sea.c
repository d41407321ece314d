/* The British sea lift, of engine/field/movement.h. */
#include "engine/field/movement.h"

int sea_lift_left(const Theatre *theatre, Side side)
{
    if (side != SIDE_BRITISH)
        return 0;
    int lift = nation_lift(world_nation(theatre->world, side), theatre->rules);
    FOR_EACH (TroopGroup, group, theatre->forces) {
        if (group->side == side &&
            (force_is_at_sea(group->force) || group->force->onset == ONSET_SEA))
            lift -= group->men;
    }
    return lift;
}

void sea_set_sail(Theatre *theatre, TroopGroup *group)
{
    if (!force_is_at_sea(group->force))
        GROUP_NEWS(theatre, EVENT_SAILED, group, group->goal, NO_NUMBERS, "sails from %s for %s.",
                   group->place->name, group->goal->name);
    group_decamp(theatre, group);
    group->force->link = NULL;
    group->force->bound = group->goal;
    group->force->miles = group->route.miles;
}

static const Place *haven(const Theatre *theatre, const TroopGroup *group)
{
    const Place *from = group->force->from;
    if (from != NULL && from != group->place && from->coastal && from->side == group->side)
        return from;

    const Journey journey = theatre_journey(theatre, group->side, PASSAGE_SEA);
    const int *days = route_survey(theatre->turn->scratch, &journey, &group->place, 1, ROUTE_NEVER);
    const Place *nearest = group->place;
    int least = ROUTE_NEVER;
    FOR_EACH (const Place, place, theatre->world->places) {
        if (place != group->place && place->side == group->side && days[place->index] < least) {
            nearest = place;
            least = days[place->index];
        }
    }
    return nearest;
}

void sea_re_embark(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    const Place *port = haven(theatre, group);
    GROUP_NEWS(theatre, EVENT_RE_EMBARKED, group, port, NO_NUMBERS,
               "takes to its ships at %s, bound for %s.", group->place->name, port->name);
    group_end_task(theatre, group);
    force->bound = group->place;
    force->miles = 0;
    force->from = NULL;
    force->onset = ONSET_NONE;
    group_move(theatre, group, port);
    world_put_order(theatre->world, &(Order){.side = group->side,
                                             .verb = VERB_EMBARK,
                                             .subject = force->key,
                                             .object = port->key,
                                             .player = force->player});
}
