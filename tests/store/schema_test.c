#include "store/schema.h"

#include <limits.h>

#include "store/store.h"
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

TEST(first_release_settings_that_a_campaign_has_lost_are_the_shipped_ones)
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

TEST(every_kind_of_record_has_a_view_of_the_present)
{
    run_ok("new war.muster --campaign detroit-1812 --seed views");
    run_ok("computer take us");
    run_ok("advance --seasons 2 --auto");
    run_ok("undo --to 1812-09");
    Store store;
    ASSERT_OK(store_open(&store, "war.muster", STORE_READ, &error));
    const World *world = store_load_world(&store, store.head, ~(KindSet)0);
    store_close(&store);
    FOR_KINDS (kind) {
        const char *query =
            text_format(arena, "SELECT count(*) FROM present_%s", record_table(kind));
        ck_assert_int_eq(tamper_count("war.muster", query), world->lists[kind].count);
    }
    ck_assert_int_eq(
        tamper_count("war.muster", "SELECT step FROM present_steps WHERE date = '1812-09'"), 3);
}

/* If one fails, the schema and the field descriptors disagree on what a column may hold. */
TEST(the_schema_bounds_each_number_as_its_field_does)
{
    run_ok("new war.muster --campaign detroit-1812");
    FOR_KINDS (kind) {
        FOR_ITEMS (const Field, field, record_type(kind)->shape) {
            if (field->type != FIELD_INT)
                continue;
            const char *bounds = field->max == INT_MAX ? text_format(arena, ">= %d", field->min)
                                                       : text_format(arena, "BETWEEN %d AND %d",
                                                                     field->min, field->max);
            const char *query = text_format(
                arena, "SELECT instr(sql, 'CHECK (%s %s)') FROM sqlite_schema WHERE name = '%s'",
                field->name, bounds, record_table(kind));
            ck_assert_msg(tamper_count("war.muster", query) > 0, "%s", query);
        }
    }
}

static const char *const nonsense[] = {
    "UPDATE units SET men = -1",
    "UPDATE units SET side = 'french'",
    "UPDATE units SET guns = 4 WHERE arm = 'infantry'",
    "UPDATE units SET morale = NULL",
    "UPDATE ports SET guns_building = 20, ready = NULL",
    "UPDATE links SET \"to\" = \"from\"",
    "UPDATE places SET coastal = 2",
};

TEST_EACH(sqlite_itself_refuses_nonsense, 0, COUNT_OF(nonsense))
{
    run_ok("new war.muster --campaign detroit-1812");
    Sql sql;
    ASSERT_OK(sql_open(&sql, "war.muster", &error));
    ASSERT_REFUSED(sql_script(&sql, nonsense[_i]), "CHECK constraint failed");
    sql_close(&sql);
}
