#include "engine/theatre.h"

#include "engine/army.h"
#include "engine/lakes.h"

enum { NO_SLOT = -1 };

const Roads *theatre_roads(Turn *turn)
{
    const World *world = turn->world;
    const Roads *roads = turn->roads;
    if (roads == NULL || roads->war != world_war(world) ||
        roads->place_count != world->places.count || roads->link_count != world->links.count)
        turn->roads = roads_new(world->arena, &turn->rules->war, world->lists);
    return turn->roads;
}

static void encamp(Theatre *theatre, Body *body)
{
    if (force_is_at_sea(body->force))
        return;
    Camp *camp = theatre_camp(theatre, body->place);
    body->slot = camp->bodies[body->side].count;
    camp->men[body->side] += body->men;
    LIST_PUSH(theatre->turn->scratch, &camp->bodies[body->side], body);
}

void body_decamp(Theatre *theatre, Body *body)
{
    if (body->slot == NO_SLOT)
        return;
    Camp *camp = theatre_camp(theatre, body->place);
    BodyList *bodies = &camp->bodies[body->side];
    Body *last = bodies->at[--bodies->count];
    bodies->at[body->slot] = last;
    last->slot = body->slot;
    body->slot = NO_SLOT;
    camp->men[body->side] -= body->men;
}

static Body *add_body(Theatre *theatre, Side side, const Place *place, Force *force)
{
    Body *body = NEW(theatre->turn->scratch, Body);
    body->side = side;
    body->place = place;
    body->force = force;
    body->slot = NO_SLOT;
    LIST_PUSH(theatre->turn->scratch, &theatre->bodies, body);
    body->gone = force != NULL && force->gone;
    if (!body->gone)
        encamp(theatre, body);
    return body;
}

/* A camp's garrison is counted after its forces, so it is the last of them. */
static inline Body *body_for(Theatre *theatre, Side side, const Place *place, const Force *force)
{
    if (force != NULL)
        return theatre->bodies.at[force->index];
    const BodyList *here = &theatre_camp(theatre, place)->bodies[side];
    if (here->count > 0 && here->at[here->count - 1]->force == NULL)
        return here->at[here->count - 1];
    return add_body(theatre, side, place, NULL);
}

void theatre_recount(Theatre *theatre)
{
    for (int i = theatre->units_counted; i < theatre->world->units.count; i++) {
        const Unit *unit = theatre->world->units.at[i];
        if (unit->gone || (!unit_is_serving(unit) && unit->force == NULL))
            continue;
        Body *body = body_for(theatre, unit->side, unit->place, unit->force);
        LIST_PUSH(theatre->turn->scratch, &body->units, unit);
        body->men += unit->men;
        body->soldiers += unit->kind != KIND_WARRIORS ? unit->men : 0;
        if (body->slot != NO_SLOT)
            theatre_camp(theatre, body->place)->men[body->side] += unit->men;
    }
    theatre->units_counted = theatre->world->units.count;
}

static void hand_out_tasks(Theatre *theatre)
{
    FOR_EACH (const Order, order, theatre->world->orders) {
        if (order->verb <= VERB_HOLD || order->verb > VERB_ASSAULT)
            continue;
        const Force *force = world_find(theatre->world, RECORD_FORCE, order->subject);
        if (force != NULL && force->side == order->side) {
            Body *body = theatre->bodies.at[force->index];
            body->task = order;
            body->goal = world_find(theatre->world, RECORD_PLACE, order->object);
        }
    }
}

Theatre *theatre_survey(Turn *turn)
{
    World *world = turn->world;
    Theatre *theatre = NEW(turn->scratch, Theatre);
    theatre->turn = turn;
    theatre->world = world;
    theatre->rules = &turn->rules->war;
    theatre->roads = theatre_roads(turn);
    theatre->camps = NEW_ARRAY(turn->scratch, Camp, world->places.count);
    lakes_find_blockades(turn, theatre->blockaded);

    FOR_ITEMS (Force *, force, world->forces)
        add_body(theatre, (*force)->side, (*force)->place, *force);
    theatre_recount(theatre);
    FOR_EACH (const Leader, leader, world->leaders) {
        if (leader_is_serving(leader) || leader->force != NULL) {
            Body *body = body_for(theatre, leader->side, leader->place, leader->force);
            LIST_PUSH(turn->scratch, &body->leaders, leader);
        }
    }
    hand_out_tasks(theatre);
    return theatre;
}

BodyList theatre_bodies(const Theatre *theatre, const Place *place, Side side)
{
    BodyList copy = {0};
    FOR_EACH (Body, body, theatre_camp(theatre, place)->bodies[side])
        LIST_PUSH(theatre->turn->scratch, &copy, body);
    return copy;
}

Journey theatre_journey(const Theatre *theatre, Side side, Passage passage)
{
    return (Journey){.roads = theatre->roads,
                     .side = side,
                     .date = world_date(theatre->world),
                     .passage = passage,
                     .blockaded = theatre->blockaded[side]};
}

const Order *body_stance(const Theatre *theatre, const Body *body)
{
    const Order *own = body->force == NULL
                           ? NULL
                           : world_order(theatre->world, body->side, VERB_STAND, body->force->key);
    if (own != NULL || (body->force != NULL && body->place->side != body->side))
        return own;
    return world_order(theatre->world, body->side, VERB_STAND, body->place->key);
}

void body_move(Theatre *theatre, Body *body, const Place *place)
{
    body_decamp(theatre, body);
    body->place = place;
    if (body->force != NULL)
        body->force->place = place;
    FOR_EACH (const Unit, unit, body->units)
        army_move(theatre->turn, unit, place);
    FOR_EACH (const Leader, leader, body->leaders)
        EDIT(theatre->world, leader)->place = place;
    encamp(theatre, body);
}

void body_halt(Body *body)
{
    body->marching = false;
    if (body->force != NULL && body->force->link != NULL) {
        body->force->link = NULL;
        body->force->miles = 0;
    }
}

void body_end_task(Theatre *theatre, Body *body)
{
    if (body->task != NULL)
        world_remove(theatre->world, &body->task->record);
    body->task = NULL;
    body->goal = NULL;
    body_halt(body);
}

void body_campaign(Theatre *theatre, const Body *body)
{
    const Date now = world_date(theatre->world);
    FOR_EACH (const Unit, unit, body->units)
        EDIT(theatre->world, unit)->campaigned = now;
}

const char *body_title(const Theatre *theatre, const Body *body)
{
    return body->force != NULL
               ? body->force->name
               : text_format(theatre->turn->scratch, "The garrison of %s", body->place->name);
}
