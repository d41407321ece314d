/* What the commands about one battle share: its Roster, from the campaign or from a forces file,
 * and its Layout under a rule set. Each gives NULL after filling in the call's error. */
#ifndef COMMAND_BATTLE_ROSTER_CALL_H
#define COMMAND_BATTLE_ROSTER_CALL_H

#include "command/call.h"
#include "tabletop/army/layout.h"

#define BATTLE_ARGUMENT ARGUMENT("battle", "ID", "The battle, by its key or its name")

#define RULES_OPTION                                                                               \
    OPTION("rules", "SET",                                                                         \
           "chapultepec, san-jacinto, pearsons-pass, major-dundee, generic or a profile's file")

/* clang-format off */
#define ROSTER_PARAMETERS                                                                          \
    {BATTLE_ARGUMENT},                                                                             \
    {OPTION("forces", "FILE", "In place of ID, a one-off battle between the units of this file"),  \
     .standalone = true},                                                                          \
    {OPTION("attacker", "SIDE", "Who attacks in a one-off battle"), .words = &side_words},         \
    {OPTION("terrain", "TERRAIN", "Its ground; open by default"), .words = &terrain_words},        \
    {OPTION("works", "WORKS", "Its defender's works; none by default"), .words = &works_words},    \
    {OPTION("seed", "TEXT", "The secret that its dice come from")},                                \
    TABLES_PARAMETER

#define LAYOUT_PARAMETERS                                                                          \
    {OPTION("scale", "N", "Men to a figure; the rule set's own by default")},                      \
    {FLAG("no-surprise", "In San Jacinto, the whole camp starts alert")}
/* clang-format on */

/* The side that asks, or SIDE_NONE for the umpire. */
Side call_side(const Call *call);

/* Reads ROSTER_PARAMETERS, or the ID alone. A side gets only an estimate of its enemy. `battle`
 * may be NULL; a one-off battle sets it to NULL. */
const Roster *call_roster(Call *call, const Battle **battle);

/* What a side's enemy believes of it. `battle` is NULL for a one-off battle. */
int strength_as_guessed(const Roster *roster, const Battle *battle, Side side);

/* The set or the profile that --rules names; Chapultepec if it is not given. */
const Mapping *call_mapping(Call *call);

/* Reads --rules and LAYOUT_PARAMETERS. */
const Layout *call_layout(Call *call, const Roster *roster);

/* Adds a note, with a way out, if the battle is too big or too small for its rule set. */
bool call_warn_of_size(Call *call, const Layout *layout);

/* Applies an outcome that has a winner, and tells of it and of all that it sets off. */
void call_apply_result(Call *call, const Battle *battle, const Roster *roster,
                       const Outcome *outcome);

extern const Command command_battle_result;

#endif
