/* What the commands about one battle share: its Roster, from the campaign or from a forces file,
 * and its Layout under a rule set. Each gives NULL after filling in the call's error. */
#ifndef COMMAND_BATTLE_BATTLE_ARGS_H
#define COMMAND_BATTLE_BATTLE_ARGS_H

#include "command/call.h"
#include "tabletop/fit.h"
#include "tabletop/play/game.h"
#include "tabletop/registry.h"
#include "tabletop/scenario/scenario.h"

#define BATTLE_ARGUMENT ARGUMENT("battle", "ID", "The battle, by its key or its name")

#define RULES_OPTION                                                                               \
    OPTION("rules", "SET",                                                                         \
           RULE_SET_KEYS                                                                           \
           "a profile such as black-powder, or a profile's file; by default as staged")

#define SCENARIO_OPTION                                                                            \
    OPTION("scenario", "NAME", "In place of ID, one that {muster scenarios} lists")

#define SURPRISE_PARAMETER                                                                         \
    {                                                                                              \
        OPTION("surprise", "WHO", "Who springs one: the attacker, or in an ambush the defender"),  \
            .words = &surprise_words                                                               \
    }

/* clang-format off */
#define ROSTER_PARAMETERS                                                                          \
    {BATTLE_ARGUMENT},                                                                             \
    {SCENARIO_OPTION, .standalone = true},                                                         \
    {OPTION("forces", "FILE", "In place of ID, a one-off battle between the units of this file"),  \
     .standalone = true},                                                                          \
    {OPTION("attacker", "SIDE", "Who attacks in a one-off battle"), .words = &side_words},         \
    {OPTION("terrain", "TERRAIN", "Its ground; open by default"), .words = &terrain_words},        \
    {OPTION("works", "WORKS", "Its defender's works; none by default"), .words = &works_words},    \
    SURPRISE_PARAMETER,                                                                            \
    {OPTION("seed", "TEXT", "The secret that its dice come from")},                                \
    TABLES_PARAMETER

#define LAYOUT_PARAMETERS                                                                          \
    {OPTION("scale", "N", "Men to a figure; as staged, or the rule set's own")},                   \
    {FLAG("no-surprise", "In San Jacinto, the whole camp starts alert")}
/* clang-format on */

/* Reads ROSTER_PARAMETERS, or the ID alone. A side gets only an estimate of its enemy. `battle`
 * may be NULL; a one-off battle sets it to NULL. */
const Roster *call_roster(Call *call, const Battle **battle);

/* What a side's enemy believes of it. `battle` is NULL for a one-off battle. */
int strength_as_guessed(const Roster *roster, const Battle *battle, Side side);

/* Whether --rules was given, or the battle has been staged. */
bool call_knows_rules(const Call *call, const Roster *roster);

/* The set or the profile that --rules names; or else the battle's, the club's or the default. */
const Mapping *call_mapping(Call *call, const Roster *roster);

/* A choice of rules as a battle or the club stores it, from a key or a profile's CSV; and the same
 * from --rules. */
const Mapping *call_stored_mapping(Call *call, const char *rules, const char *profile);
bool call_rules_to_store(Call *call, const char **rules, const char **profile);

/* Reads 40, or as wargamers write it 1:40 or 1/40. Returns NULL, or else the cause. */
const char *scale_parse(Arena *arena, const char *text, int *scale);

/* Reads --rules and LAYOUT_PARAMETERS. A battle's own scale goes with its own rules. */
const Layout *call_layout(Call *call, const Roster *roster);

/* The same, but it refuses to fall back on the default rules. */
const Layout *call_chosen_layout(Call *call, const Roster *roster);

/* clang-format off */
#define CLUB_PARAMETERS                                                                            \
    {OPTION("foot", "N", "Foot figures that the club has for each side, or US/BRITISH: 120/80")},  \
    {OPTION("horse", "N", "Mounted figures, likewise")},                                           \
    {OPTION("guns", "N", "Model guns with their crews, likewise")},                                \
    {OPTION("owns", "FILE", "The whole collection, as CSV with side, arm and figures")},           \
    {TABLE_OPTION}
/* clang-format on */
#define TABLE_OPTION OPTION("table", "SIZE", "The club's table: 6x4 in feet, 72x48in or 180x120cm")

/* What the campaign says that the club has, under any of those parameters that were given. */
bool call_club(Call *call, Club *club);

/* The battle as a game on the club's table. `battle` is NULL for a one-off. */
const TableScenario *call_table_scenario(Call *call, const Layout *layout, const Battle *battle);

/* For a download: "chippawa-1814-07-san-jacinto-us-pack". */
const char *call_paper_name(const Call *call, const Layout *layout, const char *paper);

#define OBJECTIVE_PARAMETER                                                                        \
    {                                                                                              \
        OPTION("objective", "SIDE", "The side that lost the field, if it gained its objective"),   \
            .words = &side_words                                                                   \
    }

/* Reads that parameter into an outcome. */
bool call_objectives(Call *call, Outcome *outcome);

/* Adds a note, with a way out, if the battle is too big or too small for its rule set. An article's
 * own fight needs none. */
bool call_warn_of_size(Call *call, const Layout *layout);

/* For `battle result`: that it was given a form or losses but not both, and then the filled form.
 */
bool call_check_result_usage(Call *call, const Roster *roster);
bool call_result_sheet(Call *call, const Roster *roster, Sheet *sheet);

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

/* Its roster, under any of ROSTER_PARAMETERS that change it. */
const Roster *call_scenario_roster(Call *call, const Scenario *scenario);

/* Sets out a game, with the options of its scenario, which may be NULL, and then of the call. */
Game *call_set_out(Call *call, const Layout *layout, const Scenario *scenario);

/* A battle made ready to be fought: from the campaign, a forces file or one of the articles'
 * scenarios, and under one of the games or the quick model. */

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

/* Reads ROSTER_PARAMETERS, LAYOUT_PARAMETERS, --rules and the option above. Without --rules it
 * takes the scenario's or the battle's, or else `usual`. */
bool call_stage(Call *call, const char *usual, Staging *staging);

/* " under Chapultepec at 1:40", with whatever else was chosen for it. */
const char *call_game_terms(const Call *call, const Game *game);

/* The same call as if these had been its arguments and files. */
Call call_recast(const Call *call, ArgumentList arguments, FileList uploads);

#endif
