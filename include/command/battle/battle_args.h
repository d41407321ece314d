/* What the commands about one battle share: its Roster, from the campaign or from a forces file,
 * and its Layout under a rule set. Each gives NULL after filling in the call's error. */
#ifndef COMMAND_BATTLE_BATTLE_ARGS_H
#define COMMAND_BATTLE_BATTLE_ARGS_H

#include "command/call.h"
#include "tabletop/play/game.h"
#include "tabletop/registry.h"

#define BATTLE_ARGUMENT ARGUMENT("battle", "ID", "The battle, by its key or its name")

#define RULES_OPTION OPTION("rules", "SET", RULE_SET_KEYS "or a profile's file")

#define SURPRISE_PARAMETER                                                                         \
    {                                                                                              \
        OPTION("surprise", "WHO", "Who springs one: the attacker, or in an ambush the defender"),  \
            .words = &surprise_words                                                               \
    }

/* clang-format off */
#define ROSTER_PARAMETERS                                                                          \
    {BATTLE_ARGUMENT},                                                                             \
    {OPTION("forces", "FILE", "In place of ID, a one-off battle between the units of this file"),  \
     .standalone = true},                                                                          \
    {OPTION("attacker", "SIDE", "Who attacks in a one-off battle"), .words = &side_words},         \
    {OPTION("terrain", "TERRAIN", "Its ground; open by default"), .words = &terrain_words},        \
    {OPTION("works", "WORKS", "Its defender's works; none by default"), .words = &works_words},    \
    SURPRISE_PARAMETER,                                                                            \
    {OPTION("seed", "TEXT", "The secret that its dice come from")},                                \
    TABLES_PARAMETER

#define LAYOUT_PARAMETERS                                                                          \
    {OPTION("scale", "N", "Men to a figure; the rule set's own by default")},                      \
    {FLAG("no-surprise", "In San Jacinto, the whole camp starts alert")}
/* clang-format on */

/* Reads ROSTER_PARAMETERS, or the ID alone. A side gets only an estimate of its enemy. `battle`
 * may be NULL; a one-off battle sets it to NULL. */
const Roster *call_roster(Call *call, const Battle **battle);

/* What a side's enemy believes of it. `battle` is NULL for a one-off battle. */
int strength_as_guessed(const Roster *roster, const Battle *battle, Side side);

/* The set or the profile that --rules names, or else the default set. */
const Mapping *call_mapping(Call *call);

/* Reads --rules and LAYOUT_PARAMETERS. */
const Layout *call_layout(Call *call, const Roster *roster);

/* Adds a note, with a way out, if the battle is too big or too small for its rule set. */
bool call_warn_of_size(Call *call, const Layout *layout);

/* Applies an outcome that has a winner, and tells of it and of all that it sets off. */
void call_apply_result(Call *call, Campaign *campaign, const Battle *battle, const Roster *roster,
                       const Outcome *outcome);

extern const Command command_battle_result;

/* The articles' own fights, from tables/tabletop/scenarios.csv and a forces file for each. */

typedef struct {
    const char *scenario;
    const char *name;
    const char *story;
    const char *options;           /* of its rules, apart by spaces */
    const char *sides[SIDE_COUNT]; /* whom the US and Britain stand for, as adjectives */
    const char *rules;
    const RuleSet *set; /* the one that `rules` names */
    Side attacker;
    Terrain terrain;
    Works works;
    int row;
    const Sheet *forces;
} Scenario;

/* The one that the `scenario` parameter names, or NULL with the error filled in. */
const Scenario *call_scenario(Call *call);

/* A battle made ready to be fought: from the campaign, a forces file or one of the articles'
 * scenarios, and under one of the games or the quick model. */

#define SCENARIO_OPTION                                                                            \
    OPTION("scenario", "NAME", "In place of ID, one that {muster scenarios} lists")
#define GAME_OPTION                                                                                \
    OPTION("option", "RULE[:UNIT]",                                                                \
           "An optional rule, for all or for one side or unit; may be repeated")

typedef struct {
    const Battle *battle;     /* NULL for a one-off */
    const Scenario *scenario; /* may be NULL */
    const Roster *roster;
    Game *game; /* NULL for the quick model */
} Staging;

/* The playable set that a value of --rules names. A refusal lists `others` before the sets. */
const RuleSet *call_game_named(Call *call, const char *rules, const char *others);

/* Reads ROSTER_PARAMETERS, LAYOUT_PARAMETERS, --rules and the two options above. Without --rules it
 * takes the scenario's, or else `usual`. */
bool call_stage(Call *call, const char *usual, Staging *staging);

/* The same call as if these had been its arguments and files. */
Call call_recast(const Call *call, ArgumentList arguments, FileList uploads);

#endif
