/* A battle as a game: its ground, where each side sets up, what it is after, and how long it has.
 */
#ifndef TABLETOP_SCENARIO_SCENARIO_H
#define TABLETOP_SCENARIO_SCENARIO_H

#include "model/rules.h"
#include "tabletop/army/layout.h"
#include "tabletop/army/ships.h"
#include "tabletop/scenario/plan.h"

/* Those who come on together, after the game has begun or by another edge than their side's. */
typedef struct {
    int turn;
    Edge edge;
    LIST(const RosterUnit *) units;
} Entrance;

typedef struct {
    Edge edge;
    LIST(Figure) areas;
    const char *deployment; /* the same in words */
    const char *objective;
    const char *reward; /* what that does in the campaign */
    Prize prize;

    /* Its own secrets, which a hidden side lacks. */
    const char *situation;
    LIST(Entrance) entrances;
} ScenarioSide;

typedef struct {
    const Layout *layout;
    const Plan *plan;
    BattleScenario kind;
    int turns;
    Side sets_up;
    Side moves_first;
    const char *weather; /* a word or two */
    const char *weather_effect;
    const char *light;
    const char *field;       /* how to tell who holds it */
    const char *consequence; /* of holding it, in the campaign */
    ScenarioSide sides[SIDE_COUNT];
    ShipClasses ship_classes; /* on a lake */
    bool of_article;          /* so it has its own way of winning, and no weather or prizes */
    TextList special_rules;
} TableScenario;

typedef struct {
    const Layout *layout;
    const Rules *rules;
    const Workbook *tabletop;
    const Locale *locale;
    int width; /* of the table, in inches */
    int depth;
    int estimates[SIDE_COUNT]; /* of each side, as its enemy guesses it */
    bool on_the_map;           /* the armies' marches brought it about, so that retreats follow */
    const char *article;       /* the key of the article's own fight that it is, or NULL */
    int turns;                 /* of that */
} ScenarioFacts;

/* Nothing that both sides see depends on either's true strength. NULL after a fault in the tables.
 */
const TableScenario *scenario_make(const ScenarioFacts *facts, Error *error);

/* "On turn 3, by the north edge: 9th US Infantry; 11th US Infantry." */
const char *scenario_entrance_text(Arena *arena, const TableScenario *scenario,
                                   const Entrance *entrance);

/* Reports every fault in the famous fields, the weather and the articles' terms. */
void scenario_check_tables(const Workbook *tabletop, Error *error);

/* For scenario_make. */
bool scenario_follow_article(TableScenario *scenario, const ScenarioFacts *facts, Error *error);
void scenario_deploy(Arena *arena, TableScenario *scenario, const BattleKind *kind);
void scenario_time_arrivals(Arena *arena, TableScenario *scenario, const Locale *locale, Side side,
                            int waves);
bool scenario_forecast(TableScenario *scenario, const ScenarioFacts *facts, int hour, Error *error);

#endif
