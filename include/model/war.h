/* The war as a whole: its calendar and score, the two nations and their players. */
#ifndef MODEL_WAR_H
#define MODEL_WAR_H

#include "model/record.h"
#include "model/war_rules.h"

typedef enum { WAR_READY, WAR_WAITING, WAR_OVER } WarState;
extern const Vocabulary war_state_words;

/* What the club plays with, as `battle fit` takes it. Each is "" until the umpire says. */
typedef struct {
    const char *foot;
    const char *horse;
    const char *guns;
    const char *table;
    const char *rules;
    const char *profile; /* as CSV, if its favourite rules are its own */
} ClubKit;

/* Who runs the war. */
typedef enum { SEATING_UMPIRE, SEATING_SOLO_US, SEATING_SOLO_BRITISH, SEATING_NO_UMPIRE } Seating;
extern const Vocabulary seating_words;

/* There is one, keyed "war". */
struct War {
    RECORD_HEAD
    Preset preset;
    Date start;
    Date end; /* the last month that is played */
    Date border_opens;
    Date date;
    WarState state;
    const char *phase; /* where a waiting turn goes on */
    int victory;       /* the total as last published; the true one is the Score's */
    Date published;
    Winner verdict;
    bool warriors_used; /* warriors have fought for Britain */
    ClubKit club;
    Seating seating;
};

/* The side of a solo campaign's player, or SIDE_NONE. */
static inline Side war_solo_side(const War *war)
{
    return war->seating == SEATING_SOLO_US        ? SIDE_US
           : war->seating == SEATING_SOLO_BRITISH ? SIDE_BRITISH
                                                  : SIDE_NONE;
}

/* The one victory total, which is Britain's. Only the umpire knows it. Keyed "victory". */
struct Score {
    RECORD_HEAD
    int points;
};

/* Keyed by its side's word. */
struct Nation {
    RECORD_HEAD
    Side side;
    int supply;
    int officers;   /* naval officers, at a port or not */
    int squadrons;  /* at sea in the western Atlantic */
    Date orders_in; /* the last month in which it sent orders */
    Date ready;     /* the last month that it marked as ready */
    bool computer;  /* the computer plays this side */
};

/* The men that its squadrons can carry at once. */
static inline int nation_lift(const Nation *nation, const WarRules *rules)
{
    return nation->squadrons * rules->squadron_lift;
}

struct Player {
    RECORD_HEAD
    Side side;
    bool commander; /* may order anything of the side's, and hand it out */
    Date orders_in;
    Date ready;
};

/* A running count that a rule keeps for one side, such as the militia regiments that New York
 * has raised. */
struct Tally {
    RECORD_HEAD
    Side side;
    int count;
};

/* In the order that they are asked, since each may depend on the answers before it. */
typedef enum {
    QUESTION_TABLE_DICE,
    QUESTION_SPLIT,
    QUESTION_QUALITY_DICE,
    QUESTION_TRAINING,
    QUESTION_SHIPS,
} Question;
extern const Vocabulary question_words;

enum { ALL_REGULARS = -1 };

/* Something that a stopped turn waits for. It goes when its phase is done. */
struct Decision {
    RECORD_HEAD
    Side side;
    Question question;
    const char *subject;
    int amount;   /* how many dice, men or guns */
    int regulars; /* of a split: how many regular regiments are allowed, or ALL_REGULARS */
    int horse;    /* and how many of horse */
    const char *prompt;
    const char *choices;  /* what an answer may be, in words */
    const char *fallback; /* the default; "" for dice, which the seed then rolls */
    const char *answer;   /* "" until it is given */
};

static inline bool decision_is_dice(const Decision *decision)
{
    return decision->question == QUESTION_TABLE_DICE || decision->question == QUESTION_QUALITY_DICE;
}

#endif
