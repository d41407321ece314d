#include "engine/field/theatre.h"

#include "engine/army.h"
#include "engine/field/lakes.h"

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

static Body *new_body(const Theatre *theatre, Side side, const Place *place)
{
    Body *body = NEW(theatre->turn->scratch, Body);
    body->side = side;
    body->place = place;
    body->slot = NO_SLOT;
    return body;
}

static void add_force(Theatre *theatre, Force *force)
{
    Body *body = new_body(theatre, force->side, force->place);
    body->force = force;
    body->gone = force->gone;
    LIST_PUSH(theatre->turn->scratch, &theatre->forces, body);
    if (!body->gone)
        encamp(theatre, body);
}

static void add_unit(const Theatre *theatre, Body *body, const Unit *unit)
{
    LIST_PUSH(theatre->turn->scratch, &body->units, unit);
    body->men += unit->men;
    body->soldiers += unit_soldiers(unit);
}

void theatre_recount(Theatre *theatre)
{
    const World *world = theatre->world;
    for (int i = theatre->chain.count; i < world->units.count; i++) {
        const Unit *unit = world->units.at[i];
        Camp *camp = theatre_camp(theatre, unit->place);
        LIST_PUSH(theatre->turn->scratch, &theatre->chain, camp->unformed[unit->side]);
        if (unit->gone)
            continue;
        if (unit->force != NULL)
            add_unit(theatre, theatre->forces.at[unit->force->index], unit);
        else if (unit_is_serving(unit))
            camp->unformed[unit->side] = i + 1;
        camp->men[unit->side] += force_is_at_sea(unit->force) ? 0 : unit->men;
    }
}

/* Leaders who are in no force go with the garrison, or make one by themselves. */
static void form_garrison(Theatre *theatre, const Place *place, Side side)
{
    Camp *camp = theatre_camp(theatre, place);
    Body *body = new_body(theatre, side, place);
    for (int *last = &camp->unformed[side]; *last > 0; *last = theatre->chain.at[*last - 1])
        add_unit(theatre, body, theatre->world->units.at[*last - 1]);
    FOR_ITEMS (const Leader *, leader, theatre->staff) {
        if (*leader != NULL && (*leader)->place == place && (*leader)->side == side) {
            LIST_PUSH(theatre->turn->scratch, &body->leaders, *leader);
            *leader = NULL;
        }
    }
    if (body->units.count > 0 || body->leaders.count > 0) {
        camp->men[side] -= body->men;
        encamp(theatre, body);
    }
}

static void post_leaders(Theatre *theatre)
{
    Arena *scratch = theatre->turn->scratch;
    FOR_EACH (const Leader, leader, theatre->world->leaders) {
        if (leader->force != NULL)
            LIST_PUSH(scratch, &theatre->forces.at[leader->force->index]->leaders, leader);
        else if (leader_is_serving(leader))
            LIST_PUSH(scratch, &theatre->staff, leader);
    }
}

static void hand_out_tasks(Theatre *theatre)
{
    FOR_EACH (const Order, order, theatre->world->orders) {
        if (order->verb <= VERB_HOLD || order->verb > VERB_ASSAULT)
            continue;
        const Force *force = world_find(theatre->world, RECORD_FORCE, order->subject);
        if (force != NULL && force->side == order->side) {
            Body *body = theatre->forces.at[force->index];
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
    theatre->camps = NEW_ARRAY(turn->scratch, Camp *, world->places.count);
    lakes_find_blockades(turn, theatre->blockaded);

    theatre->chain.capacity = world->units.count;
    theatre->chain.at = arena_take(turn->scratch, sizeof(int) * (size_t)world->units.count);
    FOR_ITEMS (Force *, force, world->forces)
        add_force(theatre, *force);
    theatre_recount(theatre);
    post_leaders(theatre);
    hand_out_tasks(theatre);
    return theatre;
}

BodyList theatre_bodies(Theatre *theatre, const Place *place, Side side)
{
    form_garrison(theatre, place, side);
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
