/* Taking the census and keeping it true, of engine/field/theatre.h. */
#include "engine/field/theatre.h"

#include "engine/field/lakes.h"
#include "engine/field/task.h"

static TroopGroup *new_group(const Theatre *theatre, Side side, const Place *place)
{
    TroopGroup *group = NEW(theatre->turn->scratch, TroopGroup);
    group->side = side;
    group->place = place;
    return group;
}

static void add_force(Theatre *theatre, Force *force)
{
    TroopGroup *group = new_group(theatre, force->side, force->place);
    group->force = force;
    group->gone = force->gone;
    LIST_PUSH(theatre->turn->scratch, &theatre->forces, group);
    if (group->gone || force_is_at_sea(force))
        return;
    if (force_is_on_road(theatre->rules, force))
        group_take_to_road(theatre, group);
    else
        group_encamp(theatre, group, theatre_camp(theatre, force->place));
}

static void add_unit(const Theatre *theatre, TroopGroup *group, const Unit *unit)
{
    LIST_PUSH(theatre->turn->scratch, &group->units, unit);
    group->men += unit->men;
    group->soldiers += unit_soldiers(unit);
    group->rest_days = max_int(group->rest_days, unit->rest_days);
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
        camp->men[unit->side] += force_is_away(theatre->rules, unit->force) ? 0 : unit->men;
    }
}

void theatre_readmit(Theatre *theatre, const Unit *unit)
{
    if (unit->index >= theatre->chain.count)
        return;
    Camp *camp = theatre_camp(theatre, unit->place);
    theatre->chain.at[unit->index] = camp->unformed[unit->side];
    camp->unformed[unit->side] = unit->index + 1;
    camp->men[unit->side] += unit->men;
}

/* Leaders who are in no force go with the garrison, or make one by themselves. */
static void form_garrison(Theatre *theatre, Camp *camp, Side side)
{
    const Place *place = camp->place;
    TroopGroup *group = new_group(theatre, side, place);
    for (int *last = &camp->unformed[side]; *last > 0; *last = theatre->chain.at[*last - 1]) {
        const Unit *unit = theatre->world->units.at[*last - 1];
        if (!unit->gone)
            add_unit(theatre, group, unit);
    }
    FOR_ITEMS (const Leader *, leader, theatre->staff) {
        if (*leader != NULL && (*leader)->place == place && (*leader)->side == side) {
            LIST_PUSH(theatre->turn->scratch, &group->leaders, *leader);
            *leader = NULL;
        }
    }
    if (group->units.count > 0 || group->leaders.count > 0) {
        camp->men[side] -= group->men;
        group_encamp(theatre, group, camp);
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
    task_hand_out(theatre);
    return theatre;
}

TroopGroupList camp_groups(Theatre *theatre, Camp *camp, Side side)
{
    if (camp->link == NULL)
        form_garrison(theatre, camp, side);
    TroopGroupList copy = {0};
    FOR_EACH (TroopGroup, group, camp->groups[side])
        LIST_PUSH(theatre->turn->scratch, &copy, group);
    return copy;
}

static void count_again(const Theatre *theatre, Camp *camp, Side side)
{
    FOR_EACH (TroopGroup, group, camp->groups[side])
        group_recount(group);
    camp->men[side] = 0;
    FOR_EACH (TroopGroup, group, camp->groups[side])
        camp->men[side] += group->men;
    for (int next = camp->unformed[side]; next > 0; next = theatre->chain.at[next - 1]) {
        const Unit *unit = theatre->world->units.at[next - 1];
        camp->men[side] += unit->gone ? 0 : unit->men;
    }
}

void theatre_count_losses(Theatre *theatre)
{
    FOR_EACH (TroopGroup, group, theatre->forces)
        group_recount(group);
    for (int i = 0; i < theatre->world->places.count; i++) {
        FOR_SIDES (side) {
            if (theatre->camps[i] != NULL)
                count_again(theatre, theatre->camps[i], side);
        }
    }
}
