#include "rules/route.h"

#include <stdint.h>

static int miles_a_day(const WarRules *rules, LinkKind kind, bool winter)
{
    if (kind != LINK_ROAD && kind != LINK_TRAIL)
        return rules->water_miles;
    const int miles = kind == LINK_ROAD ? rules->road_miles : rules->trail_miles;
    return winter ? max_int(scale_down(miles, rules->winter_pace_percent, 100), 1) : miles;
}

static void add_exit(Arena *arena, Roads *roads, const Link *link, const Place *from)
{
    Exit exit = {.link = link, .to = link_other_end(link, from)};
    exit.index = exit.to->index;
    for (int winter = 0; winter < COUNT_OF(exit.days); winter++)
        exit.days[winter] = divide_up(link->miles, miles_a_day(roads->rules, link->kind, winter));
    LIST_PUSH(arena, &roads->exits[from->index], exit);
}

const Roads *roads_new(Arena *arena, const WarRules *rules, const RecordList *lists)
{
    const RecordList *places = &lists[RECORD_PLACE];
    const RecordList *links = &lists[RECORD_LINK];
    Roads *roads = NEW(arena, Roads);
    roads->rules = rules;
    roads->war = (const War *)record_at(&lists[RECORD_WAR], 0);
    roads->place_count = places->count > 0 ? record_at(places, places->count - 1)->index + 1 : 0;
    roads->link_count = links->count;
    roads->exits = NEW_ARRAY(arena, ExitList, roads->place_count);
    roads->places = NEW_ARRAY(arena, const Place *, roads->place_count);
    roads->unreached = NEW_ARRAY(arena, int, roads->place_count);
    for (int i = 0; i < roads->place_count; i++)
        roads->unreached[i] = ROUTE_NEVER;
    for (int i = 0; i < places->count; i++)
        roads->places[record_at(places, i)->index] = (const Place *)record_at(places, i);
    for (int i = 0; i < links->count; i++) {
        const Link *link = (const Link *)record_at(links, i);
        if (!link->gone) {
            add_exit(arena, roads, link, link->from);
            add_exit(arena, roads, link, link->to);
        }
    }
    return roads;
}

Passage route_passage(const Force *force, Verb task, const Place *to, int squadrons)
{
    const bool takes_ship = verb_has(task, TRAIT_BY_WATER);
    const bool coastwise =
        force->side == SIDE_BRITISH && force->place->coastal && to->coastal && force->place != to;
    if (force_is_at_sea(force) ||
        (coastwise && (takes_ship || (verb_has(task, TRAIT_DESCENT) && squadrons > 0))))
        return PASSAGE_SEA;
    return takes_ship ? PASSAGE_BOATS : PASSAGE_INLAND;
}

bool route_is_winter(const WarRules *rules, Date date)
{
    const bool begun = date_month(date) >= rules->winter_from;
    const bool lingers = date_month(date) <= rules->winter_until;
    return rules->winter_from > rules->winter_until ? begun || lingers : begun && lingers;
}

static inline bool is_open(const Journey *journey, const Link *link, bool winter)
{
    switch (link->kind) {
    case LINK_SEA:
        return journey->passage == PASSAGE_SEA && journey->side == SIDE_BRITISH;
    case LINK_LAKE:
        return journey->passage != PASSAGE_SEA && !winter &&
               link->lake->control != side_enemy(journey->side) &&
               (journey->blockaded == NULL || !journey->blockaded[link->lake->index]);
    case LINK_RIVER:
        return journey->passage != PASSAGE_SEA;
    default:
        return journey->passage == PASSAGE_INLAND;
    }
}

static bool travels_in_winter(const Journey *journey)
{
    return route_is_winter(journey->roads->rules, journey->date);
}

bool route_is_open(const Journey *journey, const Link *link)
{
    return is_open(journey, link, travels_in_winter(journey));
}

int route_miles_a_day(const Journey *journey, const Link *link)
{
    return miles_a_day(journey->roads->rules, link->kind, travels_in_winter(journey));
}

bool route_is_barred(const Journey *journey, const Place *place)
{
    const Side enemy = side_enemy(journey->side);
    if (journey->date >= journey->roads->war->border_opens)
        return false;
    if (place->side != SIDE_NONE)
        return place->side == enemy;
    return place->region->side == enemy ||
           (place->tribe != NULL && tribe_side(place->tribe) == enemy);
}

int route_siege_months(const Journey *boats, const Place *fort)
{
    bool by_water = fort->coastal && boats->side == SIDE_BRITISH;
    FOR_ITEMS (const Exit, exit, boats->roads->exits[fort->index])
        by_water |= exit->to->side == boats->side && route_is_open(boats, exit->link);
    const WarRules *rules = boats->roads->rules;
    return by_water ? rules->siege_months_by_water : rules->siege_months;
}

/* What it is worth, in days, not to pass through a place. */
static int detour_days(const Journey *journey, const Place *place)
{
    const WarRules *rules = journey->roads->rules;
    if (journey->passage == PASSAGE_SEA)
        return 0;
    if (place->side == side_enemy(journey->side))
        return rules->enemy_detour_days;
    const Tribe *tribe = place->tribe;
    const bool welcome = tribe == NULL || tribe->withdrawn || tribe_side(tribe) == journey->side ||
                         (tribe->allegiance == ALLEGIANCE_PASSAGE && journey->side == SIDE_BRITISH);
    return welcome ? 0 : rules->tribe_detour_days;
}

/* Dijkstra's search. A lead is a place's index under its days, so that leads compare as numbers
 * and ties always fall the same way. */
typedef uint64_t Lead;
enum { INDEX_BITS = 32, NO_GOAL = -1, USUAL_LEADS = 32 };

typedef struct {
    Arena *arena;
    const Journey *journey;
    const Force *force; /* gets credit for the miles that it has made; may be NULL */
    int limit;
    int *days;
    const Link **via; /* NULL in a survey */
    LIST(Lead) heap;
} RouteSearch;

static RouteSearch search_new(Arena *arena, const Journey *journey, const Force *force)
{
    const size_t size = sizeof(int) * (size_t)journey->roads->place_count;
    return (RouteSearch){arena,
                         journey,
                         force,
                         ROUTE_NEVER,
                         arena_copy(arena, journey->roads->unreached, size),
                         .heap = {arena_take(arena, USUAL_LEADS * sizeof(Lead)), 0, USUAL_LEADS}};
}

static inline void reach(RouteSearch *search, int place, int days, const Link *via)
{
    const Lead lead = (Lead)days << INDEX_BITS | (Lead)place;
    search->days[place] = days;
    if (search->via != NULL)
        search->via[place] = via;
    LIST_PUSH(search->arena, &search->heap, lead);

    Lead *heap = search->heap.at;
    size_t at = (size_t)search->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2] > lead; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = lead;
}

static Lead take_nearest(RouteSearch *search)
{
    Lead *heap = search->heap.at;
    const size_t count = (size_t)--search->heap.count;
    const Lead nearest = heap[0];
    const Lead last = heap[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * child + 1) {
        child += heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return nearest;
}

static void set_out(RouteSearch *search, const Place *from)
{
    const Journey *journey = search->journey;
    const bool winter = travels_in_winter(journey);
    const Force *force = search->force;
    search->days[from->index] = 0;
    FOR_ITEMS (const Exit, exit, journey->roads->exits[from->index]) {
        const int days = force != NULL && force->link == exit->link
                             ? route_days(journey, exit->link, force->miles)
                             : exit->days[winter];
        if (days < search->days[exit->index] && days <= search->limit &&
            is_open(journey, exit->link, winter))
            reach(search, exit->index, days, exit->link);
    }
}

static void search_until(RouteSearch *search, int goal)
{
    const Journey *journey = search->journey;
    const bool winter = travels_in_winter(journey);
    while (search->heap.count > 0) {
        const Lead lead = take_nearest(search);
        const int place = (int)(uint32_t)lead;
        const int days = (int)(lead >> INDEX_BITS);
        if (place == goal)
            return;
        if (days > search->days[place])
            continue;
        const int start = days + detour_days(journey, journey->roads->places[place]);
        FOR_ITEMS (const Exit, exit, journey->roads->exits[place]) {
            const int arrival = start + exit->days[winter];
            if (arrival < search->days[exit->index] && arrival <= search->limit &&
                is_open(journey, exit->link, winter))
                reach(search, exit->index, arrival, exit->link);
        }
    }
}

/* A force can always make for either end of the link that it is on. */
static void set_out_from_road(RouteSearch *search)
{
    const Link *link = search->force->link;
    const Place *ends[] = {link->from, link->to};
    for (int i = 0; i < COUNT_OF(ends); i++)
        reach(search, ends[i]->index,
              route_days(search->journey, link, force_miles_to(search->force, ends[i])), link);
}

/* `from` is NULL for a force on the road, whose way begins with its own link. */
static Route trace_back(const RouteSearch *search, const Place *from, const Place *to)
{
    Route route = {.from = to, .found = true};
    for (bool begun = to == from; !begun; route.links.capacity++) {
        const Link *link = search->via[route.from->index];
        route.from = link_other_end(link, route.from);
        begun = from != NULL ? route.from == from : link == search->force->link;
    }
    route.links.at = NEW_ARRAY(search->arena, const Link *, route.links.capacity);
    route.links.count = route.links.capacity;
    for (int i = route.links.count - 1; i >= 0; i--) {
        const Link *link = route.links.at[i] = search->via[to->index];
        const int miles =
            i == 0 && link == search->force->link ? force_miles_to(search->force, to) : link->miles;
        route.miles += miles;
        route.days += route_days(search->journey, link, miles);
        to = link_other_end(link, to);
    }
    return route;
}

static Route find(RouteSearch search, const Place *from, const Place *to)
{
    search.via = NEW_ARRAY(search.arena, const Link *, search.journey->roads->place_count);
    if (from != NULL)
        set_out(&search, from);
    else
        set_out_from_road(&search);
    if (from != to)
        search_until(&search, to->index);
    if (search.days[to->index] == ROUTE_NEVER)
        return (Route){.found = false};
    Route route = trace_back(&search, from, to);

    /* Ships do not put in for the night, and finish one voyage before they begin another. */
    if (search.journey->passage == PASSAGE_SEA) {
        route.miles += force_is_at_sea(search.force) ? search.force->miles : 0;
        route.days = divide_up(route.miles, search.journey->roads->rules->water_miles);
    }
    return route;
}

Route route_for(Arena *arena, const Journey *journey, const Force *force, const Place *to)
{
    const Place *from = force_is_at_sea(force) ? force->bound : force->place;
    const bool on_road =
        journey->passage != PASSAGE_SEA && force_is_on_road(journey->roads->rules, force);
    return find(search_new(arena, journey, force), on_road ? NULL : from, to);
}

const int *route_survey(Arena *arena, const Journey *journey, const Place *const *from, int count,
                        int limit)
{
    RouteSearch search = search_new(arena, journey, NULL);
    search.limit = limit;
    for (int i = 0; i < count; i++)
        search.days[from[i]->index] = 0;
    for (int i = 0; i < count; i++)
        set_out(&search, from[i]);
    search_until(&search, NO_GOAL);
    return search.days;
}
