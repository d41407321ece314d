/* Armies in the field, the sieges that they lay, and what the enemy sees of them. */
#ifndef MODEL_FORCE_H
#define MODEL_FORCE_H

#include "model/record.h"

/* How a force came upon the enemy, from the contact until the battle has been followed up. */
typedef enum { ONSET_NONE, ONSET_MARCH, ONSET_SEA, ONSET_ROAD } Onset;
extern const Vocabulary onset_words;

/* Units and leaders point at their force, and stand at its place. On the march that is the place
 * it last reached, and rules/position.h says where it really is. At sea it is the port that it
 * left. */
struct Force {
    RECORD_HEAD
    Side side;
    const Place *place;
    const Player *player;
    bool computer;      /* the computer plays this force */
    const Place *from;  /* where it came from, and would retreat to; may be NULL */
    const Link *link;   /* that it is part of the way along; may be NULL */
    const Place *bound; /* the coast that it sails for or lies off; NULL unless it is at sea */
    int miles;          /* to the far end of that link, or of that voyage */
    Onset onset;
    bool entrenched; /* it has dug field works where it stands */
};

static inline bool force_is_at_sea(const Force *force)
{
    return force != NULL && force->bound != NULL;
}

/* Both sides know of a siege. It is keyed as its place is. */
struct Siege {
    RECORD_HEAD
    const Place *place;
    Side besieger;
    Date since;
};

enum { SIGHTING_MEN_MAX = 1000000000 };

/* The last that one side heard of the enemy at a place or on a lake. It holds no true strength. */
struct Sighting {
    RECORD_HEAD
    Side side; /* who saw it */
    const Place *place;
    const Lake *lake;
    Date date;
    int men;
    int guns;
    const Link *link; /* that the enemy was on, or NULL if he was at the place */
    int miles;        /* along it from the place, which is its nearer end */
};

#endif
