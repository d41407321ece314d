/* How the war looks to the computer player as a month opens, and the orders that it has decided on
 * so far. Troops are weighed by their worth, which is in Green men. */
#ifndef SIM_SITUATION_H
#define SIM_SITUATION_H

#include "intel/picture.h"
#include "rules/route.h"

/* One place. */
typedef struct {
    int enemy;                 /* men seen there, or guessed */
    int threat;                /* the most men of the enemy's that could come from next door */
    int prize;                 /* the value of the best enemy place next door */
    int worth;                 /* of the side's troops that are there or bound there */
    int mouths;                /* the same in soldiers, but for a city's garrison */
    int garrison;              /* men outside forces */
    RECORDS(const Unit) spare; /* those of them that could march */
    bool front;                /* it borders on the other side's ground, or the enemy is there */
    bool in_sight;
    bool claimed; /* a force has been sent against it this month */
} Ground;

/* One force, or one that is to be formed. */
typedef struct {
    const Force *force;
    const Place *goal; /* NULL if it has no task */
    const Order *task;
    const Order *stance;
    const Leader *leader; /* its best */
    int men;
    int soldiers; /* who must be paid for, unlike warriors */
    int worth;
    bool merged; /* into another, this month */
} Army;

typedef struct {
    const Picture *picture;
    const Roads *roads;
    const ComputerRules *temper;
    Arena *arena;
    Side side;
    Date date;
    bool levying; /* the month after new regiments have appeared, when the rear is combed too */
    const Nation *nation;
    Ground *ground; /* by a place's index */
    RECORDS(const Place) front;
    LIST(Army) armies;
    int men;               /* the side's whole army */
    int guns;              /* afloat */
    int supply;            /* that this season has for the armies and yards */
    int payable;           /* soldiers that it will keep in the field */
    int fielded;           /* those that are marching or abroad */
    const int *front_days; /* private */
    OrderList orders;
} Situation;

Situation situation_assess(const Picture *picture, const Roads *roads);

static inline Ground *situation_at(const Situation *situation, const Place *place)
{
    return &situation->ground[place->index];
}

int situation_worth(const Situation *situation, const Unit *unit);

/* Days from a place to every other, as route_survey gives them. */
const int *situation_survey(const Situation *situation, const Place *from, Passage passage,
                            int limit);

/* Days to the nearest enemy place on the front, by a place's index. */
const int *situation_front_days(Situation *situation);

/* Adds an order, whose texts may be NULL for "". */
void situation_order(Situation *situation, Order order);

/* The same, unless that very order stands already. */
void situation_keep_order(Situation *situation, Order order);

/* The three parts of a month's planning, in the order that they are done. */
void strategy_plan(Situation *situation); /* musters, yards, lakes, tribes and reinforcements */
void levy_plan(Situation *situation);     /* gathering regiments and leaders into forces */
void tactics_plan(Situation *situation, bool whole_side); /* what each force does */

#endif
