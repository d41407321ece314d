#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/cli.h"
#include "support/run.h"

TEST(options_stand_before_or_after_the_command)
{
    run_ok("new war.muster --seed one");
    const char *after = run_ok("regiments --side us --place albany --format csv");
    ck_assert_str_eq(run_ok("--place=albany --format=csv --side US regiments"), after);
    ASSERT_CONTAINS(after, "6th US Infantry");
}

TEST(an_options_value_is_never_taken_for_the_command)
{
    run_ok("--seed status new war.muster");
    ASSERT_CONTAINS(run_ok("--modifier -2 roll construction --dice 1"), "nothing");
}

static const char *const misuses[][2] = {
    {"regimnets", "Did you mean 'regiments'?"},
    {"battle", "goes on with new"},
    {"battle exprot x", "Did you mean 'battle export'?"},
    {"regiments --regoin usa", "Did you mean '--region'?"},
    {"regiments --region", "--region needs a value"},
    {"regiments --kind marines", "'marines' is not regular, volunteer, militia or warriors"},
    {"regiments --sort mne", "Did you mean 'men'?"},
    {"regiments albany", "does not expect 'albany'"},
    {"regiments --format pdf", "'pdf' is not text, csv, json or html"},
    {"regiments --format xml", "does not write XML"},
    {"regiments --side french", "'french' is not us or british"},
    {"regiments --place Qu\xE9", "not UTF-8"},
    {"advance --auto=yes", "takes no value"},
    {"advance --seasons 0", "is not between 1 and"},
    {"orders template", "add --side us"},
    {"new", "new needs FILE"},
    {"--side us", "No command was given"},
};

TEST_EACH(wrong_usage_is_status_two_and_says_why, 0, COUNT_OF(misuses))
{
    run_ok("new war.muster --campaign niagara-1814");
    const Run result = run("%s", misuses[_i][0]);
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    ASSERT_CONTAINS(result.err, misuses[_i][1]);
}

TEST(the_campaign_is_named_or_else_the_only_one)
{
    ASSERT_CONTAINS(run_refused("status"), "no campaign in this folder");
    run_ok("new a.muster --campaign niagara-1814");
    ASSERT_CONTAINS(run_ok("status"), "Niagara");
    run_ok("new b.muster --campaign detroit-1812");
    ASSERT_CONTAINS(run_refused("status"), "a.muster or b.muster");
    setenv("MUSTER_FILE", "b.muster", 1);
    ASSERT_CONTAINS(run_ok("status"), "Detroit");
    ASSERT_CONTAINS(run_ok("status -f a.muster"), "Niagara");
}

TEST(a_result_that_cannot_be_written_changes_nothing)
{
    run_ok("new war.muster --campaign niagara-1814");
    const char *digest = run_digest();
    ASSERT_CONTAINS(run_refused("advance -o missing/account.txt"),
                    "Cannot write missing/account.txt");
    ck_assert_str_eq(run_digest(), digest);
}

TEST(csv_in_a_file_suits_excel)
{
    run_ok("new war.muster --campaign niagara-1814");
    ck_assert_str_eq(run_ok("ships -o ships.csv"), "");
    ck_assert(text_starts_with(read_file("ships.csv"), "\uFEFFid,name,side,lake,guns"));
    ASSERT_CONTAINS(read_file("ships.csv"), "\r\n");
    ASSERT_LACKS(run_ok("ships --format csv"), "\r");
    run_ok("ships --format json -o ships.csv");
    ASSERT_CONTAINS(read_file("ships.csv"), "\"rows\"");
}

TEST(a_dry_run_of_new_makes_no_file)
{
    run_ok("new war.muster --dry-run");
    ck_assert_int_ne(access("war.muster", F_OK), 0);
}

TEST(every_command_has_help_with_an_example_that_parses)
{
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *command = group->commands; *command != NULL; command++) {
            ASSERT_CONTAINS(run_ok("%s --help", (*command)->name), (*command)->example);
            const TextList words = run_words((*command)->example);
            Invocation invocation;
            ASSERT_OK(arguments_parse(words.at, words.count, &invocation, &error));
            ck_assert_str_eq(invocation.request.command->name, (*command)->name);
        }
    }
}

static Status run_into(FILE *out, const char *line)
{
    const TextList words = run_words(line);
    const Console console = {.out = out, .err = fopen("errors", "w"), .style.width = 80};
    const Status status = cli_run(&console, words.at, words.count);
    (void)fclose(console.out);
    (void)fclose(console.err);
    return status;
}

TEST(output_to_a_full_disk_refuses_the_command)
{
    run_ok("new war.muster --campaign detroit-1812");
    const char *before = run_digest();
    ck_assert_int_eq(run_into(fopen("/dev/full", "w"), "advance --month --auto"), STATUS_REFUSED);
    ck_assert_str_eq(run_digest(), before);
}

TEST(a_reader_who_has_left_does_not_make_a_change_seem_refused)
{
    run_ok("new war.muster --campaign detroit-1812");
    int ends[2];
    ck_assert(signal(SIGPIPE, SIG_IGN) != SIG_ERR && pipe(ends) == 0 && close(ends[0]) == 0);
    ck_assert_int_eq(run_into(fdopen(ends[1], "w"), "advance --month --auto"), STATUS_DONE);
    ASSERT_CONTAINS(read_file("errors"), "The command was carried out.");
    ck_assert_int_eq(csv_int(run_csv("status"), 0, "month"), 8);
}

/* Opening a named pipe to write waits until the child has opened it to read. */
TEST(a_command_that_waits_for_its_input_holds_no_lock)
{
    run_ok("new war.muster");
    ck_assert_int_eq(mkfifo("slow", 0600), 0);
    const pid_t child = fork();
    if (child == 0)
        _exit(run("--side us orders submit slow").status);
    FILE *slow = fopen("slow", "w");
    run_ok("--side british ready");
    ck_assert(fputs("hold Northern Army\n", slow) >= 0 && fclose(slow) == 0);
    int status = -1;
    waitpid(child, &status, 0);
    ck_assert_int_eq(status, 0);
}
