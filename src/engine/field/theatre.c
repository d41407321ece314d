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

static void encamp(Theatre *theatre, TroopGroup *group)
{
    if (force_is_at_sea(group->force))
        return;
    Camp *camp = theatre_camp(theatre, group->place);
    group->slot = camp->groups[group->side].count;
    camp->men[group->side] += group->men;
    LIST_PUSH(theatre->turn->scratch, &camp->groups[group->side], group);
}

void group_decamp(Theatre *theatre, TroopGroup *group)
{
    if (group->slot == NO_SLOT)
        return;
    Camp *camp = theatre_camp(theatre, group->place);
    TroopGroupList *groups = &camp->groups[group->side];
    TroopGroup *last = groups->at[--groups->count];
    groups->at[group->slot] = last;
    last->slot = group->slot;
    group->slot = NO_SLOT;
    camp->men[group->side] -= group->men;
}

static TroopGroup *new_group(const Theatre *theatre, Side side, const Place *place)
{
    TroopGroup *group = NEW(theatre->turn->scratch, TroopGroup);
    group->side = side;
    group->place = place;
    group->slot = NO_SLOT;
    return group;
}

static void add_force(Theatre *theatre, Force *force)
{
    TroopGroup *group = new_group(theatre, force->side, force->place);
    group->force = force;
    group->gone = force->gone;
    LIST_PUSH(theatre->turn->scratch, &theatre->forces, group);
    if (!group->gone)
        encamp(theatre, group);
}

static void add_unit(const Theatre *theatre, TroopGroup *group, const Unit *unit)
{
    LIST_PUSH(theatre->turn->scratch, &group->units, unit);
    group->men += unit->men;
    group->soldiers += unit_soldiers(unit);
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
    TroopGroup *group = new_group(theatre, side, place);
    for (int *last = &camp->unformed[side]; *last > 0; *last = theatre->chain.at[*last - 1])
        add_unit(theatre, group, theatre->world->units.at[*last - 1]);
    FOR_ITEMS (const Leader *, leader, theatre->staff) {
        if (*leader != NULL && (*leader)->place == place && (*leader)->side == side) {
            LIST_PUSH(theatre->turn->scratch, &group->leaders, *leader);
            *leader = NULL;
        }
    }
    if (group->units.count > 0 || group->leaders.count > 0) {
        camp->men[side] -= group->men;
        encamp(theatre, group);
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
        if (!verb_is_march(order->verb))
            continue;
        const Force *force = world_find(theatre->world, RECORD_FORCE, order->subject);
        if (force != NULL && force->side == order->side) {
            TroopGroup *group = theatre->forces.at[force->index];
            group->task = order;
            group->goal = world_find(theatre->world, RECORD_PLACE, order->object);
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

TroopGroupList theatre_groups(Theatre *theatre, const Place *place, Side side)
{
    form_garrison(theatre, place, side);
    TroopGroupList copy = {0};
    FOR_EACH (TroopGroup, group, theatre_camp(theatre, place)->groups[side])
        LIST_PUSH(theatre->turn->scratch, &copy, group);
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

const Order *group_stance(const Theatre *theatre, const TroopGroup *group)
{
    const Order *own = group->force == NULL ? NULL
                                            : world_order(theatre->world, group->side, VERB_STAND,
                                                          group->force->key);
    if (own != NULL || (group->force != NULL && group->place->side != group->side))
        return own;
    return world_order(theatre->world, group->side, VERB_STAND, group->place->key);
}

void group_move(Theatre *theatre, TroopGroup *group, const Place *place)
{
    group_decamp(theatre, group);
    group->place = place;
    if (group->force != NULL)
        group->force->place = place;
    FOR_EACH (const Unit, unit, group->units)
        army_move(theatre->turn, unit, place);
    FOR_EACH (const Leader, leader, group->leaders)
        EDIT(theatre->world, leader)->place = place;
    encamp(theatre, group);
}

void group_halt(TroopGroup *group)
{
    group->marching = false;
    if (group->force != NULL && group->force->link != NULL) {
        group->force->link = NULL;
        group->force->miles = 0;
    }
}

void group_end_task(Theatre *theatre, TroopGroup *group)
{
    if (group->task != NULL)
        world_remove(theatre->world, &group->task->record);
    group->task = NULL;
    group->goal = NULL;
    group_halt(group);
}

void group_give_up(Theatre *theatre, TroopGroup *group, const Place *place)
{
    GROUP_NEWS(theatre, EVENT_NO_TROOPS, group, place, NO_NUMBERS,
               "has no troops, and stops short of %s.", place->name);
    group_end_task(theatre, group);
}

void group_campaign(Theatre *theatre, const TroopGroup *group)
{
    const Date now = world_date(theatre->world);
    FOR_EACH (const Unit, unit, group->units)
        EDIT(theatre->world, unit)->campaigned = now;
}

const char *group_title(const Theatre *theatre, const TroopGroup *group)
{
    return group->force != NULL
               ? group->force->name
               : text_format(theatre->turn->scratch, "The garrison of %s", group->place->name);
}
