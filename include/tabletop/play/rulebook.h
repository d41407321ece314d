/* What a rule set gives the frame: its procedures, and the tactics that call on them when nobody
 * is at the table. Players and tactics alike describe what they want as an Action. */
#ifndef TABLETOP_PLAY_RULEBOOK_H
#define TABLETOP_PLAY_RULEBOOK_H

#include "tabletop/army/mapping.h"

typedef struct Body Body;
typedef struct Game Game;

enum { PARTY_MAX = 8, SITUATIONS_MAX = 32 };
enum { INCH_MICRONS = 25400, CENTIMETRE_MICRONS = 10000 };

#define BIT(number) (1U << (number))

/* What a body stands in. The referee remembers it from one action to the next. */
typedef enum { SHELTER_NONE, SHELTER_COVER, SHELTER_BUILDING, SHELTER_COUNT } Shelter;

/* A word that players may use: a situation on the table, or an optional rule. */
typedef struct {
    const char *name;
    const char *help;
    bool counted;      /* it takes a number: "hills=2" */
    Shelter shelter;   /* that a situation tells of, */
    bool of_target;    /* and whether that is the target's or the unit's */
    bool for_troops;   /* an option is about those who are given it, and not about the game */
    unsigned excludes; /* a BIT for each option that contradicts it */
} Term;

typedef struct {
    const Term *at;
    int count;
} Terms;

typedef struct {
    Body *at[PARTY_MAX];
    int count;
} Party;

typedef struct {
    Party units;
    Party targets;
    int range;
    unsigned char with[SITUATIONS_MAX]; /* how many times each of the set's situations holds */
} Action;

typedef enum {
    TAKES_UNIT = 1,
    TAKES_TARGET = 2,
    TAKES_FRIEND = 4, /* the target is of the unit's own side */
    TAKES_RANGE = 8,
    TAKES_UNITS = 16, /* several may act as one */
    TAKES_TARGETS = 32,
    TAKES_FALLEN = 64,    /* the unit need not be on the table: `forbid` decides */
    TAKES_ATTACKER = 128, /* it has no unit, but only the attacker may do it */
    TAKES_CHOICE = 256,   /* exactly one of its situations, and no dice */
} Takes;

typedef struct {
    const char *name;
    const char *help;
    unsigned takes;
    unsigned situations; /* a BIT for each that matters to it */

    /* Why the rules do not allow it, worded to follow the unit's name if it takes one; or NULL.
     * The function itself may be NULL. */
    const char *(*forbid)(const Game *game, const Action *action);

    /* Gives the gist of what came of it, as a constant that odds are listed by; or NULL. */
    const char *(*run)(Game *game, const Action *action);

    /* Where the band of ranges that lies beyond the action's ends, or 0 if there is none. It is
     * NULL if every distance counts. */
    int (*next_range)(const Game *game, const Action *action);
} Procedure;

/* Something that a body is to do. */
typedef struct {
    const Procedure *procedure; /* NULL if the players must measure before they know which */
    const char *text;           /* follows the body's name; NULL if there is no task */
    Body *target;               /* may be NULL */
    Body *body;                 /* the frame fills it in */
} Task;

/* Every set's play.csv has these. */
typedef struct {
    int turns;
    int break_percent;
    int gap;      /* between the armies at the start of an unattended fight */
    int frontage; /* of its field */
} GameLimits;

/* For the fields of a set's state. */
enum { TURNS_MAX = 200, TALLY_MAX = 1000000, LAST_BODY = -2 };
extern const Vocabulary either_side_words;

#define TALLY_FIELD(Type, member) INT_FIELD(Type, member, 0, TALLY_MAX)

/* A body's index, or NOBODY. */
#define BODY_FIELD(Type, member) INT_FIELD(Type, member, NOBODY, LAST_BODY)

/* Cards to print and cut out. */
typedef struct {
    const char *key;
    const char *name;
    TextList cards; /* an entry for each; one that is a side's opens with its adjective */
} Deck;

typedef struct {
    const char *title;
    LIST(Deck) decks;
} Cards;

struct Rulebook {
    const char *measure; /* "inches" */
    int measure_microns;
    bool breaks_by_stands;
    const Procedure *const *procedures; /* ends with NULL */
    Terms situations;
    Terms options;

    /* The charts open with their GameLimits. NULL after a fault. */
    const void *(*read_charts)(const Workbook *tabletop, Error *error);
    Cards (*list_cards)(Arena *arena, const void *charts, const Roster *roster); /* may be NULL */

    /* The game's own state, and each element of the array that it ends with. Both start zeroed.
     * They are stored by these fields, so every member that the referee reads needs one. */
    Shape state;
    Shape body_state;
    size_t body_state_offset; /* of that array */

    void (*set_up)(Game *game);
    void (*open_turn)(Game *game);
    Winner (*objective)(const Game *game); /* may be NULL; else asked before the usual ending */
    const char *(*describe_turn)(Arena *arena, const Game *game); /* may be NULL */
    const char *(*describe)(Arena *arena, const Game *game, const Body *body);

    /* The first thing that the rules still require of a body this turn, and what the tactics would
     * have it do next if it is a solo player's enemy. */
    Task (*owed)(const Game *game, const Body *body);
    Task (*advise)(Arena *arena, const Game *game, const Body *body);

    /* The tactics: where the troops start, and one whole turn of both sides. */
    void (*deploy)(Game *game);
    void (*fight_turn)(Game *game);
};

/* An action of one unit, with at most one target. */
static inline Action action_of(Body *unit, Body *target)
{
    return (Action){.units = {{unit}, 1}, .targets = {{target}, target != NULL}};
}

/* Runs a procedure if the rules allow it, as tactics do. */
static inline bool game_try(Game *game, const Procedure *procedure, const Action *action)
{
    if (procedure->forbid != NULL && procedure->forbid(game, action) != NULL)
        return false;
    procedure->run(game, action);
    return true;
}

/* Reads the set's play.csv, whose rows are the fields of `shape` and those of GameLimits. */
bool rulebook_read_settings(const Workbook *tabletop, const RuleSet *set, const Shape *shape,
                            void *charts, Error *error);

#endif
