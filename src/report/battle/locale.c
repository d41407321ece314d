/* What the campaign's map says of a battlefield, of report/battle/scenario.h. */
#include "report/battle/scenario.h"

#include "report/map/geography.h"

enum { USUAL_LATITUDE = 43, FERRY_MILES = 5 };

static void add_way(Arena *arena, Locale *locale, const Place *from, const Place *to, LinkKind kind)
{
    LIST_PUSH(arena, &locale->ways, (Way){to->key, to->name, geography_bearing(from, to), kind});
}

/* The link that best tells where the water lies: a ferry's, or else the shortest by water. */
static const Link *water_link(const Picture *picture, const Place *place)
{
    const Link *best = NULL;
    FOR_EACH (const Link, link, picture->links) {
        if ((link->from == place || link->to == place) && link->kind >= LINK_RIVER &&
            (best == NULL || link->miles < best->miles))
            best = link;
    }
    return best;
}

static void find_shore(const Picture *picture, const Place *place, Locale *locale)
{
    const Link *link = water_link(picture, place);
    const bool ferry = link != NULL && link->kind == LINK_RIVER && link->miles <= FERRY_MILES;
    const bool open = !ferry && (place->lake != NULL || place->coastal);
    if (!open && link == NULL)
        return;
    locale->shore = open ? SHORE_OPEN : SHORE_RIVER;
    locale->water = !open ? "the river" : place->lake != NULL ? place->lake->name : "tidewater";
    locale->shore_bearing =
        link != NULL ? geography_bearing(place, link_other_end(link, place)) : 0;
    if (open)
        (void)geography_find_open_water(picture->arena, place, &locale->shore_bearing);
    else if (!ferry && !geography_find_river(picture->arena, place, &locale->shore_bearing))
        locale->shore_bearing = (locale->shore_bearing + 90) % 360; /* it runs along the link */
}

/* The umpire's own battle comes from a place that the attacker holds, or else from his country. */
static const Way *find_approach(const Picture *picture, const Battle *battle, const Locale *locale)
{
    const Way *best = NULL;
    int most = 0;
    FOR_ITEMS (const Way, way, locale->ways) {
        const Place *place = picture_find(picture, RECORD_PLACE, way->key);
        const int fit = battle->from != NULL
                            ? 2 * (place == battle->from) +
                                  (place == battle->from &&
                                   (way->kind >= LINK_RIVER) == (battle->cause == CAUSE_LANDING))
                        : way->kind >= LINK_RIVER ? 0
                                                  : 2 * (place->side == battle->attacker) +
                                                        (place->region->side == battle->attacker);
        best = fit > most ? way : best;
        most = max_int(most, fit);
    }
    return best;
}

const Locale *locale_of(Arena *arena, const Picture *picture, const Battle *battle,
                        const Roster *roster)
{
    Locale *locale = NEW(arena, Locale);
    *locale = (Locale){roster->key, PLACE_POST, .latitude = USUAL_LATITUDE, .water = roster->lake};
    if (battle == NULL)
        return locale;
    const Place *place = battle->place;
    locale->latitude = place->latitude / DEGREE;
    if (battle->lake != NULL)
        return locale;
    if (battle->link != NULL) {
        const Link *link = battle->link;
        locale->key = link->key;
        add_way(arena, locale, link->from, link->to,
                link->kind == LINK_ROAD ? LINK_ROAD : LINK_TRAIL);
        add_way(arena, locale, link->to, link->from, locale->ways.at->kind);
    } else {
        locale->key = place->key;
        locale->kind = place->kind;
        locale->works = place->fort;
        FOR_EACH (const Link, link, picture->links) {
            if (link->from == place || link->to == place)
                add_way(arena, locale, place, link_other_end(link, place), link->kind);
        }
        find_shore(picture, place, locale);
    }
    locale->approach = find_approach(picture, battle, locale);
    locale->approach_known = battle->from != NULL;
    return locale;
}
