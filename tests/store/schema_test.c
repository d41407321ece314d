#include "store/schema.h"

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
