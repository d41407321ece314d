/* A battle made ready to be fought: from the campaign, a forces file or one of the articles'
 * scenarios, and under one of the four games or the quick model. */
#ifndef COMMAND_BATTLE_STAGING_H
#define COMMAND_BATTLE_STAGING_H

#include "command/battle/roster_call.h"
#include "command/battle/scenario.h"
#include "tabletop/play/game.h"

#define SCENARIO_OPTION                                                                            \
    OPTION("scenario", "NAME", "In place of ID, one that 'muster scenarios' lists")
#define GAME_OPTION                                                                                \
    OPTION("option", "RULE[:UNIT]",                                                                \
           "An optional rule, for all or for one side or unit; may be repeated")

typedef struct {
    const Battle *battle;     /* NULL for a one-off */
    const Scenario *scenario; /* may be NULL */
    const Roster *roster;
    Game *game; /* NULL for the quick model */
} Staging;

/* Reads ROSTER_PARAMETERS, LAYOUT_PARAMETERS, --rules and the two options above. Without --rules it
 * takes the scenario's, or else `usual`. */
bool call_stage(Call *call, const char *usual, Staging *staging);

/* The same call as if these had been its arguments and files. */
Call call_recast(const Call *call, ArgumentList arguments, FileList uploads);

#endif
