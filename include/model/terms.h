/* The game's vocabulary: the small enumerations that every layer shares, and their words. */
#ifndef MODEL_TERMS_H
#define MODEL_TERMS_H

#include <stdbool.h>

#include "base/word.h"

typedef enum { SIDE_US, SIDE_BRITISH, SIDE_NONE } Side;
enum { SIDE_COUNT = SIDE_NONE };

#define FOR_SIDES(side) for (Side side = SIDE_US; side < SIDE_NONE; side++)

/* Who may know a fact, or who is looking. One that was never set is nobody: such a fact is kept
 * from both sides, and such a viewer sees nothing. */
typedef enum {
    AUDIENCE_NOBODY,
    AUDIENCE_US,
    AUDIENCE_BRITISH,
    AUDIENCE_ALL,
    AUDIENCE_UMPIRE
} Audience;

typedef enum { KIND_REGULAR, KIND_VOLUNTEER, KIND_MILITIA, KIND_WARRIORS, KIND_COUNT } Kind;
typedef enum { ARM_INFANTRY, ARM_CAVALRY, ARM_ARTILLERY, ARM_COUNT } Arm;

/* A regiment has no quality while it trains. */
typedef enum { TRAINING_GREEN, TRAINING_VETERAN, TRAINING_ELITE, TRAINING_NONE } Training;
typedef enum { MORALE_POOR, MORALE_AVERAGE, MORALE_HIGH, MORALE_NONE } Morale;
enum { TRAINING_COUNT = TRAINING_NONE, MORALE_COUNT = MORALE_NONE };

/* The two columns of Tables I and II. Regulars come from the volunteers' column. */
typedef enum { TROOPS_MILITIA, TROOPS_VOLUNTEERS, TROOPS_COUNT } Troops;

typedef enum { TERRAIN_OPEN, TERRAIN_WOODS, TERRAIN_TOWN, TERRAIN_COUNT } Terrain;
typedef enum { WORKS_NONE, WORKS_FIELD, WORKS_FORT, WORKS_COUNT } Works;

/* Who sprang it. The defender's is an ambush. */
typedef enum { SURPRISE_NONE, SURPRISE_ATTACKER, SURPRISE_DEFENDER } Surprise;

/* What kind of fight it is on the table. A battle from a file of format 1 does not say. */
typedef enum {
    SCENARIO_UNKNOWN,
    SCENARIO_OVERRUN, /* too uneven to be staged */
    SCENARIO_MEETING,
    SCENARIO_ATTACK,
    SCENARIO_ASSAULT,
    SCENARIO_LANDING,
    SCENARIO_CROSSING,
    SCENARIO_REARGUARD,
    SCENARIO_RAID,
    SCENARIO_RELIEF,
    SCENARIO_LAKE,
    SCENARIO_SURPRISE,
    SCENARIO_AMBUSH,
    SCENARIO_COUNT
} BattleScenario;
extern const Vocabulary battle_scenario_words;

/* How a battle is to be played at the table. Each text is "" or NULL until that is settled. */
typedef struct {
    const char *rules;   /* a rule set's key */
    const char *profile; /* the club's own profile as CSV, if the rules are one */
    int scale;
    const char *on; /* the day of the game, as 2027-01-15 */
} TableChoice;

/* Converts from a Side. */
typedef enum { WINNER_US, WINNER_BRITISH, WINNER_NONE, WINNER_DRAW } Winner;

typedef enum { PRESET_CLUB, PRESET_PRINTED } Preset;

/* The stated limits, and bounds that keep every sum within an int. */
enum {
    UNITS_MAX = 100000,
    PLACES_MAX = 5000,
    MEN_MAX = 20000,
    GUNS_MAX = 1000,
    DAYS_MAX = 100,
    POINTS_MAX = 1000000
};

extern const Vocabulary side_words, audience_words, kind_words, arm_words, training_words,
    morale_words, troops_words, terrain_words, works_words, surprise_words, winner_words,
    preset_words;

static inline Side side_enemy(Side side)
{
    return side == SIDE_US ? SIDE_BRITISH : SIDE_US;
}

/* What belongs to neither side is known to neither. */
static inline Audience side_audience(Side side)
{
    static const Audience audiences[] = {
        [SIDE_US] = AUDIENCE_US, [SIDE_BRITISH] = AUDIENCE_BRITISH, [SIDE_NONE] = AUDIENCE_UMPIRE};
    return audiences[side];
}

static inline Side audience_side(Audience audience)
{
    return audience == AUDIENCE_US        ? SIDE_US
           : audience == AUDIENCE_BRITISH ? SIDE_BRITISH
                                          : SIDE_NONE;
}

/* The umpire knows everything, and a viewer that was never set knows nothing. */
static inline bool audience_may_know(Audience viewer, Audience fact)
{
    return viewer == AUDIENCE_UMPIRE ||
           (viewer != AUDIENCE_NOBODY && (fact == AUDIENCE_ALL || fact == viewer));
}

/* SIDE_NONE after a draw. */
static inline Side winner_side(Winner winner)
{
    return winner == WINNER_DRAW ? SIDE_NONE : (Side)winner;
}

const char *side_key(Side side);       /* us */
const char *side_name(Side side);      /* United States, Britain; "nobody" */
const char *side_adjective(Side side); /* US, British */

#endif
