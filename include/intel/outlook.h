/* What will come of the orders to march and to join, if the enemy does not interfere. It is found
 * by rehearsing the months ahead on a side's Picture, so it follows every rule of the turn. */
#ifndef INTEL_OUTLOOK_H
#define INTEL_OUTLOOK_H

#include "base/index.h"
#include "intel/sentence.h"

typedef enum {
    FATE_UNFINISHED, /* when the war ends */
    FATE_DONE,
    FATE_FAILS,
    FATE_BY_DICE, /* it depends on when a squadron comes */
} Fate;

/* News that the order will make. */
typedef struct {
    Date date; /* NO_DATE if there is none */
    EventKind kind;
    const char *text;
} Setback;

/* The future of one order. It points only at the Picture's records. */
typedef struct Prospect Prospect;
struct Prospect {
    Order order;
    Fate fate;
    Setback setback; /* that ends it, or else the start of the last that holds it up */

    const Place *goal; /* NULL if it never has to march */
    Date sets_out;     /* NO_DATE if it never does */
    Passage passage;
    Date arrives;   /* NO_DATE unless it is done, and had to march */
    bool unmanned;  /* it arrives with no regiments */
    Date discharge; /* the first month in which men of the force go home on the way, or NO_DATE */
    int discharged; /* all such men */

    Date joins;           /* NO_DATE unless it is an order to join, and is done */
    const Leader *leader; /* of the force that it has joined; may be NULL */

    /* On the first new order to set out: a standing one that loses its ships or supply to the new.
     */
    const Prospect *delays;
};

typedef struct {
    Index prospects; /* by the key of the force, regiment or leader that has the order */
} Outlook;

/* For the standing orders of each side that the viewer knows. */
Outlook outlook_of(const Picture *picture);

/* For a side's Picture, once these instructions have been given. */
Outlook outlook_after(Arena *arena, const Picture *picture, InstructionList instructions);

/* NULL unless it has an order to march or to join. */
static inline const Prospect *outlook_find(const Outlook *outlook, const char *subject)
{
    return index_get(&outlook->prospects, subject);
}

/* Where one file says several things on a matter, the heaviest stands. */
typedef enum { WEIGHT_CANCEL, WEIGHT_REPEAT, WEIGHT_HOLD, WEIGHT_CHANGE } InstructionWeight;
InstructionWeight outlook_weigh(Arena *arena, const Picture *picture,
                                const Instruction *instruction);

#endif
