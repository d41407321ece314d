/* Which places a side can feed, of engine/supply/supply.h. */
#include "engine/supply/supply.h"

static bool is_source(const Place *place, Side side)
{
    return (place->side == side && place->kind == PLACE_CITY) ||
           (side == SIDE_BRITISH && place->coastal);
}

/* By a place's index. */
static const bool *find_enemy(const Turn *turn, Side side)
{
    bool *enemy_at = NEW_ARRAY(turn->scratch, bool, turn->world->places.count);
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->side != side && unit->men > 0 && !force_is_away(&turn->rules->war, unit->force))
            enemy_at[unit->place->index] = true;
    }
    return enemy_at;
}

/* Only boats come and go at a place of the side's own that the enemy stands before. */
static bool is_invested(const bool *enemy_at, const Place *place, Side side)
{
    return place->side == side && enemy_at[place->index];
}

static bool carries(const bool *enemy_at, const Link *link, Side side)
{
    switch (link->kind) {
    case LINK_SEA:
        return false;
    case LINK_LAKE:
        return link->lake->control != side_enemy(side);
    case LINK_RIVER:
        return true;
    default:
        return !is_invested(enemy_at, link->from, side) && !is_invested(enemy_at, link->to, side);
    }
}

/* A line reaches troops at an enemy's place, but goes no further. */
static bool passes_on(const bool *enemy_at, const Place *place, Side side)
{
    return place->side == side || (place->side == SIDE_NONE && !enemy_at[place->index]);
}

const bool *supply_line_trace(Turn *turn, Side side)
{
    const Roads *roads = theatre_roads(turn);
    const bool *enemy_at = find_enemy(turn, side);
    const int count = turn->world->places.count;
    bool *reached = NEW_ARRAY(turn->scratch, bool, count);
    const Place **queue = NEW_ARRAY(turn->scratch, const Place *, count);
    int queued = 0;
    FOR_EACH (const Place, place, turn->world->places) {
        reached[place->index] = is_source(place, side);
        if (reached[place->index])
            queue[queued++] = place;
    }
    for (int i = 0; i < queued; i++) {
        if (!passes_on(enemy_at, queue[i], side))
            continue;
        FOR_ITEMS (const Exit, exit, roads->exits[queue[i]->index]) {
            if (!reached[exit->to->index] && carries(enemy_at, exit->link, side)) {
                reached[exit->to->index] = true;
                queue[queued++] = exit->to;
            }
        }
    }
    return reached;
}
