/* The phases of a month, and when each will next be played. A turn that waits for a battle or an
 * answer has played some of this month's already. */
#ifndef RULES_CALENDAR_H
#define RULES_CALENDAR_H

#include "model/war.h"

typedef enum { EVERY_MONTH, SEASON_OPENS, SEASON_CLOSES } When;

/* In the order of play. A waiting turn keeps the word in its file, so none is ever changed. */
// clang-format off
#define TURN_PHASES(X) \
    X(PLANS,              "plans",              EVERY_MONTH) \
    X(EVENTS,             "events",             EVERY_MONTH) \
    X(DISCHARGES,         "discharges",         SEASON_OPENS) \
    X(WOUNDED,            "wounded",            SEASON_OPENS) \
    X(TRAINING,           "training",           SEASON_OPENS) \
    X(INCOME,             "income",             SEASON_OPENS) \
    X(FLEET_UPKEEP,       "fleet-upkeep",       SEASON_OPENS) \
    X(REINFORCEMENTS,     "reinforcements",     SEASON_OPENS) \
    X(MUSTERS,            "musters",            SEASON_OPENS) \
    X(REPLACEMENTS,       "replacements",       SEASON_OPENS) \
    X(TRIBES,             "tribes",             SEASON_OPENS) \
    X(SHIPYARDS,          "shipyards",          SEASON_OPENS) \
    X(CALL_OUT,           "call-out",           EVERY_MONTH) \
    X(LAUNCHES,           "launches",           EVERY_MONTH) \
    X(LEADERS,            "leaders",            EVERY_MONTH) \
    X(ORGANISATION,       "organisation",       EVERY_MONTH) \
    X(LAKES,              "lakes",              EVERY_MONTH) \
    X(AFTER_LAKE_BATTLES, "after-lake-battles", EVERY_MONTH) \
    X(MARCHES,            "marches",            EVERY_MONTH) \
    X(AFTER_BATTLES,      "after-battles",      EVERY_MONTH) \
    X(SIEGES,             "sieges",             EVERY_MONTH) \
    X(RIDES,              "rides",              EVERY_MONTH) \
    X(ATTRITION,          "attrition",          SEASON_CLOSES) \
    X(INVASIONS,          "invasions",          EVERY_MONTH) \
    X(HOMECOMING,         "homecoming",         EVERY_MONTH) \
    X(SIGHTINGS,          "sightings",          EVERY_MONTH) \
    X(CONQUESTS,          "conquests",          SEASON_CLOSES) \
    X(VICTORY,            "victory",            EVERY_MONTH) \
    X(CHRONICLE,          "chronicle",          EVERY_MONTH) \
    X(CLOSE,              "close",              EVERY_MONTH)
// clang-format on

#define DECLARE_PHASE(NAME, ...) PHASE_##NAME,
typedef enum { TURN_PHASES(DECLARE_PHASE) TURN_PHASE_COUNT } TurnPhase;
#undef DECLARE_PHASE

typedef struct {
    const char *word;
    When when;
} TurnPhaseType;
extern const TurnPhaseType turn_phases[TURN_PHASE_COUNT];

static inline bool calendar_is_due(TurnPhase phase, Date date)
{
    const When when = turn_phases[phase].when;
    return when == EVERY_MONTH ||
           (when == SEASON_OPENS ? date_opens_season(date) : date_closes_season(date));
}

static inline bool calendar_has_musters(Date date)
{
    return date_season(date) == SEASON_SPRING || date_season(date) == SEASON_SUMMER;
}

/* The first of this month's phases that has not been played. */
TurnPhase calendar_phase(const War *war);

/* The month in which a phase will next be played. It may be after the war's end. */
Date calendar_next(const War *war, TurnPhase phase);

/* The same, but no sooner than `date`. NO_DATE gives NO_DATE. */
Date calendar_next_from(const War *war, TurnPhase phase, Date date);

#endif
