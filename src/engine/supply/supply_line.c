/* Which places a side can feed, of engine/supply/supply.h. */
#include "engine/supply/supply.h"

static bool is_source(const Place *place, Side side)
{
    return (place->side == side && place->kind == PLACE_CITY) ||
           (side == SIDE_BRITISH && place->coastal);
}

/* Only boats come and go at a place of the side's own that the enemy stands before. */
static bool is_invested(const Theatre *theatre, const Place *place, Side side)
{
    return place->side == side && theatre_men(theatre, place, side_enemy(side)) > 0;
}

static bool carries(const Theatre *theatre, const Link *link, Side side)
{
    switch (link->kind) {
    case LINK_SEA:
        return false;
    case LINK_LAKE:
        return link->lake->control != side_enemy(side);
    case LINK_RIVER:
        return true;
    default:
        return !is_invested(theatre, link->from, side) && !is_invested(theatre, link->to, side);
    }
}

/* A line reaches troops at an enemy's place, but goes no further. */
static bool passes_on(const Theatre *theatre, const Place *place, Side side)
{
    return place->side == side ||
           (place->side == SIDE_NONE && theatre_men(theatre, place, side_enemy(side)) == 0);
}

const bool *supply_line_trace(const Theatre *theatre, Side side)
{
    const int count = theatre->world->places.count;
    bool *reached = NEW_ARRAY(theatre->turn->scratch, bool, count);
    const Place **queue = NEW_ARRAY(theatre->turn->scratch, const Place *, count);
    int queued = 0;
    FOR_EACH (const Place, place, theatre->world->places) {
        reached[place->index] = is_source(place, side);
        if (reached[place->index])
            queue[queued++] = place;
    }
    for (int i = 0; i < queued; i++) {
        if (!passes_on(theatre, queue[i], side))
            continue;
        FOR_ITEMS (const Exit, exit, theatre->roads->exits[queue[i]->index]) {
            if (!reached[exit->to->index] && carries(theatre, exit->link, side)) {
                reached[exit->to->index] = true;
                queue[queued++] = exit->to;
            }
        }
    }
    return reached;
}
