/* One battle on its own, apart from any campaign: the Roster of those who fight it, and the
 * Outcome that comes back. Every rule set reads the one and writes the other. */
#ifndef MODEL_ROSTER_H
#define MODEL_ROSTER_H

#include "base/date.h"
#include "base/list.h"
#include "model/terms.h"

/* No string here is NULL, unless it says so. */
typedef struct {
    const char *key;
    const char *name;
    const char *formation; /* "" if the rule set may brigade it as it likes */
    const char *host;      /* the key of the regiment that it is demi-brigaded with */
    const char *roll;      /* its Table III roll in words, or "" */
    Side side;
    Kind kind;
    Arm arm;
    Training training; /* never TRAINING_NONE */
    Morale morale;
    int men;     /* on paper */
    int present; /* may be 0 */
    int guns;
    int day;               /* on which it came up; 0 if it stood there already */
    const char *came_from; /* a place's name and key; NULL if it came from none */
    const char *came_from_key;
    bool late;
} RosterUnit;

typedef struct {
    const char *key;
    const char *name;
    int guns;   /* that it can fight with */
    int damage; /* from earlier battles, in percent */
    int whole_guns;
    Training crew;
} RosterShip;

typedef struct {
    const char *key;
    const char *name;
    const char *rank;
    const char *formation;
    int rating;
} RosterLeader;

typedef struct {
    LIST(RosterUnit) units;
    LIST(RosterShip) ships;
    LIST(RosterLeader) leaders; /* the commander first; there may be none */
    bool hidden;                /* the viewer's enemy, whose lists are empty */
    int estimate;               /* of a hidden side's men, or its guns on a lake */
    const char *people;         /* "Texan", in a fight of another war; else NULL or "" */
} RosterSide;

typedef struct {
    const char *key;
    const char *name;
    const char *place; /* its name, or "" */
    const char *place_key;
    const char *toward; /* the name of the far end of the road that it is fought on, or NULL */
    const char *lake;   /* its name; "" on land */
    int revision;
    Date date; /* NO_DATE for a one-off battle */
    Side attacker;
    Terrain terrain;
    Works works; /* the defender's */
    Surprise surprise;
    BattleScenario scenario; /* may be unknown: see roster_scenario */
    int day;                 /* of the first contact */
    TableChoice table;
    bool objectives; /* they count in its campaign, so its form asks of them */
    RosterSide sides[SIDE_COUNT];
} Roster;

static inline bool roster_is_afloat(const Roster *roster)
{
    return *roster->lake != '\0';
}

static inline bool roster_is_surprised(const Roster *roster, Side side)
{
    return roster->surprise == (side == roster->attacker ? SURPRISE_DEFENDER : SURPRISE_ATTACKER);
}

/* "British" and "Britain", or in a fight of another war "Mexican" and "Mexican side". */
const char *roster_adjective(const Roster *roster, Side side);
const char *roster_side_name(Arena *arena, const Roster *roster, Side side);

/* Its own, or else the one that its ground suggests. */
BattleScenario roster_scenario(const Roster *roster);

/* The side that must quit the field: the loser, or in a draw the attacker. */
static inline Side roster_beaten(const Roster *roster, Winner winner)
{
    return winner == (Winner)roster->attacker ? side_enemy(roster->attacker) : roster->attacker;
}

/* Men present, or guns on a lake. */
int roster_strength(const Roster *roster, Side side);

typedef struct {
    int lost;      /* killed and wounded */
    int prisoners; /* further men; the two together are at most those present */
    int colours_taken;
    bool routed;
    int strayed; /* those of `lost` who were neither after all, and come back with the wounded */
} UnitOutcome;

typedef enum { FATE_AFLOAT, FATE_SUNK, FATE_TAKEN } ShipFate;

/* Each array runs parallel to the roster's list. */
typedef struct {
    UnitOutcome *units;
    ShipFate *ships;
    int *damage; /* to each ship, in percent */
    bool *leaders_killed;
} SideOutcome;

typedef struct {
    Winner winner;
    bool objectives[SIDE_COUNT]; /* that were gained. Only the beaten side's has any effect */
    SideOutcome sides[SIDE_COUNT];
} Outcome;

/* One in which nothing has happened to anybody, and nobody has won. */
Outcome *outcome_new(Arena *arena, const Roster *roster);

/* Shares a side's losses among its units, by the men that each has present. */
void outcome_share(Outcome *outcome, const Roster *roster, Side side, int lost, int prisoners);

/* Killed and wounded, less the strays, or guns sunk; and prisoners, or guns captured. */
int outcome_lost(const Outcome *outcome, const Roster *roster, Side side);
int outcome_taken(const Outcome *outcome, const Roster *roster, Side side);

#endif
