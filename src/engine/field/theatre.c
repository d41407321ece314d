#include "engine/field/theatre.h"

#include "engine/holding.h"

const Roads *theatre_roads(Turn *turn)
{
    const World *world = turn->world;
    const Roads *roads = turn->roads;
    if (roads == NULL || roads->war != world_war(world) ||
        roads->place_count != world->places.count || roads->link_count != world->links.count)
        turn->roads = roads_new(world->arena, &turn->rules->war, world->lists);
    return turn->roads;
}

Camp *theatre_road_camp(Theatre *theatre, const Link *link, const Place *nearer_end)
{
    FOR_ITEMS (Camp *const, camp, theatre->road_camps) {
        const bool in_use = (*camp)->men[SIDE_US] + (*camp)->men[SIDE_BRITISH] > 0;
        if (links_run_together((*camp)->link, link) && in_use)
            return *camp;
    }
    Camp *camp = NEW(theatre->turn->scratch, Camp);
    *camp = (Camp){.place = nearer_end, .link = link};
    LIST_PUSH(theatre->turn->scratch, &theatre->road_camps, camp);
    return camp;
}

TroopGroupList theatre_travellers(const Theatre *theatre, const Link *link, Side side)
{
    TroopGroupList found = {0};
    const Camp *ends[] = {theatre->camps[link->from->index], theatre->camps[link->to->index]};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        if (ends[i] == NULL)
            continue;
        FOR_EACH (TroopGroup, group, ends[i]->travellers[side]) {
            if (group->place == ends[i]->place && links_run_together(group->force->link, link))
                LIST_PUSH(theatre->turn->scratch, &found, group);
        }
    }
    return found;
}

int theatre_men_between(const Theatre *theatre, const Link *link, Side side, const Place *end,
                        int near, int far)
{
    int men = 0;
    const TroopGroupList travellers = theatre_travellers(theatre, link, side);
    FOR_EACH (TroopGroup, group, travellers) {
        const int share = position_share(group->force, group->force->miles, end);
        men += share > near && share < far ? group->men : 0;
    }
    return men;
}

const Siege *camp_siege(const Theatre *theatre, const Camp *camp)
{
    return camp->link == NULL ? holding_siege_at(theatre->world, camp->place) : NULL;
}

Journey theatre_journey(const Theatre *theatre, Side side, Passage passage)
{
    return (Journey){.roads = theatre->roads,
                     .side = side,
                     .date = world_date(theatre->world),
                     .passage = passage,
                     .blockaded = theatre->blockaded[side]};
}
