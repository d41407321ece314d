/* Where the war is, as far as the viewer knows, of report/map/map.h. */
#include "report/map/map.h"

#include "report/map/geography.h"
#include "report/map/scene.h"

enum { FRONTS_MAX = 4, FRONT_MILES = 200, BATTLE_INTEREST = 20000, ENEMY_INTEREST = 5 };

/* Garrisons, and warriors who sit at home, are in the tables and need no map of their own. */
static long long interest_in(MarkList troops)
{
    long long interest = 0;
    FOR_EACH (const Mark, mark, troops) {
        if (*mark->subject != '\0')
            interest += mark->amount * (mark_is(mark, MARK_SIGHTING) ? ENEMY_INTEREST : 1LL);
    }
    return interest;
}

static long long interest_of(const Place *place, const PlaceScene *state)
{
    long long interest = state->battle != NULL || state->besieged ? BATTLE_INTEREST : 0;
    FOR_SIDES (side)
        interest += place->tribe == NULL ? interest_in(state->troops[side]) : 0;
    return interest;
}

/* The part of a close view in which a place has room for its counters. */
static Box heart_of_view(const Place *middle)
{
    const double across = FRONT_MILES / MILES_PER_UNIT;
    return box_around(geography_point(middle), 0.85 * across, 0.55 * across);
}

/* What is near the middle counts for more, so that a front is not left at the edge of its view. */
static double interest_around(const Picture *picture, const Place *middle,
                              const long long *interest)
{
    const Box heart = heart_of_view(middle);
    double sum = 0;
    FOR_EACH (const Place, place, picture->places) {
        if (interest[place->index] > 0 && box_holds(heart, geography_point(place)))
            sum += (double)interest[place->index] * (2 * FRONT_MILES - place_miles(middle, place));
    }
    return sum;
}

static const Place *busiest(const Picture *picture, const long long *interest)
{
    const Place *best = NULL;
    double most = 0;
    FOR_EACH (const Place, place, picture->places) {
        const double around = interest_around(picture, place, interest);
        if (around > most) {
            best = place;
            most = around;
        }
    }
    return best;
}

/* Clears the interest of every place that the view shows. False if it shows every place. */
static bool cover(const Picture *picture, const Place *middle, long long *interest)
{
    const Box heart = heart_of_view(middle);
    bool some_left = false;
    FOR_EACH (const Place, place, picture->places) {
        if (box_holds(heart, geography_point(place)))
            interest[place->index] = 0;
        else
            some_left = true;
    }
    return some_left;
}

void report_fronts(Doc *doc, const Picture *picture)
{
    doc_figure(doc, map_draw(picture, (MapView){.with_key = true}),
               "Where the map is crowded, lesser places and smaller forces are left out.");

    const Scene *scene = scene_of(picture, NO_DATE);
    long long *interest = NEW_ARRAY(doc->arena, long long, picture->places.count);
    FOR_EACH (const Place, place, picture->places)
        interest[place->index] = interest_of(place, &scene->places[place->index]);
    FOR_ITEMS (const RoadScene, road, scene->roads)
        interest[road_scene_nearer(road)->index] += interest_in(road->troops);
    for (int i = 0; i < FRONTS_MAX; i++) {
        const Place *middle = busiest(picture, interest);
        if (middle == NULL || !cover(picture, middle, interest))
            return;
        doc_figure(
            doc,
            map_draw(picture, (MapView){.around = middle, .unringed = true, .miles = FRONT_MILES}),
            text_format(doc->arena, "Around %s.", middle->name));
    }
}
