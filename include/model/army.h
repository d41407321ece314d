/* Regiments, their leaders, and the men who have yet to arrive or are still at home. Each is known
 * to its own side. */
#ifndef MODEL_ARMY_H
#define MODEL_ARMY_H

#include "model/record.h"

typedef enum {
    ORIGIN_START,
    ORIGIN_MUSTER,
    ORIGIN_CALL_OUT,
    ORIGIN_REINFORCEMENT,
    ORIGIN_TRIBE,
    ORIGIN_UMPIRE,
} Origin;
extern const Vocabulary origin_words;

/* A regiment, a battery or a tribe's warriors. */
struct Unit {
    RECORD_HEAD
    Side side;
    Kind kind;
    Arm arm;
    int men; /* 0 while all that are left of it are wounded, prisoners or at home */
    int guns;
    Training training;
    Morale morale;
    const Region *region; /* where it was raised */
    const Place *place;
    const Force *force; /* NULL for part of its place's garrison */
    const Tribe *tribe;
    const Player *player;
    const Port *yard; /* where it is at work */
    const Unit *host; /* the regiment that it is demi-brigaded with */
    Origin origin;
    int raised_men;
    Date raised;
    Date training_ends; /* NO_DATE unless it is in training */
    Date term_ends;     /* NO_DATE if it serves for the war */
    Date campaigned;    /* the last month in which it marched, fought or lay in siege lines */
    int wounded;        /* back next season */
    int prisoners;
    int battles;
    int steady_battles; /* land battles in a row without a rout */
    Date wounded_in;    /* the month of its latest wounded */
    int rest_days;      /* that it needs before it goes against the enemy again */
    int at_home;     /* men who have gone back to their region's reserve, and may turn out again */
    Date turned_out; /* against an invader; NO_DATE unless it goes home when he has gone */
};

static inline bool unit_is_serving(const Unit *unit)
{
    return unit->men > 0;
}

static inline bool unit_is_training(const Unit *unit)
{
    return unit->training == TRAINING_NONE;
}

/* Its men who are paid for and fed, as warriors are not. */
static inline int unit_soldiers(const Unit *unit)
{
    return unit->kind != KIND_WARRIORS ? unit->men : 0;
}

enum { RATING_MIN = 1, RATING_MAX = 3 };

struct Leader {
    RECORD_HEAD
    Side side;
    const char *rank;
    int rating;
    const Place *place;
    const Force *force;
    Date arrives; /* NO_DATE once he has */
    Date killed;  /* he is replaced the month after */
};

static inline bool leader_is_serving(const Leader *leader)
{
    return leader->arrives == NO_DATE && leader->killed == NO_DATE;
}

/* A regiment or a sea squadron that its side may bring in. */
struct Reinforcement {
    RECORD_HEAD
    Side side;
    Kind kind;
    Arm arm;
    int men;
    int guns;
    Training training;
    Morale morale;
    int squadrons;
    const Region *region;
    const Place *place;
    Date due;
    bool rolled; /* at the variable rate, so `due` is final */
};

/* A region's men who were drawn on Table I, and are at home and in no regiment. It is keyed as its
 * region is. */
struct Reserve {
    RECORD_HEAD
    Side side;
    const Region *region;
    int men[TROOPS_COUNT];
    int batteries;
};

#endif
