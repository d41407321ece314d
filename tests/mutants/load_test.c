/* run.sh asks this first, since a table that does not load would fail every test. */
#include "support/playing.h"

TEST(the_shipped_tables_load)
{
    ck_assert_ptr_nonnull(fixture_rules(PRESET_PRINTED));
    ck_assert_ptr_nonnull(fixture_rules(PRESET_CLUB));
    const Roster *roster = playing_roster("us,A,regular,500\nbritish,B,regular,500\n");
    FOR_ITEMS (const RuleSet *const, set, playable_rule_sets)
        ck_assert_ptr_nonnull(playing_game((*set)->key, roster, ""));
}
