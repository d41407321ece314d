/* Enemies who march towards each other, and meet between two places, of engine/field/movement.h. */
#include "engine/field/movement.h"

/* One side's columns on their way from one place to the next, by whichever links. */
typedef struct {
    const Force *van; /* the furthest on; NULL if there are none */
    int men;
} Traffic;

static const Place *heading(const TroopGroup *group)
{
    const Link *link = group->marching && group->men > 0 ? group->force->link : NULL;
    return link != NULL ? link_other_end(link, group->place) : NULL;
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

static Traffic traffic(const Theatre *theatre, Side side, const Place *from, const Place *to)
{
    Traffic found = {0};
    FOR_EACH (TroopGroup, group, theatre_camp(theatre, from)->groups[side]) {
        if (heading(group) != to)
            continue;
        found.men += group->men;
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

void meeting_resolve(Theatre *theatre, TroopGroupList columns)
{
    TroopGroupList pressing = {0};
    TroopGroupList driven_back = {0};
    FOR_EACH (TroopGroup, group, columns) {
        const Place *to = heading(group);
        if (to == NULL || theatre_men(theatre, to, side_enemy(group->side)) == 0)
            continue;
        const Traffic enemy = traffic(theatre, side_enemy(group->side), to, group->place);
        if (enemy.van == NULL)
            continue;
        const Traffic own = traffic(theatre, group->side, group->place, to);
        if (own.van == NULL || !have_met(own.van, enemy.van))
            continue;
        if (!presses_on(own, enemy))
            LIST_PUSH(theatre->turn->scratch, &driven_back, group);
        else if (have_met(group->force, enemy.van))
            LIST_PUSH(theatre->turn->scratch, &pressing, group);
    }
    FOR_EACH (TroopGroup, group, pressing)
        group->force->miles = 0;
    FOR_EACH (TroopGroup, group, driven_back) {
        group->met_on_road = true;
        group_halt(group);
    }
}
