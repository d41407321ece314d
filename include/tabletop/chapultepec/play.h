/* Chapultepec in play: what the game knows of each battalion, and the procedures of a turn. */
#ifndef TABLETOP_CHAPULTEPEC_PLAY_H
#define TABLETOP_CHAPULTEPEC_PLAY_H

#include "tabletop/chapultepec/charts.h"

/* Guns in line are unlimbered, and horse in line are mounted. */
typedef enum { FORM_LINE, FORM_COLUMN, FORM_SQUARE, FORM_LIMBERED, FORM_DISMOUNTED } BattalionForm;

/* The first five are the BattalionForms. */
typedef enum {
    CHAP_SKIRMISH = FORM_DISMOUNTED + 1,
    CHAP_SENIOR,
    CHAP_HALF,
    CHAP_ROUGH,
    CHAP_OBSTACLE,
    CHAP_HILLS,
    CHAP_COVER,
    CHAP_BUILDING,
    CHAP_ENEMY_COVER,
    CHAP_ENEMY_BUILDING,
    CHAP_FLANK,
    CHAP_FLANKED,
    CHAP_OFFICER,
    CHAP_LEADING,
    CHAP_ENEMY_OFFICER,
    CHAP_OFFICERS_KILLED,
    CHAP_FRIENDS_BACK,
    CHAP_FRIENDS_ROUTING,
    CHAP_ENEMIES_BACK,
    CHAP_ENEMIES_ROUTING,
    CHAP_BOLD,
    CHAP_WARY,
} ChapultepecSituation;

typedef enum {
    CHAP_FLANK_MARCH,
    CHAP_STOUT,
    CHAP_SHAKY,
    CHAP_SAILORS,
    CHAP_POOR_GENERAL,
    CHAP_SLOW_GUNS,
    CHAP_VILLAGE,
} ChapultepecOption;

typedef enum { SKIRMISHERS_IN, SKIRMISHERS_OUT, SKIRMISHERS_SPENT } Skirmishers;

/* The steps that a turn's drill is made of. */
typedef enum {
    STEP_NONE,
    STEP_MOVE,
    STEP_HALF_MOVE,
    STEP_PROLONG,
    STEP_CHARGE,
    STEP_FIRE,
    STEP_REFORM,
    STEP_DOWN, /* unlimber or dismount */
    STEP_UP,   /* limber or mount */
} DrillStep;

/* Steps in their order. STEP_NONE ends them. */
enum { DRILL_STEPS_MAX = 3 };
typedef DrillStep Drill[DRILL_STEPS_MAX + 1];

/* What is forgotten at the end of each turn. */
typedef struct {
    Drill drill;
    Reaction bound_to; /* by last turn's morale test */
    Reaction reaction; /* to this turn's */
    int charging;      /* a body's index, or NOBODY */
    int batteries;     /* that have fired on it */
    int shelled;       /* castings lost to guns */
    int shot;          /* and to small arms */
    int skirmishers_lost;
    bool skirmishers_shelled; /* by guns, and not by small arms */
    bool charged;
    bool shaken; /* it has lost castings that were not skirmishers */
    bool rolled; /* for activation */
    bool active;
    bool needs_senior; /* its brigade's roll moves only those near a senior officer */
    bool officers_checked;
    bool tested;
    bool fought;
} BattalionTurn;

typedef struct {
    BattalionForm form;
    Skirmishers skirmishers;
    Reaction next_turn;
    int officer_fell; /* the turn in which its brigade last lost an officer, or 0 */
    BattalionTurn now;
} Battalion;

typedef struct {
    Side initiative;
    int flank_arrives; /* 0 until it is rolled */
    bool flank_seen;
    int holder; /* the body that last occupied the village, or NOBODY */
    Battalion battalions[];
} ChapultepecState;

extern const Procedure chapultepec_activate, chapultepec_move, chapultepec_form, chapultepec_charge,
    chapultepec_fire, chapultepec_officers, chapultepec_test, chapultepec_melee, chapultepec_occupy;

static inline Battalion *battalion_of(const Game *game, const Body *body)
{
    return &((ChapultepecState *)game->state)->battalions[body->index];
}

static inline const ChapultepecRating *battalion_rating(const Body *body)
{
    return body->piece->rating;
}

static inline bool battalion_is_mounted(const Game *game, const Body *body)
{
    return body_is(body, ARM_CAVALRY) && battalion_of(game, body)->form != FORM_DISMOUNTED;
}

/* For the turn after its officer fell. */
static inline bool battalion_is_leaderless(const Game *game, const Body *body)
{
    return game->turn > 1 && battalion_of(game, body)->officer_fell == game->turn - 1;
}

/* Whether its drill for the turn has room for this step; taking it; and whether it has. */
bool battalion_may(const Game *game, const Body *body, DrillStep step);
void battalion_do(const Game *game, const Body *body, DrillStep step);
bool battalion_has_done(const Game *game, const Body *body, DrillStep step);

/* Horse that are charging home may ride on at a new target once the first is out of their way. */
bool battalion_may_ride_on(const Game *game, const Body *body);

bool battalion_must_test(const Game *game, const Body *body);

/* Whether it has yet to make the move that last turn's test ordered. */
bool battalion_must_move(const Game *game, const Body *body);

/* One that falls back leaves the village, if it held it. */
void battalion_give_ground(const Game *game, const Body *body);

/* In tenths of an inch. */
int battalion_charge_reach(const Game *game, const Body *body);
int battalion_retreat(const Game *game, Reaction reaction);

const char *chapultepec_reaction_text(Reaction reaction);

/* `senior` is the highest officer over the brigade, who is hit first. */
void chapultepec_kill_officer(Game *game, const Body *body, bool senior);

/* For the tactics: an action against this enemy, with all that holds on the field. */
Action battalion_action(const Game *game, Body *body, Body *enemy);

/* Whether a senior officer is near it on that field. */
bool battalion_is_near_senior(const Game *game, const Body *body);

Task chapultepec_owed(const Game *game, const Body *body);
Task chapultepec_advise(Arena *arena, const Game *game, const Body *body);
Winner chapultepec_objective(const Game *game);

void chapultepec_deploy(Game *game);
void chapultepec_manoeuvre(Game *game, Side side);
void chapultepec_fight_turn(Game *game);

#endif
