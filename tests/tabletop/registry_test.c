#include "tabletop/registry.h"

#include "support/suite.h"

static const char *as_in_help(RuleSets sets)
{
    const TextList keys = rule_set_keys(arena, sets);
    return TEXT_JOIN(arena, "", text_join(arena, ", ", keys.at, keys.count), ", ");
}

TEST(each_line_of_the_registry_agrees_with_its_rule_set)
{
    ck_assert_str_eq(RULE_SET_KEYS, as_in_help(all_rule_sets));
    ck_assert_str_eq(GAME_KEYS, as_in_help(playable_rule_sets));
    for (int i = 0; i < all_rule_sets.count; i++) {
        const RuleSet *set = all_rule_sets.at[i];
        ck_assert_ptr_eq(rule_set_find(arena, playable_rule_sets, set->key),
                         set->book != NULL ? set : NULL);
    }
}

TEST(a_rule_set_goes_by_its_key_in_any_spelling_or_by_its_alias)
{
    ck_assert_str_eq(rule_set_find(arena, all_rule_sets, "San Jacinto")->key, "san-jacinto");
    ck_assert_str_eq(rule_set_find(arena, all_rule_sets, "Dundee")->key, "major-dundee");
    ck_assert_ptr_null(rule_set_find(arena, all_rule_sets, ""));
}
