/* Enemies who march towards each other, and meet between two places, of engine/field/movement.h. */
#include "engine/field/movement.h"

/* One side's columns on their way from one place to the next, by whichever links. */
typedef struct {
    const Force *van; /* the furthest on; NULL if there are none */
    int men;
    bool from_the_road; /* some of them set out before today */
} Traffic;

/* NULL unless it has marched today, and away from the place that it left. */
static const Place *heading(const TroopGroup *group)
{
    const bool advances = group->marching && group->men > 0 && group->force->link != NULL &&
                          group->force->miles < group->dawn_miles && !group->halted_short;
    return advances ? group->heading : NULL;
}

/* Negative if the first has the smaller part of its link still to go. */
static long long compare_progress(const Force *a, const Force *b)
{
    return (long long)a->miles * b->link->miles - (long long)b->miles * a->link->miles;
}

/* The parts that they have still to go come to no more than the whole way. */
static bool have_met(const Force *a, const Force *b)
{
    return (long long)a->miles * b->link->miles + (long long)b->miles * a->link->miles <=
           (long long)a->link->miles * b->link->miles;
}

static Traffic traffic(TroopGroupList columns, Side side, const Place *from, const Place *to)
{
    Traffic found = {0};
    FOR_EACH (TroopGroup, group, columns) {
        if (group->place != from || group->side != side || heading(group) != to)
            continue;
        found.men += group->men;
        found.from_the_road |= group->dawn_miles < group->force->link->miles;
        if (found.van == NULL || compare_progress(group->force, found.van) < 0)
            found.van = group->force;
    }
    return found;
}

static bool presses_on(Traffic own, Traffic enemy)
{
    const long long progress = compare_progress(own.van, enemy.van);
    if (progress != 0)
        return progress < 0;
    return own.men != enemy.men ? own.men > enemy.men : own.van->side == SIDE_US;
}

/* Those columns of each side that have left a place which one of the enemy's makes for. */
static TroopGroupList find_opposed(const Theatre *theatre, TroopGroupList columns)
{
    TroopGroupList opposed = {0};
    FOR_EACH (TroopGroup, group, columns) {
        if (heading(group) != NULL)
            theatre_camp(theatre, group->heading)->approached_on[group->side] = theatre->day;
    }
    FOR_EACH (TroopGroup, group, columns) {
        if (heading(group) != NULL &&
            theatre_camp(theatre, group->place)->approached_on[side_enemy(group->side)] ==
                theatre->day)
            LIST_PUSH(theatre->turn->scratch, &opposed, group);
    }
    return opposed;
}

void meeting_resolve(Theatre *theatre, TroopGroupList columns)
{
    const TroopGroupList opposed = find_opposed(theatre, columns);
    TroopGroupList pressing = {0};
    TroopGroupList driven_back = {0};
    FOR_EACH (TroopGroup, group, opposed) {
        const Traffic enemy =
            traffic(opposed, side_enemy(group->side), group->heading, group->place);
        const Traffic own = traffic(opposed, group->side, group->place, group->heading);
        if (enemy.van == NULL || own.van == NULL || !have_met(own.van, enemy.van))
            continue;
        const bool presses = presses_on(own, enemy);
        if (theatre->rules->real_positions && (presses ? enemy : own).from_the_road)
            continue;
        if (!presses)
            LIST_PUSH(theatre->turn->scratch, &driven_back, group);
        else if (have_met(group->force, enemy.van))
            LIST_PUSH(theatre->turn->scratch, &pressing, group);
    }
    FOR_EACH (TroopGroup, group, pressing)
        group->force->miles = 0;
    FOR_EACH (TroopGroup, group, driven_back) {
        group->met_on_road = true;
        group->marching = false;
        group_arrive(theatre, group, group->place);
    }
}
