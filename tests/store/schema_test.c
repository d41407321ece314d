#include "store/schema.h"

#include "store/files.h"
#include "support/run.h"
#include "support/tamper.h"

/* The shipped scripts, and one more format after them. */
static FileList scripts_with(const char *statements)
{
    FileList scripts = schema_scripts(arena);
    const char *name = text_format(arena, "%03d/10-test.sql", schema_latest(scripts) + 1);
    LIST_PUSH(arena, &scripts, (File){name, statements, strlen(statements)});
    return scripts;
}

static bool upgrade(FileList scripts)
{
    Sql sql;
    const bool done = sql_open(&sql, "war.muster", &error) && sql_script(&sql, "BEGIN IMMEDIATE") &&
                      schema_upgrade(&sql, scripts, schema_format(&sql, scripts)) &&
                      sql_script(&sql, "COMMIT");
    sql_close(&sql);
    return done;
}

TEST(an_upgrade_runs_only_the_later_scripts_and_keeps_the_rows)
{
    run_ok("new war.muster --campaign detroit-1812");
    const int units = tamper_count("war.muster", "SELECT count(*) FROM units");
    const FileList scripts = scripts_with("ALTER TABLE units ADD COLUMN drums INTEGER DEFAULT 1");
    ASSERT_OK(upgrade(scripts));
    ASSERT_OK(upgrade(scripts));
    ck_assert_int_eq(tamper_count("war.muster", "SELECT sum(drums) FROM present_units"), units);
    ck_assert_int_eq(tamper_count("war.muster", "PRAGMA user_version"), schema_latest(scripts));
    ASSERT_CONTAINS(run_refused("history"), "from a newer Muster");
}

TEST(an_upgrade_that_fails_half_way_changes_nothing)
{
    run_ok("new war.muster --campaign detroit-1812");
    ASSERT_REFUSED(upgrade(scripts_with("DELETE FROM units; DROP TABLE nowhere")), "no such table");
    run_ok("verify");
}

TEST(the_views_show_the_present_and_follow_an_undo)
{
    static const char guns[] = "SELECT guns FROM present_ships WHERE id = 'wasp'";
    static const char awards[] = "SELECT count(*) FROM present_victory_ledger WHERE points = 7";
    run_ok("new war.muster --campaign detroit-1812");
    run_ok("add ship name=Wasp side=us lake=erie guns=4");
    run_ok("set ship wasp guns=9 --why Refit");
    run_ok("award british 7 --why Test");
    ck_assert_int_eq(tamper_count("war.muster", guns), 9);
    ck_assert_int_eq(tamper_count("war.muster", awards), 1);
    run_ok("undo --to 2");
    ck_assert_int_eq(tamper_count("war.muster", guns), 4);
    ck_assert_int_eq(tamper_count("war.muster", awards), 0);
}

TEST(settings_that_an_old_campaign_never_knew_are_the_shipped_ones)
{
    run_ok("new new.muster --campaign detroit-1812 --seed old");
    run_ok("backup old.muster");
    tamper("old.muster",
           "UPDATE rule_files SET content = CAST('Club,Setting\n77,british_income_1812'"
           " AS BLOB) WHERE name = 'settings.csv';"
           "DELETE FROM rule_files WHERE name IN ('war.csv', 'campaign-settings.csv')");
    run_ok("advance -f old.muster --month --auto");
    ck_assert_int_ge(csv_find(run_csv("supply -f old.muster --side british"), "points", "77"), 0);
}

static void copy_format_1(void)
{
    File file;
    ASSERT_OK(file_read(source_path("tests/store/format-1.campaign"), &file, &error));
    write_bytes("war.muster", file.bytes, file.size);
}

/* The figures are those that tests/store/format-1.sh typed in. */
TEST(the_format_1_campaign_opens_and_plays_on)
{
    copy_format_1();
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
    copy_format_1();
    run_ok("status");
    run_ok("new new.muster --campaign detroit-1812");
    ck_assert_int_eq(columns_only_in("war.muster", "new.muster"), 0);
    ck_assert_int_eq(columns_only_in("new.muster", "war.muster"), 0);
}
