/* How the war looks to the computer player as a month opens, and the orders that it has decided on
 * so far. Troops are weighed by their worth, which is in Green men, and aims by their merit, which
 * is in hundredths of a victory point. */
#ifndef SIM_SITUATION_H
#define SIM_SITUATION_H

#include "intel/picture.h"
#include "rules/route.h"
#include "sim/players.h"

typedef RECORDS(const Unit) Regiments;

/* One place. */
typedef struct {
    int enemy;       /* men seen there, or guessed */
    int nearby;      /* those who could come to their help */
    int threat;      /* those who could come against it from next door */
    int battles;     /* fought there in the last year */
    int repulses;    /* those of them in which the side failed */
    int worth;       /* of the side's troops that will stand there */
    int soldiers;    /* the same in men who must be fed */
    int garrison;    /* soldiers outside forces */
    Regiments spare; /* those of the garrison that could march */
    bool front;      /* it borders on the other side's ground, or the enemy is there */
    bool in_sight;
    bool besieged;
    const int *days; /* from it to everywhere in reach; NULL until an army there has looked */
} Ground;

/* A force, or regiments of a garrison that will be made one if there is work for them. */
typedef struct {
    const Force *force;
    Regiments units;
    const Order *task;    /* may be NULL */
    const Place *goal;    /* NULL if it has no march */
    const Leader *leader; /* its best; may be NULL */
    int men;
    int soldiers; /* who must be paid for, unlike warriors */
    int worth;
    int rest_days;
    bool unformed;
    bool embarking;
    bool busy; /* it has its orders for this month, or is no more */
} Army;

typedef struct {
    const Picture *picture;
    const Rules *rules;
    const Roads *roads;
    const ComputerRules *temper;
    Arena *arena;
    Side side;
    Date date;
    Date end;         /* when it expects the war to end */
    Date last_months; /* from when it may */
    int months;       /* for which its orders must do */
    int reach_days;   /* how far an army looks for work */
    bool whole_side;  /* or it has only the forces that were handed to it */
    bool
        planning; /* a season opens, or new regiments have come, so the rear is looked to as well */
    bool winter;
    const Nation *nation;
    Ground *ground; /* by a place's index */
    RECORDS(const Place) front;
    LIST(Army *) armies;
    int guns;              /* afloat */
    int supply;            /* that the season has, and that no order has yet claimed */
    int fielded;           /* soldiers who march or stand abroad, whom that supply must pay for */
    int credit;            /* that part of the supply which is still to be bought, if it is used */
    const int *front_days; /* private */
    OrderList orders;
} Situation;

Situation situation_assess(const Picture *picture, const Roads *roads, Charge charge);

/* The parts of situation_assess: the ground with the enemy on it, and then the side's own men. */
void situation_weigh_enemy(Situation *situation);
void situation_count_troops(Situation *situation);

static inline Ground *situation_at(const Situation *situation, const Place *place)
{
    return &situation->ground[place->index];
}

static inline Journey situation_journey(const Situation *situation, Passage passage)
{
    return (Journey){situation->roads, situation->side, situation->date, passage};
}

int situation_worth(const Situation *situation, const Unit *unit);

/* The soldiers who can still be paid to take the field. */
int situation_purse(const Situation *situation);

/* What it means to have a place rather than not, for as long as the side can hope to keep it. */
int situation_stake(const Situation *situation, const Place *place);

/* The soldiers that a place needs in order to score for the side; 0 at home. */
int situation_garrison(const Situation *situation, const Place *place);

/* Days to the nearest enemy place on the front, by a place's index. */
const int *situation_front_days(Situation *situation);

/* Adds an order, whose texts may be NULL for "". */
void situation_order(Situation *situation, Order order);

/* The same, unless that very order stands already. */
void situation_keep_order(Situation *situation, Order order);

/* The same for one that may say only what would happen anyway. If it is not `needed`, it is given
 * only to replace another. */
void situation_amend_order(Situation *situation, Order order, bool needed);

/* The parts of a month's planning, in the order that they are done. */
void strategy_plan(Situation *situation); /* musters, tribes and reinforcements */
void dockyard_plan(Situation *situation); /* squadrons and yards */
void staff_borrow(Situation *situation);  /* the supply that it is ready to buy for the armies */
void levy_plan(Situation *situation);     /* garrisons, and gathering regiments into armies */
void campaign_plan(Situation *situation); /* attacks, defences and landings */
void posts_plan(Situation *situation);    /* where the rest of the armies stand */
void staff_plan(Situation *situation);    /* leaders, remnants and the purchase of supply */

#endif
