/* The way from one place to another, and how long it takes. All of it follows from public facts,
 * so a Picture and a World give the same answers. */
#ifndef RULES_ROUTE_H
#define RULES_ROUTE_H

#include "model/order.h"
#include "model/war.h"
#include "rules/position.h"

/* A link as seen from one of its ends. */
typedef struct {
    const Link *link;
    const Place *to;
    int index;   /* of that place */
    int days[2]; /* in summer and in winter, if it is open */
} Exit;

typedef LIST(Exit) ExitList;

/* The map arranged for searching. It stays good while places change hands and seasons pass. */
typedef struct Roads {
    const WarRules *rules;
    const War *war;
    int place_count;
    int link_count;
    /* By a place's index. */
    const Place **places;
    ExitList *exits;
    int *unreached; /* what every search starts from */
} Roads;

/* `lists` are a World's or a Picture's. */
const Roads *roads_new(Arena *arena, const WarRules *rules, const RecordList *lists);

typedef enum {
    PASSAGE_INLAND, /* roads, trails, rivers and lakes */
    PASSAGE_BOATS,  /* rivers and lakes alone */
    PASSAGE_SEA,    /* sea lanes, past the places on the way */
} Passage;

/* Who travels, when and how. */
typedef struct {
    const Roads *roads;
    Side side;
    Date date;
    Passage passage;
    const bool *blockaded; /* by a lake's index: shut to this side besides; may be NULL */
} Journey;

/* How a force carries out a task, given its side's squadrons at sea. */
Passage route_passage(const Force *force, Verb task, const Place *to, int squadrons);

/* The months in which marches are slow and the lakes are shut. */
bool route_is_winter(const WarRules *rules, Date date);

static inline bool route_is_by_water(const Link *link)
{
    return link->kind != LINK_ROAD && link->kind != LINK_TRAIL;
}

bool route_is_open(const Journey *journey, const Link *link);
int route_miles_a_day(const Journey *journey, const Link *link);

static inline int route_days(const Journey *journey, const Link *link, int miles)
{
    return divide_up(miles, route_miles_a_day(journey, link));
}

/* True while the border is shut and the place lies beyond it, or among the enemy's allies. */
bool route_is_barred(const Journey *journey, const Place *place);

/* How long the side's fort holds out: longer while boats can reach it from a friendly shore. */
int route_siege_months(const Journey *boats, const Place *fort);

typedef struct {
    LIST(const Link *) links; /* in order; none if it is there already */
    const Place *from;        /* the end of the first link that the force has its back to */
    bool found;
    int miles;
    int days;
} Route;

/* The quickest way as things stand, going round enemy places and touchy tribes where that costs
 * little. The force may be at sea, or part of the way along a link, where it may turn about. */
Route route_for(Arena *arena, const Journey *journey, const Force *force, const Place *to);

enum { ROUTE_NEVER = 1000000000 };

/* Days from the nearest of these places to every place, by index, with the allowances for enemy
 * places and tribes on the way. ROUTE_NEVER where there is no way, or none within `limit` days. */
const int *route_survey(Arena *arena, const Journey *journey, const Place *const *from, int count,
                        int limit);

/* When a force will arrive, as far as anybody can tell from public facts. */

typedef struct {
    Route route;  /* as it will be marched, planned afresh each month */
    Date arrives; /* NO_DATE if there is no way in any season */
    int day;      /* of that month's marching days */
} Forecast;

/* Whether there is a way in any season. */
bool forecast_has_way(Arena *arena, const Journey *journey, const Force *force, const Place *to);

/* When a force gets there if it sets out in the journey's month, is paid for and meets nobody. */
Forecast forecast_arrival(Arena *arena, const Journey *journey, const Force *force,
                          const Place *to);

#endif
