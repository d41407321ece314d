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
    group_encamp(theatre, group, NULL);
    group->force->link = NULL;
    group->force->entrenched = false;
    group->force->bound = group_next_stage(group);
    group->force->miles = group->route.miles;
}

/* From a coast: the port that it came from, if that is still its side's, or else the nearest. */
static const Place *haven(const Theatre *theatre, Side side, const Place *coast, const Place *from)
{
    if (from != NULL && from != coast && from->coastal && from->side == side)
        return from;

    const Journey journey = theatre_journey(theatre, side, PASSAGE_SEA);
    const int *days = route_survey(theatre->turn->scratch, &journey, &coast, 1, ROUTE_NEVER);
    const Place *nearest = coast;
    int least = ROUTE_NEVER;
    FOR_EACH (const Place, place, theatre->world->places) {
        if (place != coast && place->side == side && days[place->index] < least) {
            nearest = place;
            least = days[place->index];
        }
    }
    return nearest;
}

static void make_for(Theatre *theatre, TroopGroup *group, const Place *port)
{
    task_drop(theatre, group);
    group_move(theatre, group, port);
    task_replace(theatre, group,
                 &(Order){.side = group->side,
                          .verb = VERB_EMBARK,
                          .subject = group->force->key,
                          .object = port->key,
                          .player = group->force->player});
}

void sea_re_embark(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    const Place *port = haven(theatre, group->side, group->place, force->from);
    GROUP_NEWS(theatre, EVENT_RE_EMBARKED, group, port, NO_NUMBERS,
               "takes to its ships at %s, bound for %s.", group->place->name, port->name);
    force->bound = group->place;
    force->miles = 0;
    force->from = NULL;
    force->onset = ONSET_NONE;
    make_for(theatre, group, port);
}

void sea_turn_back(Theatre *theatre, TroopGroup *group)
{
    const Place *port = haven(theatre, group->side, group->force->bound, group->place);
    GROUP_NEWS(theatre, EVENT_RE_EMBARKED, group, port, NO_NUMBERS,
               "stays in its ships, bound for %s.", port->name);
    make_for(theatre, group, port);
}
