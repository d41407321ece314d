/* The news, and the history of each thing. An event keeps its sentence as it was written, and
 * beside it the same facts as data, so that reports can sum, link and reword them. */
#ifndef MODEL_EVENT_H
#define MODEL_EVENT_H

#include "model/record.h"

/* In the order of a season's account. */
typedef enum {
    TOPIC_WAR,
    TOPIC_BATTLE,
    TOPIC_CAMPAIGN, /* marches, raids, sieges and places taken */
    TOPIC_MUSTER,
    TOPIC_ARMY,
    TOPIC_TRIBES,
    TOPIC_LAKES,
    TOPIC_SUPPLY,
    TOPIC_ORDERS, /* those that failed in play */
    TOPIC_UMPIRE,
    TOPIC_COUNT
} Topic;
extern const Vocabulary topic_words;

/* Who is told of an event. */
typedef enum {
    TOLD_TO_UMPIRE,
    TOLD_TO_SIDE,    /* the event's own */
    TOLD_TO_SUBJECT, /* whoever knows the record that it is about */
    TOLD_TO_ALL
} ToldTo;

typedef enum {
    TOLD_AS_NEWS,
    TOLD_AS_DETAIL,    /* in its subject's history, but not in the news */
    TOLD_AS_DISCLOSURE /* news that gives away the key of its subject, which was secret */
} ToldAs;

/* The columns are the name, the stored word, and then the members of an EventType. Files hold the
 * words, so a row stays when no rule makes it any more. */
// clang-format off
#define EVENT_KINDS(X) \
    X(YEAR_CLOSED,         "year-closed",         WAR,      ALL,     NEWS) \
    X(SEASON_SCORED,       "season-scored",       WAR,      ALL,     NEWS) \
    X(CONQUEST_UNHELD,     "conquest-unheld",     WAR,      SIDE,    NEWS) \
    X(WORLD_NEWS,          "world-news",          WAR,      ALL,     NEWS) \
    X(PEACE_TALKS,         "peace-talks",         WAR,      ALL,     NEWS) \
    X(WAR_ENDED,           "war-ended",           WAR,      ALL,     NEWS) \
    X(BATTLE_FOUGHT,       "battle-fought",       BATTLE,   ALL,     NEWS) \
    X(OVERRUN,             "overrun",             BATTLE,   ALL,     NEWS) \
    X(OBJECTIVE_GAINED,    "objective-gained",    BATTLE,   ALL,     NEWS) \
    X(SHIP_SUNK,           "ship-sunk",           BATTLE,   ALL,     NEWS) \
    X(SHIP_TAKEN,          "ship-taken",          BATTLE,   ALL,     DISCLOSURE) \
    X(LEADER_KILLED,       "leader-killed",       BATTLE,   ALL,     DISCLOSURE) \
    X(SURRENDER,           "surrender",           BATTLE,   ALL,     NEWS) \
    X(UNIT_SURRENDERED,    "unit-surrendered",    BATTLE,   SIDE,    DETAIL) \
    X(PLACE_TAKEN,         "place-taken",         CAMPAIGN, ALL,     NEWS) \
    X(PLACE_RAIDED,        "place-raided",        CAMPAIGN, ALL,     NEWS) \
    X(PLACE_BURNED,        "place-burned",        CAMPAIGN, ALL,     NEWS) \
    X(SIEGE_LAID,          "siege-laid",          CAMPAIGN, ALL,     NEWS) \
    X(SIEGE_LIFTED,        "siege-lifted",        CAMPAIGN, ALL,     NEWS) \
    X(ON_THE_WAY,          "on-the-way",          CAMPAIGN, SIDE,    DETAIL) \
    X(ARRIVED,             "arrived",             CAMPAIGN, SIDE,    DETAIL) \
    X(AWAITS_ORDERS,       "awaits-orders",       CAMPAIGN, SIDE,    NEWS) \
    X(SAILED,              "sailed",              CAMPAIGN, SIDE,    NEWS) \
    X(LIES_OFF,            "lies-off",            CAMPAIGN, SIDE,    NEWS) \
    X(RE_EMBARKED,         "re-embarked",         CAMPAIGN, SIDE,    NEWS) \
    X(WITHDREW,            "withdrew",            CAMPAIGN, SIDE,    NEWS) \
    X(FELL_BACK,           "fell-back",           CAMPAIGN, SIDE,    NEWS) \
    X(RETREATED,           "retreated",           CAMPAIGN, SIDE,    NEWS) \
    X(RAIDERS_RETURNED,    "raiders-returned",    CAMPAIGN, SIDE,    NEWS) \
    X(CAME_UP,             "came-up",             CAMPAIGN, SIDE,    NEWS) \
    X(HELD_OFF,            "held-off",            CAMPAIGN, SIDE,    NEWS) \
    X(SCOUTED,             "scouted",             CAMPAIGN, SIDE,    NEWS) \
    X(ENTRENCHED,          "entrenched",          CAMPAIGN, SIDE,    NEWS) \
    X(RESTING,             "resting",             CAMPAIGN, SIDE,    NEWS) \
    X(REGION_MUSTERED,     "region-mustered",     MUSTER,   SIDE,    DETAIL) \
    X(SIDE_MUSTERED,       "side-mustered",       MUSTER,   SIDE,    NEWS) \
    X(CALLED_OUT,          "called-out",          MUSTER,   SIDE,    NEWS) \
    X(REGION_RESERVED,     "region-reserved",     MUSTER,   SIDE,    DETAIL) \
    X(SIDE_RESERVED,       "side-reserved",       MUSTER,   SIDE,    NEWS) \
    X(TURNED_OUT,          "turned-out",          MUSTER,   SIDE,    NEWS) \
    X(WENT_HOME,           "went-home",           MUSTER,   SIDE,    NEWS) \
    X(UNIT_LANDED,         "unit-landed",         MUSTER,   SIDE,    DETAIL) \
    X(REINFORCED,          "reinforced",          MUSTER,   SIDE,    NEWS) \
    X(SQUADRON_STATIONED,  "squadron-stationed",  MUSTER,   SIDE,    NEWS) \
    X(DECLINED,            "declined",            MUSTER,   SIDE,    NEWS) \
    X(FORCE_FORMED,        "force-formed",        ARMY,     SIDE,    DETAIL) \
    X(FORCE_ENDED,         "force-ended",         ARMY,     SIDE,    DETAIL) \
    X(LEADER_ARRIVED,      "leader-arrived",      ARMY,     SIDE,    NEWS) \
    X(LEADER_RODE,         "leader-rode",         ARMY,     SIDE,    NEWS) \
    X(LEADER_SUCCEEDED,    "leader-succeeded",    ARMY,     SIDE,    NEWS) \
    X(DRAFTED,             "drafted",             ARMY,     SIDE,    NEWS) \
    X(DEMI_BRIGADED,       "demi-brigaded",       ARMY,     SIDE,    NEWS) \
    X(LEFT_IN_YARD,        "left-in-yard",        ARMY,     SIDE,    NEWS) \
    X(TRAINING_BROKEN,     "training-broken",     ARMY,     SIDE,    DETAIL) \
    X(TRAINING_ENDED,      "training-ended",      ARMY,     SIDE,    DETAIL) \
    X(SIDE_TRAINED,        "side-trained",        ARMY,     SIDE,    NEWS) \
    X(MADE_VETERAN,        "made-veteran",        ARMY,     SIDE,    DETAIL) \
    X(COLOURS_TAKEN,       "colours-taken",       ARMY,     SIDE,    DETAIL) \
    X(UNIT_DESTROYED,      "unit-destroyed",      ARMY,     SIDE,    DETAIL) \
    X(UNIT_RE_FORMED,      "unit-re-formed",      ARMY,     SIDE,    NEWS) \
    X(UNIT_DISCHARGED,     "unit-discharged",     ARMY,     SIDE,    DETAIL) \
    X(SIDE_DISCHARGED,     "side-discharged",     ARMY,     SIDE,    NEWS) \
    X(UNIT_HEALED,         "unit-healed",         ARMY,     SIDE,    DETAIL) \
    X(SIDE_HEALED,         "side-healed",         ARMY,     SIDE,    NEWS) \
    X(UNIT_REFILLED,       "unit-refilled",       ARMY,     SIDE,    DETAIL) \
    X(SIDE_REFILLED,       "side-refilled",       ARMY,     SIDE,    NEWS) \
    X(UNIT_BROKEN_UP,      "unit-broken-up",      ARMY,     SIDE,    NEWS) \
    X(PRISONERS_EXCHANGED, "prisoners-exchanged", ARMY,     ALL,     NEWS) \
    X(TRIBE_ANSWERED,      "tribe-answered",      TRIBES,   ALL,     DETAIL) \
    X(COUNCILS,            "councils",            TRIBES,   ALL,     NEWS) \
    X(TRIBE_PROVOKED,      "tribe-provoked",      TRIBES,   ALL,     NEWS) \
    X(TRIBE_SWAYED,        "tribe-swayed",        TRIBES,   ALL,     NEWS) \
    X(ENVOYS_REBUFFED,     "envoys-rebuffed",     TRIBES,   SIDE,    NEWS) \
    X(TRIBE_WITHDREW,      "tribe-withdrew",      TRIBES,   ALL,     NEWS) \
    X(WARRIORS_DESERTED,   "warriors-deserted",   TRIBES,   SIDE,    DETAIL) \
    X(WARRIORS_DISMISSED,  "warriors-dismissed",  TRIBES,   SIDE,    DETAIL) \
    X(WARRIORS_LAPSED,     "warriors-lapsed",     TRIBES,   SIDE,    NEWS) \
    X(LAKE_CONTROLLED,     "lake-controlled",     LAKES,    ALL,     NEWS) \
    X(LAKE_CONTESTED,      "lake-contested",      LAKES,    ALL,     NEWS) \
    X(BLOCKADE,            "blockade",            LAKES,    ALL,     NEWS) \
    X(BLOCKADE_LIFTED,     "blockade-lifted",     LAKES,    ALL,     NEWS) \
    X(STOCKS_DESTROYED,    "stocks-destroyed",    LAKES,    ALL,     DISCLOSURE) \
    X(PUT_TO_WORK,         "put-to-work",         LAKES,    SIDE,    DETAIL) \
    X(GUNS_CONVERTED,      "guns-converted",      LAKES,    SIDE,    NEWS) \
    X(YARD_BUILDING,       "yard-building",       LAKES,    SIDE,    DETAIL) \
    X(YARD_IDLE,           "yard-idle",           LAKES,    SIDE,    DETAIL) \
    X(SIDE_BUILDING,       "side-building",       LAKES,    SIDE,    NEWS) \
    X(SIDE_IDLE,           "side-idle",           LAKES,    SIDE,    NEWS) \
    X(LAUNCHED,            "launched",            LAKES,    SIDE,    NEWS) \
    X(SUPPLY_BOUGHT,       "supply-bought",       SUPPLY,   SIDE,    NEWS) \
    X(FLEET_UNPAID,        "fleet-unpaid",        SUPPLY,   SIDE,    NEWS) \
    X(CUT_OFF,             "cut-off",             SUPPLY,   SIDE,    NEWS) \
    X(ARMY_UNPAID,         "army-unpaid",         SUPPLY,   SIDE,    NEWS) \
    X(UNDERFED,            "underfed",            SUPPLY,   SIDE,    NEWS) \
    X(ATTRITION,           "attrition",           SUPPLY,   SIDE,    NEWS) \
    X(NO_WAY,              "no-way",              ORDERS,   SIDE,    NEWS) \
    X(NO_SHIPS,            "no-ships",            ORDERS,   SIDE,    NEWS) \
    X(NO_PAY,              "no-pay",              ORDERS,   SIDE,    NEWS) \
    X(NO_TROOPS,           "no-troops",           ORDERS,   SIDE,    NEWS) \
    X(NO_ROOM,             "no-room",             ORDERS,   SIDE,    NEWS) \
    X(NO_FORCE_TO_JOIN,    "no-force-to-join",    ORDERS,   SIDE,    NEWS) \
    X(ORDER_LAPSED,        "order-lapsed",        ORDERS,   SIDE,    NEWS) \
    X(HELD_IN_CONTACT,     "held-in-contact",     ORDERS,   SIDE,    NEWS) \
    X(KEPT_TO_FORT,        "kept-to-fort",        ORDERS,   SIDE,    NEWS) \
    X(HOST_REFUSED,        "host-refused",        ORDERS,   SIDE,    NEWS) \
    X(CITY_REFUSED,        "city-refused",        ORDERS,   SIDE,    NEWS) \
    X(CALL_OUT_SHORT,      "call-out-short",      ORDERS,   SIDE,    NEWS) \
    X(ENVOYS_STAYED,       "envoys-stayed",       ORDERS,   SIDE,    NEWS) \
    X(SPLIT_REFUSED,       "split-refused",       ORDERS,   SIDE,    NEWS) \
    X(LAUNCH_REFUSED,      "launch-refused",      ORDERS,   SIDE,    NEWS) \
    X(WORK_REFUSED,        "work-refused",        ORDERS,   SIDE,    NEWS) \
    X(SUPPLY_SHORT,        "supply-short",        ORDERS,   SIDE,    NEWS) \
    X(SUPPLY_WASTED,       "supply-wasted",       ORDERS,   SIDE,    NEWS) \
    X(CORRECTION,          "correction",          UMPIRE,   SUBJECT, NEWS) \
    X(SECRET_CORRECTION,   "secret-correction",   UMPIRE,   UMPIRE,  NEWS) \
    X(UNIT_ADDED,          "unit-added",          UMPIRE,   SIDE,    DETAIL) \
    X(BATTLE_OFF,          "battle-off",          UMPIRE,   ALL,     NEWS)
// clang-format on

/* An event from a file of format 1 has no kind, side, subjects or numbers. */
#define DECLARE_EVENT(NAME, ...) EVENT_##NAME,
typedef enum { EVENT_UNKNOWN, EVENT_KINDS(DECLARE_EVENT) EVENT_KIND_COUNT } EventKind;
#undef DECLARE_EVENT
extern const Vocabulary event_kind_words;

typedef struct {
    Topic topic;
    ToldTo told_to;
    ToldAs told_as;
} EventType;
extern const EventType event_types[EVENT_KIND_COUNT];

struct Event {
    RECORD_HEAD
    Date date;
    Audience audience;
    Topic topic;
    bool minor;          /* told as a detail */
    const char *subject; /* the key of the record in whose history it stands; may be "" */
    const char *place;   /* likewise */
    const char *text;
    EventKind kind;
    Side side;            /* that did it, or that it befell; may be SIDE_NONE */
    const char *subjects; /* all that it is about, a line each: "place:york York" */
    const char *numbers;  /* "men=1200 units=3" */
};

/* One line of an event's subjects. */
typedef struct {
    const char *noun; /* its kind of record */
    const char *key;
    const char *name; /* as it was then */
} EventSubject;
typedef LIST(EventSubject) EventSubjectList;

typedef struct {
    const char *name;
    int value;
} EventNumber;
typedef LIST(const EventNumber) EventNumberList;

/* These write an event's `subjects` and `numbers`. */
typedef RECORDS(const Record) Mentioned;
const char *event_subjects_text(Arena *arena, Mentioned records);
const char *event_numbers_text(Arena *arena, EventNumberList numbers);

/* And these read them. */
EventSubjectList event_subjects(Arena *arena, const Event *event);
bool event_number(Arena *arena, const Event *event, const char *name, int *value);

#endif
