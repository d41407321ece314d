/* printed-rules.csv lists every rule that the four articles print, in our own words. Each names the
 * test that plays it, or says why it is left to the players. */
#include "support/fixture.h"
#include "support/run.h"
#include "tabletop/registry.h"

TEST_EACH(every_printed_rule_is_played_in_a_test_or_left_for_a_reason, 0, playable_rule_sets.count)
{
    const char *game = playable_rule_sets.at[_i]->key;
    const Sheet *rules = fixture_sheet(read_file(source_path("tests/tabletop/printed-rules.csv")));
    ck_assert_int_ge(csv_find(rules, "game", game), 0);
    for (int row = 0; row < csv_rows(rules); row++) {
        const char *rule = csv_cell(rules, row, "rule");
        const char *test = csv_cell(rules, row, "test");
        ck_assert_msg((*test == '\0') != (*csv_cell(rules, row, "left_to_players") == '\0'), "%s",
                      rule);
        if (*test == '\0' || !text_equal(csv_cell(rules, row, "game"), game))
            continue;
        const char *source = read_file(source_path(
            text_format(arena, "tests/tabletop/%s/%s_test.c", game, csv_cell(rules, row, "file"))));
        ck_assert_msg(strstr(source, text_format(arena, "TEST(%s)", test)) != NULL ||
                          strstr(source, text_format(arena, "TEST_EACH(%s,", test)) != NULL,
                      "%s: there is no test %s", rule, test);
    }
}
