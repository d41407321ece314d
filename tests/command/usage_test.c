/* Commands that are asked for wrongly say how, and change nothing. */
#include "command/command.h"
#include "support/run.h"

#define BATTLE "battle new --place detroit --attacker us us-1st-ohio british-41st-foot "

static const struct {
    const char *line;
    const char *cause;
} slips[] = {
    {"set regiment us-1st-ohio morale+=1 --why x", "only a number can be added to"},
    {"set regiment us-1st-ohio men+=some --why x", "'some' is not a whole number"},
    {"set regiment us-1st-ohio --why x", "Say what to change"},
    {"set regiment men=5 --why x", "Say which regiment"},
    {"set tribe ojibwe warrior=5 --why x", "Did you mean 'warriors'?"},
    {"award us 0 --why x", "An award is some points"},
    {BATTLE "'Richard Johnson'", "Richard Johnson is not serving"},
    {"decide", "needs a KEY and a VALUE"},
    {"decide a b --file c.csv", "not both"},
    {"status --at soon", "neither a step's number nor a season"},
    {"--side us orders submit blank.txt", "is empty"},
    {"simulate --from war.muster --preset printed", "from the file"},
    {"new other.muster --campaign absent", "The shipped campaigns are"},
    {"help absent", "There is no command 'absent'"},
};

TEST(each_slip_is_refused_with_its_cause)
{
    run_ok("new war.muster --campaign detroit-1812");
    write_file("blank.txt", " \n");
    for (int i = 0; i < COUNT_OF(slips); i++) {
        const Run result = run("%s", slips[i].line);
        ck_assert_msg(result.status != 0, "%s was not refused", slips[i].line);
        ASSERT_CONTAINS(result.err, slips[i].cause);
    }
    ck_assert_int_eq(csv_rows(run_csv("history")), 1);
}

TEST(help_alone_lists_the_commands_and_the_common_options)
{
    const char *help = run_ok("help");
    ASSERT_CONTAINS(help, "advance");
    ASSERT_CONTAINS(help, "--side us|british");
}

TEST(only_the_umpires_own_queries_are_given_the_campaign)
{
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *each = group->commands; *each != NULL; each++) {
            const Command *command = *each;
            ck_assert_msg((command->run == NULL) != (command->run_on == NULL), "%s", command->name);
            if (command->access == ACCESS_READ && command->run_on != NULL)
                ck_assert_msg(command->role == ROLE_HOST &&
                                  strstr("verify backup", command->name) != NULL,
                              "%s", command->name);
        }
    }
}

TEST(a_request_that_names_no_viewer_is_shown_nothing)
{
    run_ok("new war.muster --campaign detroit-1812");
    run_ok("players add Ann us");
    Request request = {command_find("regiments"), .format = FORMAT_CSV};
    Reply reply;
    ASSERT_REFUSED(command_execute(&request, &reply, &error), "does not say who is asking");
    request.player = "Ann";
    ASSERT_REFUSED(command_execute(&request, &reply, &error), "no player");
}
