/* Who stands where: a census that one phase takes, and keeps true as it moves troops about. */
#ifndef ENGINE_FIELD_THEATRE_H
#define ENGINE_FIELD_THEATRE_H

#include "engine/news.h"
#include "rules/route.h"

/* Troops that act as one: a force, or those of a side at a place who are in none. */
typedef struct {
    Side side;
    const Place *place;
    Force *force; /* NULL for a garrison */
    RECORDS(const Unit) units;
    RECORDS(const Leader) leaders;
    int men;
    int soldiers; /* men who are not warriors */
    const Order *task;
    const Place *goal; /* the task's; NULL if it is going nowhere */
    int slot;          /* in its camp's list */
    bool gone;         /* its force has been removed, so loops pass over it */

    /* Within a month's march. */
    Passage passage;
    Route route;
    int leg;
    int arrived_on; /* the day; 0 if it was here when the month began */
    bool marching;
    bool met_on_road;
} TroopGroup;

typedef LIST(TroopGroup *) TroopGroupList;

/* Those at one place. Forces at sea are in no camp. */
typedef struct {
    TroopGroupList
        groups[SIDE_COUNT];   /* every force, and garrisons once theatre_groups has formed them */
    int men[SIDE_COUNT];      /* all of them */
    int unformed[SIDE_COUNT]; /* the last garrison unit that is in no TroopGroup yet, from 1; or 0
                               */
    bool contested;           /* the sides have come into contact here this month */
    Side attacker;
} Camp;

typedef struct {
    Turn *turn;
    World *world;
    const WarRules *rules;
    const Roads *roads;
    const bool *blockaded[SIDE_COUNT];
    Camp **camps;                /* by a place's index; NULL until it is asked for */
    TroopGroupList forces;       /* by their index */
    LIST(int) chain;             /* by a unit's index: the one before it in its unformed garrison */
    RECORDS(const Leader) staff; /* those in no force; NULL once they are with a garrison */
} Theatre;

/* Kept from phase to phase. */
const Roads *theatre_roads(Turn *turn);

Theatre *theatre_survey(Turn *turn);

/* Counts in any units that have been raised since. */
void theatre_recount(Theatre *theatre);

static inline Camp *theatre_camp(const Theatre *theatre, const Place *place)
{
    Camp **camp = &theatre->camps[place->index];
    if (*camp == NULL)
        *camp = NEW(theatre->turn->scratch, Camp);
    return *camp;
}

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

/* All of a side at a place, in a list of the caller's own, so that a loop may move them. Most
 * garrisons are left in peace, so none is formed into a TroopGroup until it is asked for here. */
TroopGroupList theatre_groups(Theatre *theatre, const Place *place, Side side);

Journey theatre_journey(const Theatre *theatre, Side side, Passage passage);

/* The order that says what it does when the enemy comes: its own, or else its place's; or NULL. */
const Order *group_stance(const Theatre *theatre, const TroopGroup *group);

static inline bool group_is_to(const TroopGroup *group, Verb verb, const Place *place)
{
    return group->goal == place && group->task->verb == verb;
}

/* Whether its task is at this place, and has this trait. */
static inline bool group_task_has(const TroopGroup *group, VerbTrait trait, const Place *place)
{
    return group->goal == place && verb_has(group->task->verb, trait);
}

/* Takes it out of its camp, if it is in one. */
void group_decamp(Theatre *theatre, TroopGroup *group);

/* Puts it, with its units and leaders, at a place: ashore there, unless its force is at sea. */
void group_move(Theatre *theatre, TroopGroup *group, const Place *place);

/* Stops it for the month, and calls it back from any link. */
void group_halt(TroopGroup *group);

/* Its task is done, or has failed. */
void group_end_task(Theatre *theatre, TroopGroup *group);

/* The same, with news, for one that has no troops to face the enemy at this place. */
void group_give_up(Theatre *theatre, TroopGroup *group, const Place *place);

/* Notes that its men are in the field this month, which tells on them in Winter. */
void group_campaign(Theatre *theatre, const TroopGroup *group);

/* "Northern Army", or "The garrison of York". */
const char *group_title(const Theatre *theatre, const TroopGroup *group);

/* News about it, its place, and the place that it makes for. The sentence opens with its title. */
#define GROUP_NEWS(theatre, kind, group, goal, numbers, format, ...)                               \
    NEWS((theatre)->turn, (kind), (group)->side,                                                   \
         ABOUT((group)->force != NULL ? &(group)->force->record : NULL, (group)->place,            \
               ALSO(&(goal)->record)),                                                             \
         (numbers), "%s " format, group_title((theatre), (group)), __VA_ARGS__)

#endif
