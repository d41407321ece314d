#include "rules/yard.h"

#include "model/war.h"

/* A side that began the campaign with a large ship on the lake knows how to build another. */
static int largest_at_opening(const RecordList *lists, const Port *port)
{
    const War *war = (const War *)record_at(&lists[RECORD_WAR], 0);
    int largest = 0;
    for (int i = 0; i < lists[RECORD_SHIP].count; i++) {
        const Ship *ship = (const Ship *)record_at(&lists[RECORD_SHIP], i);
        if (!ship->gone && ship->launched < war->start && ship->lake == port->lake &&
            ship->side == port->place->side)
            largest = max_int(largest, ship->guns);
    }
    return largest;
}

int yard_hull_limit(const Settings *settings, const RecordList *lists, const Port *port)
{
    if (settings->first_hull_guns == 0)
        return 0;
    const int first = max_int(settings->first_hull_guns, largest_at_opening(lists, port));
    return max_int(first, scale_down(port->largest_hull, settings->hull_growth_percent, 100));
}

HullList hulls_within(Arena *arena, const Rules *rules, int guns, int limit)
{
    if (limit == 0)
        return hulls_default(arena, rules, guns);
    HullList hulls = {0};
    const int size = min_int(limit, rules->settings.usual_ship_guns);
    for (int left = divide_up(guns, size); left > 0; left--) {
        const int share = hulls.count == 0 ? min_int(size, guns) : divide_up(guns, left);
        LIST_PUSH(arena, &hulls, (Hull){"", share});
        guns -= share;
    }
    return hulls;
}

const char *hulls_oversize(Arena *arena, HullList hulls, int limit)
{
    FOR_ITEMS (const Hull, hull, hulls) {
        if (limit > 0 && hull->guns > limit)
            return text_format(arena, "the yard cannot yet build a ship of more than %d guns",
                               limit);
    }
    return NULL;
}
