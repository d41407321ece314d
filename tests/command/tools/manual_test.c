/* The reference, the man page and completion, which all come from the table of commands. */
#include "command/command.h"
#include "support/run.h"

TEST(the_reference_has_every_command_and_option)
{
    const char *reference = run_ok("manual markdown");
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *command = group->commands; *command != NULL; command++) {
            const char *entry = strstr(reference, text_format(arena, "### %s\n", (*command)->name));
            ck_assert_msg(entry != NULL, "%s", (*command)->name);
            ASSERT_CONTAINS(entry, (*command)->example);
        }
    }
    ASSERT_CONTAINS(reference, "| `--side us\\|british` |");
}

TEST(the_man_page_keeps_what_is_typed_typable)
{
    const char *page = run_ok("manual man");
    ck_assert(text_starts_with(page, ".TH MUSTER 1"));
    ASSERT_CONTAINS(page, ".SH NAME\n.PP\nmuster \\- run");
    ASSERT_CONTAINS(page, "\\fB\\-\\-why TEXT\\fR");
    ASSERT_LACKS(page, "\n'");
}

static const struct {
    const char *after;
    const char *word;
    const char *offers;
} completions[] = {
    {"", "und", "undo\n"},
    {"-f war.muster --side us", "hist", "history\n"},
    {"tables", "", "export\nadopt\n"},
    {"undo", "--t", "--to\n"},
    {"new x --preset", "", "club\nprinted\n"},
    {"history --side =", "b", "british\n"},
    {"award --supply", "", "us\nbritish\n"},
    {"award us", "", ""},
    {"backup", "", ""},
    {"battle print --rules", "s", "san-jacinto\nsharp-practice\n"},
    {"battle odds --rules", "s", "san-jacinto\n"},
    {"battle odds --rules", "q", "quick\n"},
    {"game start --scenario", "m", "mexican-war\n"},
    {"new x --campaign", "n", "niagara-1814\n"},
    {"regiments --place", "", ""},
};

TEST_EACH(completion_offers_what_can_come_next, 0, COUNT_OF(completions))
{
    ck_assert_str_eq(
        run_ok("completion '--after=%s' '--word=%s'", completions[_i].after, completions[_i].word),
        completions[_i].offers);
}

TEST(completion_offers_what_the_campaign_holds)
{
    run_ok("new a.muster --campaign niagara-1814");
    run_ok("new b.muster --campaign detroit-1812");
    run_ok(
        "-f a.muster battle new --place chippawa --attacker us us-9th-infantry british-8th-foot");
    run_ok("-f a.muster game start chippawa-1814-07");
    static const char *const cases[][3] = {{"regiments --place", "chi", "chippawa\n"},
                                           {"regiments --sort", "mo", "morale\n"},
                                           {"battle print", "", "chippawa-1814-07\n"},
                                           {"game play", "f", "form\nfire\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(
            run_ok("completion '--after=-f a.muster %s' --word=%s", cases[i][0], cases[i][1]),
            cases[i][2]);
}
