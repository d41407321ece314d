#include "tabletop/registry.h"

#include "model/rules.h"
#include "tabletop/army/mapping.h"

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
    return generic_rules.read_profile(tabletop, generic_rules.key, profile, error);
}

TextList rule_set_profile_keys(Arena *arena, const Workbook *tabletop)
{
    TextList keys = {0};
    FOR_ITEMS (const Sheet, sheet, tabletop->sheets) {
        const char *name = sheet->name + strlen(PROFILES_FOLDER);
        if (text_starts_with(sheet->name, PROFILES_FOLDER))
            LIST_PUSH(arena, &keys, text_slice(arena, name, strcspn(name, ".")));
    }
    return keys;
}

TextList rule_set_every_key(Arena *arena, const Workbook *tabletop)
{
    TextList keys = rule_set_keys(arena, all_rule_sets);
    const TextList profiles =
        tabletop != NULL ? rule_set_profile_keys(arena, tabletop) : (TextList){0};
    FOR_ITEMS (const char *const, key, profiles)
        LIST_PUSH(arena, &keys, *key);
    return keys;
}

const char *rule_set_profile_file(Arena *arena, const char *key)
{
    return TEXT_JOIN(arena, "", PROFILES_FOLDER, key, ".csv");
}

const Mapping *rule_set_mapping(const Workbook *tabletop, const char *name, Error *error)
{
    Arena *arena = error->arena;
    const RuleSet *set = rule_set_find(arena, all_rule_sets, name);
    const char *key = text_fold(arena, name);
    const char *file = rule_set_profile_file(arena, key);
    if (set != NULL)
        return mapping_read(tabletop, set, error);
    const Sheet *profile =
        workbook_find(tabletop, file) != NULL ? workbook_require(tabletop, file, error) : NULL;
    return profile != NULL ? generic_rules.read_profile(tabletop, key, profile, error) : NULL;
}
