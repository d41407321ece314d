/* Battles, and who is in those that have yet to be fought. */
#ifndef MODEL_BATTLE_H
#define MODEL_BATTLE_H

#include "model/record.h"

typedef enum {
    BATTLE_DECLARED,
    BATTLE_FOUGHT,
} BattleState;
extern const Vocabulary battle_state_words;

/* How it came about, which decides what follows on the map. Nothing follows the umpire's own. */
typedef enum {
    CAUSE_UMPIRE,
    CAUSE_CONTACT,
    CAUSE_LANDING,
    CAUSE_RAID,
    CAUSE_ASSAULT,
    CAUSE_LAKE
} BattleCause;
extern const Vocabulary battle_cause_words;

/* When and whence troops came to a battle. All is blank for those who stood there already. */
typedef struct {
    int day; /* of the month's marching */
    const Place *from;
    bool late;
} Approach;

/* Both sides were there, so it is public. True strengths enter it only with the result. */
struct Battle {
    RECORD_HEAD
    const Place *place;
    const Lake *lake; /* NULL on land */
    Date date;
    Side attacker;
    Terrain terrain;
    Works works;
    BattleCause cause;
    BattleState state;
    int revision; /* counts the changes that both sides can see */
    Winner winner;
    bool followed_up;         /* retreats and surrenders are done */
    int strength[SIDE_COUNT]; /* men, or guns on a lake: as the enemy guesses, then as they were */
    int lost[SIDE_COUNT];     /* killed and wounded, or guns sunk */
    int taken[SIDE_COUNT];    /* prisoners, or guns captured */
    BattleScenario scenario;
    int day;           /* of the first contact; 0 if it did not come of a march */
    const Link *link;  /* that it is fought on, or NULL; `place` is then its nearer end */
    const Place *from; /* whence the attack came; may be NULL */
    TableChoice table;
    bool chosen;    /* as one of its month's best games */
    bool objective; /* the side that lost the field gained its objective */
};

/* Its own, or else the one that its cause suggests. */
BattleScenario battle_scenario(const Battle *battle);

/* One unit, ship or leader in a declared battle. It goes when the result comes in. */
struct Combatant {
    RECORD_HEAD
    const Battle *battle;
    Side side;
    const Unit *unit;
    const Ship *ship;
    const Leader *leader;
    int percent;      /* of the unit's men that are present, by Table III */
    const char *roll; /* that roll in words; "" if it made none */
    Approach approach;
};

/* A battle's revision rises whenever it changes on the table, which makes older forms stale. A
 * change to one side's forces is that side's secret, and is counted in its Tally of this name. */
const char *battle_tally_name(Arena *arena, const Battle *battle);

/* `member` is a unit, a ship or a leader. */
const char *combatant_key(Arena *arena, const Battle *battle, const Record *member);

#endif
