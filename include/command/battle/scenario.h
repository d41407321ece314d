/* The articles' own fights, from tables/tabletop/scenarios.csv and a forces file for each. */
#ifndef COMMAND_BATTLE_SCENARIO_H
#define COMMAND_BATTLE_SCENARIO_H

#include "command/call.h"
#include "tabletop/army/mapping.h"

typedef struct {
    const char *scenario;
    const char *name;
    const char *story;
    const char *options;           /* of its rules, apart by spaces */
    const char *sides[SIDE_COUNT]; /* whom the US and Britain stand for, as adjectives */
    RuleSet rules;
    Side attacker;
    Terrain terrain;
    Works works;
    int row;
    const Sheet *forces;
} Scenario;

/* The one that the `scenario` parameter names, or NULL with the error filled in. */
const Scenario *call_scenario(Call *call);

#endif
