/* The rule sets that Muster knows. No other file outside a set's own folder names one. */
#ifndef TABLETOP_REGISTRY_H
#define TABLETOP_REGISTRY_H

#include "tabletop/army/rule_set.h"

/* Each line gives the RuleSet that a folder defines, and its key. A GAME has a Rulebook, and a
 * ROSTER only sets the figures out. They are offered in this order, and the first is the default.
 */
#define EACH_RULE_SET(GAME, ROSTER)                                                                \
    GAME(chapultepec_rules, "chapultepec")                                                         \
    GAME(san_jacinto_rules, "san-jacinto")                                                         \
    GAME(pearson_rules, "pearsons-pass")                                                           \
    GAME(dundee_rules, "major-dundee")                                                             \
    ROSTER(generic_rules, "generic")

/* Their keys as a literal, for help texts. A comma and a space follow each, even the last. */
#define RULE_SET_KEYS EACH_RULE_SET(RULE_SET_KEY, RULE_SET_KEY)
#define GAME_KEYS EACH_RULE_SET(RULE_SET_KEY, RULE_SET_OMITTED)
#define RULE_SET_KEY(set, key) key ", "
#define RULE_SET_OMITTED(set, key)

typedef struct {
    const RuleSet *const *at;
    int count;
} RuleSets;

/* All of them, and those that Muster can play. */
extern const RuleSets all_rule_sets, playable_rule_sets;

const RuleSet *rule_set_default(void);

/* By its key or its alias, in any case. NULL if it is not among these. */
const RuleSet *rule_set_find(Arena *arena, RuleSets sets, const char *text);

/* Those of the sheets in PROFILES_FOLDER. */
TextList rule_set_profile_keys(Arena *arena, const Workbook *tabletop);

/* Muster's own sets, and then those profiles. `tabletop` may be NULL. */
TextList rule_set_every_key(Arena *arena, const Workbook *tabletop);

/* The name of a profile's sheet among the tables. */
const char *rule_set_profile_file(Arena *arena, const char *key);

/* The set or the profile of this name. NULL after a fault; or, with none, if there is no such. */
const Mapping *rule_set_mapping(const Workbook *tabletop, const char *name, Error *error);

TextList rule_set_keys(Arena *arena, RuleSets sets);

/* A profile that has no name in the tables. Reports every fault of the profile, and then gives
 * NULL. */
const Mapping *rule_set_read_profile(const Workbook *tabletop, const Sheet *profile, Error *error);

#endif
