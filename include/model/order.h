/* What a side wants done. An order stands until it is done or changed. It names things by key,
 * because they may be gone, or not yet exist, when its time comes. */
#ifndef MODEL_ORDER_H
#define MODEL_ORDER_H

#include "model/record.h"

/* A `subject` of "" means every region, port or reinforcement that has no order of its own, and
 * an `object` of "" both columns of Table I. Lists in `detail` are separated by commas. */
typedef enum {
    /* Musters. The subject is a region, and the object a column's word. */
    VERB_SPLIT, /* a draw of `amount` men as `detail`; with no amount, into regiments of one size */
    VERB_MUSTER,  /* at the city in `detail` */
    VERB_DECLINE, /* the draw, if `amount` is 1; with 0, take it */
    VERB_TRAIN,   /* if `amount` is 1 */

    /* Yards. The subject is a port. */
    VERB_BUILD,    /* in the season in `detail`: "" for any, "never" for none */
    VERB_SPEND,    /* `amount` supply on each roll */
    VERB_OFFICERS, /* keep `amount` naval officers there */
    VERB_LAUNCH,   /* the next guns as the ships in `detail`, once */

    /* Yards. The subject is a unit, and the object a port. */
    VERB_WORK,
    VERB_CONVERT,

    /* The side as a whole. */
    VERB_APPROACH,  /* only the tribes in `detail`, in that order */
    VERB_BUY,       /* supply, for `amount` victory points, once */
    VERB_RATE,      /* of reinforcement: variable if `amount` is 1 */
    VERB_REINFORCE, /* take the subject if `amount` is 1; with 0, decline it */
    VERB_EXCHANGE,  /* prisoners */

    /* Organisation. */
    VERB_FORM,         /* the force `subject`, named `detail`, at the place `object` */
    VERB_JOIN,         /* a unit, leader or force joins the force `object` */
    VERB_DETACH,       /* a unit or leader leaves its force; a force breaks up */
    VERB_DEMI_BRIGADE, /* a unit with the regiment `object`; with none, they part again */
    VERB_DRAFT,        /* a unit into the regiment `object` */

    /* A force's task, of which it has one. The object is a place. */
    VERB_HOLD,
    VERB_MOVE,
    VERB_EMBARK,
    VERB_LAND,
    VERB_RAID, /* and burn, if `amount` is 1 */
    VERB_BURN,
    VERB_BESIEGE,
    VERB_ASSAULT,

    /* What a force, or the garrison of a place, does when the enemy comes. */
    VERB_STAND,
    VERB_WITHDRAW, /* if the enemy has more than `amount` percent of its own strength */
    VERB_STAY_IN_FORT,

    /* The side's ships on the lake `subject`: out to seek battle if `amount` is 1, else in port. */
    VERB_SAIL,

    VERB_COUNT
} Verb;
extern const Vocabulary verb_words;

static inline bool verb_is_task(Verb verb)
{
    return verb >= VERB_HOLD && verb <= VERB_ASSAULT;
}

static inline bool verb_is_stance(Verb verb)
{
    return verb >= VERB_STAND && verb <= VERB_STAY_IN_FORT;
}

/* No text of an order is NULL once it is in a World. A task or stance may be given to a single
 * unit, which is made a force as the month opens. */
struct Order {
    RECORD_HEAD
    Side side;
    Verb verb;
    const char *subject;
    const char *object;
    int amount;
    const char *detail;
    const char *reason; /* a computer player's */
    const Player *player;
    Date given;
};

typedef LIST(Order) OrderList;

/* Orders that cannot both stand have the same key, so that the later replaces the earlier: all of
 * one force's tasks, for instance. Made from the side, verb, subject, and where they tell orders
 * apart, the object and amount. */
const char *order_key(Arena *arena, const Order *order);

/* Whether two orders say the same, whoever gave them and why. */
bool order_same(const Order *a, const Order *b);

/* The key of a side's new force of this name. */
const char *order_force_key(Arena *arena, Side side, const char *name);

#endif
