/* The lake shipyards and what they launch. */
#ifndef MODEL_NAVY_H
#define MODEL_NAVY_H

#include "model/record.h"

/* Known to whoever holds its place. */
struct Port {
    RECORD_HEAD
    const Place *place;
    const Lake *lake;
    const Player *player;
    bool remote; /* small, and far from a city */
    bool besieged;
    Date burned;
    Date rolled;
    int officers;
    int guns_building;
    Date ready;
    int largest_hull; /* in guns, of those that it has launched, where yards grow */
};

static inline bool port_is_burned(const Port *port, Date now, int months)
{
    return port->burned != NO_DATE && now < port->burned + months;
}

struct Ship {
    RECORD_HEAD
    Side side;
    const Lake *lake;
    int guns;
    Date launched;
    int damage; /* in percent, until it is repaired */
    int battles;
};

/* Those that it can fight with. */
static inline int ship_ready_guns(const Ship *ship)
{
    const int guns = ship->guns * (100 - ship->damage) / 100;
    return guns > 0 ? guns : 1;
}

/* A side's guns on a lake, or with NULL on all of them. `ships` are a World's or a Picture's. */
int navy_guns(RecordList ships, const Lake *lake, Side side);

#endif
