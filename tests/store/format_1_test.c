/* The campaigns in format-1/ were written by the release of that format, and so were the answers
 * beside them. */
#include "store/files.h"
#include "support/fixture.h"
#include "support/run.h"
#include "support/tamper.h"

static File bytes_of(const char *path)
{
    File file;
    ASSERT_OK(file_read(path, &file, &error));
    return file;
}

static File copy_kept(const char *name)
{
    const File file =
        bytes_of(source_path(text_format(arena, "tests/store/format-1/%s.campaign", name)));
    write_bytes("war.muster", file.bytes, file.size);
    return file;
}

static const char *const kept[] = {"corrected", "mid-war", "at-a-question", "at-a-battle"};

/* Each line of answers.csv is a campaign, a step or a month, and what the release counted then. */
static void assert_as_the_release_said(const Sheet *answers, int row, const char *option)
{
    const char *when =
        text_format(arena, "%s %s", option, *option != '\0' ? csv_cell(answers, row, "at") : "");
    const Sheet *regiments = run_csv("regiments %s", when);
    ck_assert_int_eq(csv_rows(regiments), csv_int(answers, row, "regiments"));
    ck_assert_int_eq(csv_sum(regiments, "men"), csv_int(answers, row, "men"));
    ck_assert_int_eq(csv_rows(run_csv("battles %s", when)), csv_int(answers, row, "battles"));
    ck_assert_int_eq(csv_rows(run_csv("rolls %s", when)), csv_int(answers, row, "rolls"));
}

static const Sheet *read_answers(void)
{
    return fixture_sheet(read_file(source_path("tests/store/format-1/answers.csv")));
}

TEST_EACH(it_opens_whole_and_goes_back_and_forth, 0, COUNT_OF(kept))
{
    const File original = copy_kept(kept[_i]);
    const Sheet *verdict = run_csv("verify");
    ck_assert_int_eq(csv_int(verdict, 0, "replayed"), 0);
    const File read = bytes_of("war.muster");
    ck_assert(read.size == original.size && memcmp(read.bytes, original.bytes, read.size) == 0);

    const Sheet *answers = read_answers();
    int steps = 0;
    run_ok("undo --to 1");
    for (int row = 0; row < csv_rows(answers); row++) {
        if (!text_equal(csv_cell(answers, row, "campaign"), kept[_i]) ||
            strchr(csv_cell(answers, row, "at"), '-') != NULL)
            continue;
        if (steps++ > 0)
            run_ok("redo");
        assert_as_the_release_said(answers, row, "");
    }
    ck_assert_int_eq(steps, csv_int(verdict, 0, "not_replayed"));
    ck_assert_str_eq(csv_cell(run_csv("verify"), 0, "hash"), csv_cell(verdict, 0, "hash"));
}

/* From `status`, by the release. A club may have written one down, to check its file by. */
static const char *const digests[COUNT_OF(kept)] = {
    "441a331b83105c2dc6cee34a27529e5e", "31dc37c48e3b5d5c2353dd29baace14b",
    "b034b1010c6cec2b4c6206450f65882e", "ef609da5bfdefcae121ea0192522b7fe"};

TEST_EACH(it_has_the_digest_that_the_release_gave_it_even_once_upgraded, 0, COUNT_OF(kept))
{
    copy_kept(kept[_i]);
    ck_assert_str_eq(run_digest(), digests[_i]);
    run_ok("award us 1 --why Test");
    run_ok("undo");
    ck_assert_str_eq(run_digest(), digests[_i]);
}

TEST_EACH(it_plays_on, 0, COUNT_OF(kept))
{
    copy_kept(kept[_i]);
    const char *before = run_digest();
    run_ok("advance --seasons 2 --auto");
    ck_assert_str_ne(csv_cell(run_csv("status"), 0, "state"), "waiting");
    ck_assert_int_eq(csv_int(run_csv("verify"), 0, "replayed"), 1);
    run_ok("undo");
    ck_assert_str_eq(run_digest(), before);
}

TEST(its_question_can_be_answered)
{
    copy_kept("at-a-question");
    const Sheet *decisions = run_csv("decisions");
    run_ok("decide %s default", csv_cell(decisions, 0, "key"));
    ck_assert_int_eq(csv_rows(run_csv("decisions")), csv_rows(decisions) - 1);
}

TEST(its_battle_can_be_fought)
{
    copy_kept("at-a-battle");
    run_ok("battle resolve %s", csv_cell(run_csv("battles --state declared"), 0, "id"));
    ck_assert_int_eq(csv_rows(run_csv("battles --state declared")), 0);
}

TEST(one_man_added_after_the_upgrade_is_caught)
{
    copy_kept("mid-war");
    run_ok("undo");
    tamper("war.muster",
           "UPDATE units SET men = men + 1 WHERE first_moment = 2 AND id = 'us-rifles'");
    ASSERT_CONTAINS(run_refused("verify"), "does not match its hash");
}

/* Step 2 of mid-war plays from April to October 1812, with nobody giving orders. */
TEST(a_month_inside_a_long_step_is_played_again_if_that_gives_the_stored_end)
{
    copy_kept("mid-war");
    const Sheet *answers = read_answers();
    const int july = csv_find(answers, "at", "1812-07");
    assert_as_the_release_said(answers, july, "--at");
    ck_assert_str_eq(run("status --at 1812-07").err, "");

    ASSERT_CONTAINS(run_refused("undo --to 1812-07"), "--for-good");
    run_ok("undo --to 1812-07 --for-good");
    assert_as_the_release_said(answers, july, "");
    ck_assert_int_eq(csv_int(run_csv("verify"), 0, "replayed"), 1);
}

TEST(if_it_does_not_the_nearest_stored_step_is_shown_and_said_to_be)
{
    copy_kept("mid-war");
    tamper("war.muster", "UPDATE units SET men = men + 1 WHERE first_step = 2");
    ASSERT_CONTAINS(run("status --at 1812-05").err, "nearest step that was stored, in April 1812");
    ck_assert_int_eq(csv_int(run_csv("status --at 1812-05"), 0, "month"), 4);
    ck_assert_int_eq(csv_int(run_csv("status --at 1812-09"), 0, "month"), 10);

    const char *present = run_digest();
    ASSERT_CONTAINS(run_ok("undo --to 1812-09"), "without storing it");
    ck_assert_int_eq(csv_int(run_csv("status"), 0, "month"), 4);
    run_ok("redo --all");
    ck_assert_str_eq(run_digest(), present);
}

/* The figures are those that make.sh typed in. */
TEST(the_format_1_campaign_opens_and_plays_on)
{
    copy_kept("corrected");
    const Sheet *regiments = run_csv("regiments --side us");
    const int row = csv_find(regiments, "name", "Légion & Co");
    ck_assert_int_eq(csv_int(regiments, row, "men"), 321);
    ASSERT_CONTAINS(run_ok("orders --player Ann"), "Sandwich");
    ck_assert_int_eq(csv_rows(run_csv("battles --state declared")), 1);
    run_ok("redo");
    ck_assert_int_eq(csv_int(run_csv("regiments --side us"), row, "men"), 123);
    run_ok("advance --seasons 2 --auto");
    ck_assert_int_eq(csv_int(run_csv("status"), 0, "year"), 1813);
    run_ok("undo --to 1");
    ck_assert_int_eq(csv_int(run_csv("status"), 0, "month"), 7);
}

static int columns_only_in(const char *path, const char *other)
{
    static const char columns[] = "SELECT t.name, c.name, c.type FROM %1$s.sqlite_schema t, "
                                  "pragma_table_xinfo(t.name, '%1$s') c WHERE t.type = 'table'";
    const char *own = text_format(arena, columns, "main");
    const char *others = text_format(arena, columns, "other");
    return tamper_count(
        path, text_format(arena, "ATTACH '%s' AS other; SELECT count(*) FROM (%s EXCEPT %s)", other,
                          own, others));
}

/* If this fails, a script of format 1 was edited: put the change in a folder of its own. */
TEST(an_upgraded_file_has_the_columns_of_a_new_one)
{
    copy_kept("corrected");
    run_ok("award us 1 --why Test");
    run_ok("new new.muster --campaign detroit-1812");
    ck_assert_int_eq(columns_only_in("war.muster", "new.muster"), 0);
    ck_assert_int_eq(columns_only_in("new.muster", "war.muster"), 0);
}

/* Since format 2, every event has a kind. */
TEST(it_is_not_held_to_a_newer_invariant_as_a_new_campaign_is)
{
    copy_kept("mid-war");
    run_ok("award us 1 --why Test");
    ck_assert_int_gt(tamper_count("war.muster", "SELECT count(*) FROM events WHERE kind IS NULL"),
                     0);
    run_ok("news");

    run_ok("new new.copy --campaign detroit-1812");
    run_ok("-f new.copy advance --auto");
    tamper("new.copy", "UPDATE events SET kind = NULL");
    ASSERT_CONTAINS(run_refused("-f new.copy news"), "what kind of event");
}

TEST(a_backup_of_it_is_still_of_format_1_and_says_which_month_it_holds)
{
    copy_kept("mid-war");
    const Run backup = run("backup copy.backup --at 1812-09");
    ASSERT_CONTAINS(backup.err, "nearest step that was stored, in October 1812");
    ASSERT_CONTAINS(backup.out, "at step 2, in October 1812");
    ck_assert_int_eq(tamper_count("copy.backup", "PRAGMA user_version"), 1);
    ck_assert_int_eq(csv_int(run_csv("-f copy.backup status"), 0, "month"), 10);
}
