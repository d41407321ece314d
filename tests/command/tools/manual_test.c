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
};

TEST_EACH(completion_offers_what_can_come_next, 0, COUNT_OF(completions))
{
    ck_assert_str_eq(
        run_ok("completion '--after=%s' '--word=%s'", completions[_i].after, completions[_i].word),
        completions[_i].offers);
}
