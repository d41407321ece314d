#include "engine/field/meeting.h"

/* One side's columns on their way from one place to the next, by whichever links. */
typedef struct {
    const Force *van; /* the furthest on; NULL if there are none */
    int men;
} Traffic;

static const Place *heading(const Body *body)
{
    const Link *link = body->marching && body->men > 0 ? body->force->link : NULL;
    return link != NULL ? link_other_end(link, body->place) : NULL;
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
    FOR_EACH (Body, body, theatre_camp(theatre, from)->bodies[side]) {
        if (heading(body) != to)
            continue;
        found.men += body->men;
        if (found.van == NULL || compare_progress(body->force, found.van) < 0)
            found.van = body->force;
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

void meeting_resolve(Theatre *theatre, BodyList columns)
{
    BodyList pressing = {0};
    BodyList driven_back = {0};
    FOR_EACH (Body, body, columns) {
        const Place *to = heading(body);
        if (to == NULL || theatre_men(theatre, to, side_enemy(body->side)) == 0)
            continue;
        const Traffic enemy = traffic(theatre, side_enemy(body->side), to, body->place);
        if (enemy.van == NULL)
            continue;
        const Traffic own = traffic(theatre, body->side, body->place, to);
        if (own.van == NULL || !have_met(own.van, enemy.van))
            continue;
        if (!presses_on(own, enemy))
            LIST_PUSH(theatre->turn->scratch, &driven_back, body);
        else if (have_met(body->force, enemy.van))
            LIST_PUSH(theatre->turn->scratch, &pressing, body);
    }
    FOR_EACH (Body, body, pressing)
        body->force->miles = 0;
    FOR_EACH (Body, body, driven_back) {
        body->met_on_road = true;
        body_halt(body);
    }
}
