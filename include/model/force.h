/* Armies in the field, the sieges that they lay, and what the enemy sees of them. */
#ifndef MODEL_FORCE_H
#define MODEL_FORCE_H

#include "model/record.h"

/* Units and leaders point at their force, and stand at its place. */
struct Force {
    RECORD_HEAD
    Side side;
    const Place *place;
    const Player *player;
    bool computer; /* the computer plays this force */
};

/* Both sides know of a siege. */
struct Siege {
    RECORD_HEAD
    const Place *place;
    Side besieger;
    Date since;
};

/* What one side has heard of the enemy at a place or on a lake. It holds no true strength. */
struct Sighting {
    RECORD_HEAD
    Side side; /* who saw it */
    const Place *place;
    const Lake *lake;
    Date date;
    int men;
    int guns;
};

#endif
