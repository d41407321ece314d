#include "tabletop/registry.h"

#define DECLARATION(set, key) extern const RuleSet set;
#define ADDRESS(set, key) &(set),

EACH_RULE_SET(DECLARATION, DECLARATION)

static const RuleSet *const all[] = {EACH_RULE_SET(ADDRESS, ADDRESS)};
static const RuleSet *const playable[] = {EACH_RULE_SET(ADDRESS, RULE_SET_OMITTED)};

const RuleSets all_rule_sets = {all, COUNT_OF(all)};
const RuleSets playable_rule_sets = {playable, COUNT_OF(playable)};

const RuleSet *rule_set_default(void)
{
    return all[0];
}

const RuleSet *rule_set_find(Arena *arena, RuleSets sets, const char *text)
{
    const char *folded = text_fold(arena, text);
    for (int i = 0; i < sets.count; i++) {
        const RuleSet *set = sets.at[i];
        if (text_equal(set->key, folded) || (set->alias != NULL && text_equal(set->alias, folded)))
            return set;
    }
    return NULL;
}

TextList rule_set_keys(Arena *arena, RuleSets sets)
{
    TextList keys = {0};
    for (int i = 0; i < sets.count; i++)
        LIST_PUSH(arena, &keys, sets.at[i]->key);
    return keys;
}

const Mapping *rule_set_read_profile(const Workbook *tabletop, const Sheet *profile, Error *error)
{
    return generic_rules.read_profile(tabletop, profile, error);
}
