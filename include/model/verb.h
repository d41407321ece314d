/* The kinds of order. Each is one row of VERBS, and nothing depends on the order of the rows. */
#ifndef MODEL_VERB_H
#define MODEL_VERB_H

#include "model/record.h"

/* Decides how an order is checked, and the heading that it is listed under. */
typedef enum {
    GROUP_MUSTER, /* its object is a column of Table I, or "" for both */
    GROUP_YARD,
    GROUP_GOVERNMENT,
    GROUP_ORGANISATION,
    GROUP_TASK,   /* what a force is to do */
    GROUP_STANCE, /* what it does when it meets the enemy */
    GROUP_SQUADRON
} VerbGroup;

/* What a subject or an object may name. */
enum {
    NO_RECORD = 0,
    A_REGION = KIND_BIT(RECORD_REGION),
    A_LAKE = KIND_BIT(RECORD_LAKE),
    A_PLACE = KIND_BIT(RECORD_PLACE),
    A_PORT = KIND_BIT(RECORD_PORT),
    A_FORCE = KIND_BIT(RECORD_FORCE),
    A_UNIT = KIND_BIT(RECORD_UNIT),
    A_LEADER = KIND_BIT(RECORD_LEADER),
    A_REINFORCEMENT = KIND_BIT(RECORD_REINFORCEMENT),
    FORCE_OR_UNIT = A_FORCE | A_UNIT,
    ANY_MEMBER = FORCE_OR_UNIT | A_LEADER,
    ANY_GUARD = FORCE_OR_UNIT | A_PLACE /* a place stands for its garrison */
};

typedef enum {
    TRAIT_YES_OR_NO = 1 << 0,  /* its amount is 1 or 0 */
    TRAIT_COUNTS = 1 << 1,     /* its amount is how many to spend or keep */
    TRAIT_PER_AMOUNT = 1 << 2, /* orders with different amounts stand side by side */
    TRAIT_BY_WATER = 1 << 3,   /* the force never marches overland */
    TRAIT_DESCENT = 1 << 4,    /* it goes ashore on an enemy coast, by sea if it can */
    TRAIT_HOSTILE = 1 << 5,    /* it makes no sense against a place that the side holds */
    TRAIT_STORMS = 1 << 6,     /* it attacks a fort at once */
    TRAIT_OUTWAITS = 1 << 7,   /* it stands through a siege, until the fort falls */
    TRAIT_PER_DETAIL = 1 << 8  /* orders with different details stand side by side */
} VerbTrait;

/* The columns are the name, the stored word, and then the members of a VerbType. A subject of ""
 * means every region, port or reinforcement that has no order of its own. */
// clang-format off
#define VERBS(X) \
    /* A draw of `amount` men as `detail`; with no amount, into regiments of one size. */ \
    X(SPLIT,        "split",        MUSTER,       SPLIT,        A_REGION,        NO_RECORD, TRAIT_PER_AMOUNT) \
    /* At the city in `detail`. */ \
    X(MUSTER,       "muster",       MUSTER,       MUSTER,       A_REGION,        NO_RECORD, 0) \
    X(DECLINE,      "decline",      MUSTER,       DECLINE,      A_REGION,        NO_RECORD, TRAIT_YES_OR_NO) \
    X(TRAIN,        "train",        MUSTER,       TRAIN,        A_REGION,        NO_RECORD, TRAIT_YES_OR_NO) \
    /* So many of the reserve, once: at the place in `detail`, for the force in it, or with "" at the usual city. */ \
    X(CALL_OUT,     "call-out",     MUSTER,       CALL_OUT,     A_REGION,        NO_RECORD, TRAIT_PER_DETAIL) \
    /* In the season in `detail`: "" for any, "never" for none. */ \
    X(BUILD,        "build",        YARD,         BUILD,        A_PORT,          NO_RECORD, 0) \
    X(SPEND,        "spend",        YARD,         SPEND,        A_PORT,          NO_RECORD, TRAIT_COUNTS) \
    X(OFFICERS,     "officers",     YARD,         OFFICERS,     A_PORT,          NO_RECORD, TRAIT_COUNTS) \
    /* The next guns as the ships in `detail`, once. */ \
    X(LAUNCH,       "launch",       YARD,         LAUNCH,       A_PORT,          NO_RECORD, 0) \
    X(WORK,         "work",         YARD,         WORK,         A_UNIT,          A_PORT,    0) \
    X(CONVERT,      "convert",      YARD,         WORK,         A_UNIT,          A_PORT,    0) \
    /* Only the tribes in `detail`, in that order. */ \
    X(APPROACH,     "approach",     GOVERNMENT,   APPROACH,     NO_RECORD,       NO_RECORD, 0) \
    /* Supply, for `amount` victory points, once. */ \
    X(BUY,          "buy",          GOVERNMENT,   BUY,          NO_RECORD,       NO_RECORD, TRAIT_COUNTS) \
    /* Whether reinforcements come at the variable rate. */ \
    X(RATE,         "rate",         GOVERNMENT,   RATE,         NO_RECORD,       NO_RECORD, TRAIT_YES_OR_NO) \
    X(REINFORCE,    "reinforce",    GOVERNMENT,   REINFORCE,    A_REINFORCEMENT, NO_RECORD, TRAIT_YES_OR_NO) \
    X(EXCHANGE,     "exchange",     GOVERNMENT,   EXCHANGE,     NO_RECORD,       NO_RECORD, 0) \
    /* A new force, named `detail`. */ \
    X(FORM,         "form",         ORGANISATION, FORM,         A_FORCE,         A_PLACE,   0) \
    /* Whether he is named as its leader. */ \
    X(JOIN,         "join",         ORGANISATION, JOIN,         ANY_MEMBER,      A_FORCE,   0) \
    X(DETACH,       "detach",       ORGANISATION, JOIN,         ANY_MEMBER,      NO_RECORD, 0) \
    /* He leaves any force, and travels alone. */ \
    X(RIDE,         "ride",         ORGANISATION, JOIN,         A_LEADER,        A_PLACE,   0) \
    /* With no object, the two part again. */ \
    X(DEMI_BRIGADE, "demi-brigade", ORGANISATION, DEMI_BRIGADE, A_UNIT,          A_UNIT,    0) \
    X(DRAFT,        "draft",        ORGANISATION, DEMI_BRIGADE, A_UNIT,          A_UNIT,    0) \
    X(HOLD,         "hold",         TASK,         HOLD,         FORCE_OR_UNIT,   NO_RECORD, 0) \
    X(MOVE,         "move",         TASK,         HOLD,         FORCE_OR_UNIT,   A_PLACE,   0, "to") \
    X(EMBARK,       "embark",       TASK,         HOLD,         FORCE_OR_UNIT,   A_PLACE,   TRAIT_BY_WATER, "for") \
    X(LAND,         "land",         TASK,         HOLD,         FORCE_OR_UNIT,   A_PLACE,   TRAIT_BY_WATER | TRAIT_DESCENT, "at") \
    /* Whether to burn the yard too. */ \
    X(RAID,         "raid",         TASK,         HOLD,         FORCE_OR_UNIT,   A_PLACE,   TRAIT_YES_OR_NO | TRAIT_DESCENT | TRAIT_HOSTILE | TRAIT_STORMS) \
    X(BURN,         "burn",         TASK,         HOLD,         FORCE_OR_UNIT,   A_PLACE,   TRAIT_OUTWAITS) \
    X(BESIEGE,      "besiege",      TASK,         HOLD,         FORCE_OR_UNIT,   A_PLACE,   TRAIT_HOSTILE | TRAIT_OUTWAITS) \
    X(ASSAULT,      "assault",      TASK,         HOLD,         FORCE_OR_UNIT,   A_PLACE,   TRAIT_HOSTILE | TRAIT_STORMS) \
    X(SCOUT,        "scout",        TASK,         HOLD,         FORCE_OR_UNIT,   A_PLACE,   0) \
    /* It keeps within reach, and marches to any battle there. */ \
    X(SUPPORT,      "support",      TASK,         HOLD,         FORCE_OR_UNIT,   A_PLACE | A_FORCE, 0) \
    X(STAND,        "stand",        STANCE,       STAND,        ANY_GUARD,       NO_RECORD, 0) \
    /* If the enemy has more than `amount` percent of its own strength. */ \
    X(WITHDRAW,     "withdraw",     STANCE,       STAND,        ANY_GUARD,       NO_RECORD, 0) \
    X(STAY_IN_FORT, "stay-in-fort", STANCE,       STAND,        ANY_GUARD,       NO_RECORD, 0) \
    /* With at least `amount` percent of the enemy's men. */ \
    X(ATTACK_ONLY,  "attack-only",  STANCE,       ATTACK_ONLY,  FORCE_OR_UNIT,   NO_RECORD, 0) \
    /* Where it next stands still, once. */ \
    X(ENTRENCH,     "entrench",     STANCE,       ENTRENCH,     FORCE_OR_UNIT,   NO_RECORD, 0) \
    /* Whether the side's ships go out to seek battle. */ \
    X(SAIL,         "sail",         SQUADRON,     SAIL,         A_LAKE,          NO_RECORD, TRAIT_YES_OR_NO)
// clang-format on

#define DECLARE_VERB(NAME, ...) VERB_##NAME,
typedef enum { VERBS(DECLARE_VERB) VERB_COUNT } Verb;
#undef DECLARE_VERB
extern const Vocabulary verb_words;

typedef struct {
    VerbGroup group;
    Verb slot; /* a subject has one order in each slot, whose word is in the order's key */
    KindSet subject;
    KindSet object;
    unsigned traits;
    const char *preposition; /* between a task's word and its place; may be NULL */
} VerbType;
extern const VerbType verb_types[VERB_COUNT];

static inline bool verb_has(Verb verb, VerbTrait trait)
{
    return (verb_types[verb].traits & trait) != 0;
}

static inline bool verb_is_task(Verb verb)
{
    return verb_types[verb].group == GROUP_TASK;
}

static inline bool verb_is_stance(Verb verb)
{
    return verb_types[verb].group == GROUP_STANCE;
}

/* A task that takes a force to a place. Its `detail` is an itinerary: see model/itinerary.h. */
static inline bool verb_is_march(Verb verb)
{
    return verb_is_task(verb) && verb_types[verb].object == A_PLACE;
}

typedef uint64_t VerbSet;
#define VERB_BIT(verb) ((VerbSet)1 << (verb))

VerbSet verbs_in_group(VerbGroup group);
VerbSet verbs_in_slot(Verb slot);

#endif
