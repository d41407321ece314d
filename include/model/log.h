/* The logs other than the news. They name things by key and by name, because they outlive them. */
#ifndef MODEL_LOG_H
#define MODEL_LOG_H

#include "model/record.h"

/* Its key is the key of its dice, and its name its subject's. */
struct LoggedRoll {
    RECORD_HEAD
    Date date;
    Audience audience;
    Side side; /* whose luck it was */
    const char *table;
    const char *subject;
    const char *troops;
    int sides;
    const char *dice;      /* "3 4" */
    const char *modifiers; /* "year-1812 +2; raided +1" */
    int total;
    const char *result;
    bool by_hand;
};

struct SupplyEntry {
    RECORD_HEAD
    Date date;
    Side side;
    int points;
    const char *reason;
};

/* Points are Britain's gain. */
struct VictoryEntry {
    RECORD_HEAD
    Date date;
    Audience audience;
    int points;
    const char *reason;
};

/* What one unit or ship did in one battle. Its name is the unit's. */
struct Service {
    RECORD_HEAD
    Date date;
    Side side;
    const char *battle;
    const char *unit;
    int present;
    int lost;
    int prisoners;
    bool routed;
    int colours_taken;
    bool honour;           /* it stood, and its side won */
    int day;               /* on which it came up; 0 if it stood there already */
    const char *came_from; /* a place's key, or "" */
    bool late;
};

/* One fact of one month as its audience knew it, for the map's replay and the charts. */
struct Mark {
    RECORD_HEAD
    Date date;
    Audience audience;
    Side side;
    const char *what;
    const char *subject;
    const char *place;
    int amount;
    const char *toward; /* for troops between two places, the key of the other; or "" */
    int way;            /* and the percent of the way to it that they have come */
};

#endif
