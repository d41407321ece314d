/* Who stands where: a census that one phase takes, and keeps true as it moves troops about. */
#ifndef ENGINE_FIELD_THEATRE_H
#define ENGINE_FIELD_THEATRE_H

#include "engine/news.h"
#include "rules/route.h"

typedef struct Camp Camp;

/* Troops that act as one: a force, or those of a side at a place who are in none. */
typedef struct {
    Side side;
    const Place *place;
    Force *force; /* NULL for a garrison */
    RECORDS(const Unit) units;
    RECORDS(const Leader) leaders;
    int men;
    int soldiers;      /* men who are not warriors */
    int rest_days;     /* that its weariest regiment needs */
    const Order *task; /* may be NULL */
    const Place *goal; /* where its task takes it; NULL if it is going nowhere */
    const Place *via;  /* where it must pass first; may be NULL */
    Camp *camp;        /* NULL at sea, and on the road until it meets the enemy */
    int slot;          /* in its camp's list */
    bool gone;         /* its force has been removed, so loops pass over it */

    /* Within a month's march. */
    Passage passage;
    Route route;
    int leg;
    const Place *heading;    /* the end of its link that it makes for */
    const Force *rendezvous; /* that waits for it on the road; may be NULL */
    int dawn_miles;          /* its force's `miles` as the day began */
    int idle_until;          /* the last day that it spends in rest, or on an overrun */
    int arrived_on;          /* the day; 0 if it was here when the month began */
    long long men_watched;   /* at the place that it has halted short of, when it last looked */
    bool marching;
    bool has_retreated; /* and so neither helps nor digs this month */
    bool halted_short;  /* of an enemy who is too strong for it */
    bool met_on_road;
    bool came_by_water;
} TroopGroup;

typedef LIST(TroopGroup *) TroopGroupList;

/* Those at one place, or those who have met on one road. */
struct Camp {
    const Place *place; /* on a road, its nearer end */
    const Link *link;   /* NULL at a place */
    /* Every force, and garrisons once camp_groups has formed them. */
    TroopGroupList groups[SIDE_COUNT];
    int men[SIDE_COUNT]; /* all of them */
    /* The last garrison unit that is in no TroopGroup yet, from 1; or 0. */
    int unformed[SIDE_COUNT];
    /* Forces that have taken a link from here this month, though they may have left it since. */
    TroopGroupList travellers[SIDE_COUNT];
    int approached_on[SIDE_COUNT]; /* the last day on which a column of the side made for it */
    bool contested;                /* the sides have come into contact here this month */
    int contact_day;
    Side attacker;
};

typedef struct {
    Turn *turn;
    World *world;
    const WarRules *rules;
    const Roads *roads;
    const bool *blockaded[SIDE_COUNT];
    Camp **camps; /* by a place's index; NULL until it is asked for */
    LIST(Camp *) road_camps;
    TroopGroupList forces;       /* by their index */
    LIST(int) chain;             /* by a unit's index: the one before it in its unformed garrison */
    RECORDS(const Leader) staff; /* those in no force; NULL once they are with a garrison */
    int day;                     /* of the march; 0 before it, and in other phases */
} Theatre;

/* Kept from phase to phase. */
const Roads *theatre_roads(Turn *turn);

Theatre *theatre_survey(Turn *turn);

/* Counts in any units that have been raised since. */
void theatre_recount(Theatre *theatre);

/* After a fight that was settled at once. Its losses may send a whole tribe home, from anywhere. */
void theatre_count_losses(Theatre *theatre);

/* Counts in a unit of a garrison that has come back into service since. */
void theatre_readmit(Theatre *theatre, const Unit *unit);

static inline Camp *theatre_camp(const Theatre *theatre, const Place *place)
{
    Camp **camp = &theatre->camps[place->index];
    if (*camp == NULL) {
        *camp = NEW(theatre->turn->scratch, Camp);
        (*camp)->place = place;
    }
    return *camp;
}

/* There is one for all the links between two places. */
Camp *theatre_road_camp(Theatre *theatre, const Link *link, const Place *nearer_end);

static inline int theatre_men(const Theatre *theatre, const Place *place, Side side)
{
    const Camp *camp = theatre->camps[place->index];
    return camp != NULL ? camp->men[side] : 0;
}

static inline bool theatre_is_contested(const Theatre *theatre, const Place *place)
{
    const Camp *camp = theatre->camps[place->index];
    return camp != NULL && camp->contested;
}

/* The enemy holds it, or has troops there. */
static inline bool theatre_is_hostile(const Theatre *theatre, const Place *place, Side side)
{
    return place->side == side_enemy(side) || theatre_men(theatre, place, side_enemy(side)) > 0;
}

/* All of a side in a camp, in a list of the caller's own, so that a loop may move them. Most
 * garrisons are left in peace, so none is formed into a TroopGroup until it is asked for here. */
TroopGroupList camp_groups(Theatre *theatre, Camp *camp, Side side);

static inline TroopGroupList theatre_groups(Theatre *theatre, const Place *place, Side side)
{
    return camp_groups(theatre, theatre_camp(theatre, place), side);
}

static inline bool camp_has_both_sides(const Camp *camp)
{
    return camp->men[SIDE_US] > 0 && camp->men[SIDE_BRITISH] > 0;
}

/* The side's forces that are on the road between the two ends of a link. */
TroopGroupList theatre_travellers(const Theatre *theatre, const Link *link, Side side);

/* The side's men on that road who are between two shares of the way from one of its ends. */
int theatre_men_between(const Theatre *theatre, const Link *link, Side side, const Place *end,
                        int near, int far);

/* The siege of its place, or NULL. */
const Siege *camp_siege(const Theatre *theatre, const Camp *camp);

Journey theatre_journey(const Theatre *theatre, Side side, Passage passage);

#endif
