#include "engine/field/sea.h"

int sea_lift_left(const Theatre *theatre, Side side)
{
    if (side != SIDE_BRITISH)
        return 0;
    int lift = nation_lift(world_nation(theatre->world, side), theatre->rules);
    FOR_EACH (Body, body, theatre->forces) {
        if (body->side == side && (force_is_at_sea(body->force) || body->force->onset == ONSET_SEA))
            lift -= body->men;
    }
    return lift;
}

void sea_set_sail(Theatre *theatre, Body *body)
{
    if (!force_is_at_sea(body->force))
        BODY_NEWS(theatre, TOPIC_CAMPAIGN, body, "sails from %s for %s.", body->place->name,
                  body->goal->name);
    body_decamp(theatre, body);
    body->force->link = NULL;
    body->force->bound = body->goal;
    body->force->miles = body->route.miles;
}

static const Place *haven(const Theatre *theatre, const Body *body)
{
    const Place *from = body->force->from;
    if (from != NULL && from != body->place && from->coastal && from->side == body->side)
        return from;

    const Journey journey = theatre_journey(theatre, body->side, PASSAGE_SEA);
    const int *days = route_survey(theatre->turn->scratch, &journey, &body->place, 1, ROUTE_NEVER);
    const Place *nearest = body->place;
    int least = ROUTE_NEVER;
    FOR_EACH (const Place, place, theatre->world->places) {
        if (place != body->place && place->side == body->side && days[place->index] < least) {
            nearest = place;
            least = days[place->index];
        }
    }
    return nearest;
}

void sea_re_embark(Theatre *theatre, Body *body)
{
    Force *force = body->force;
    const Place *port = haven(theatre, body);
    BODY_NEWS(theatre, TOPIC_CAMPAIGN, body, "takes to its ships at %s, bound for %s.",
              body->place->name, port->name);
    body_end_task(theatre, body);
    force->bound = body->place;
    force->miles = 0;
    force->from = NULL;
    force->onset = ONSET_NONE;
    body_move(theatre, body, port);
    world_put_order(theatre->world, &(Order){.side = body->side,
                                             .verb = VERB_EMBARK,
                                             .subject = force->key,
                                             .object = port->key,
                                             .player = force->player});
}
