/* `check`, and a campaign's own tables. */
#include <stdio.h>

#include "base/assets.h"
#include "base/buffer.h"
#include "store/files.h"
#include "support/run.h"
#include "support/tamper.h"

static void edit(const char *path, const char *old, const char *replacement)
{
    const char *text = read_file(path);
    const char *at = strstr(text, old);
    ck_assert_msg(at != NULL, "%s has no %s", path, old);
    write_file(path, text_format(arena, "%.*s%s%s", (int)(at - text), text, replacement,
                                 at + strlen(old)));
}

static void append(const char *path, const char *text)
{
    write_file(path, TEXT_JOIN(arena, "", read_file(path), text));
}

static void copy_campaign(void)
{
    ASSERT_OK(folder_write("ours", assets_under(arena, "campaigns/detroit-1812/"), &error));
}

TEST(everything_shipped_is_sound)
{
    run_ok("check %s", source_path("tables"));
    run_ok("check %s", source_path("campaigns/war-of-1812"));
    run_ok("check %s", source_path("campaigns/niagara-1814"));
    run_ok("check %s", source_path("campaigns/detroit-1812"));
}

TEST(one_run_lists_every_fault_of_the_tables_once)
{
    run_ok("tables export ours --shipped");
    edit("ours/quality.csv", "5,5,veteran,poor,green,average,\n", "");
    append("ours/turnout.csv", "4,4,A\n");
    edit("ours/recruitment.csv", ",800,1600,2500,", ",850,1600,2500,");
    write_file("ours/activation.csv", "min,\"max\n");
    write_file("ours/sises.csv", "men\n");
    write_file("ours/tabletop/chapultepec/basing.csv", "");
    write_file("ours/tabletop/chapultepec/fire.csv", "");
    const char *faults = run_refused("check ours");
    ASSERT_CONTAINS(faults, "fire.csv: the file is empty");
    ASSERT_CONTAINS(faults, "ours/quality.csv, row 5");
    ASSERT_CONTAINS(faults, "ours/turnout.csv, row");
    ASSERT_CONTAINS(faults, "850");
    ASSERT_CONTAINS(faults, "ours/activation.csv, row 1: a quotation mark");
    ASSERT_CONTAINS(faults, "Did you mean 'sizes.csv'?");
    ASSERT_CONTAINS(faults, "basing.csv: the file is empty");
    ASSERT_LACKS(strstr(faults, "quotation mark") + 1, "quotation mark");
}

TEST(one_run_lists_every_fault_of_a_campaign)
{
    copy_campaign();
    write_file("ours/ships.csv", "id,name\n");
    write_file("ours/links.csv", "from,to,kind,miles\ndetroit,sandwich,river,1\n"
                                 "sandwich,amherstburg,road,18\ndetroit,atlantis,road,x\n");
    ck_assert_int_eq(rename("ours/reinforcements.csv", "ours/reinforcments.csv"), 0);
    const char *faults = run_refused("check ours");
    ASSERT_CONTAINS(faults, "ships.csv, row 1: the header has no column guns");
    ASSERT_CONTAINS(faults, "links.csv, row 4, column to: there is no place 'atlantis'");
    ASSERT_CONTAINS(faults, "links.csv, row 4, column miles");
    ASSERT_CONTAINS(faults, "Did you mean 'reinforcements.csv'?");
    ASSERT_CONTAINS(faults, "erie cannot be reached from");
    ASSERT_LACKS(faults, "amherstburg cannot");
}

TEST(a_campaign_may_have_5000_places_and_no_more)
{
    copy_campaign();
    Buffer places = {.arena = arena};
    buffer_add(&places, "id,name,region,latitude,longitude\n");
    for (int i = 0; i < 5001; i++)
        buffer_format(&places, "p%d,P,ohio-river,40,-80\n", i);
    write_file("ours/places.csv", buffer_text(&places));
    const char *faults = run_refused("new war.muster --campaign ours");
    ASSERT_CONTAINS(faults, "there are 5,001 rows under the header, and the limit is 5,000");
    ASSERT_LACKS(faults, "there is no place");
}

/* Every table at once is cut down to nothing, to its header, and to one row. */
TEST_EACH(empty_and_one_row_tables_are_refused, 0, 3)
{
    const FileList tables = assets_under(arena, "tables/");
    FOR_ITEMS (const File, table, tables) {
        const char *end = table->bytes;
        for (int line = 0; line < _i && strchr(end, '\n') != NULL; line++)
            end = strchr(end, '\n') + 1;
        write_bytes(TEXT_JOIN(arena, "/", "ours", table->name), table->bytes,
                    (size_t)(end - table->bytes));
    }
    ASSERT_CONTAINS(run_refused("check ours"), "ours/");
}

TEST(adopted_tables_rule_from_now_on_and_leave_the_past_alone)
{
    run_ok("new war.muster --seed adopt");
    run_ok("advance --auto");
    const char *past = run_ok("rolls --format csv");
    run_ok("tables export ours");
    ASSERT_CONTAINS(run_refused("tables export ours"), "already holds");
    ASSERT_CONTAINS(run_ok("tables adopt ours"), "has already");

    edit("ours/modifiers.csv", "year-1812,2", "year-1812,5");
    run_ok("tables adopt ours --why Keener");
    ck_assert(text_equal(run_ok("rolls --format csv"), past));
    ASSERT_LACKS(past, "year-1812 +5");
    run_ok("advance --month --auto");
    ASSERT_CONTAINS(run_ok("rolls --format csv"), "year-1812 +5");
    ASSERT_CONTAINS(run_ok("tables --format csv"), "modifiers.csv,yes");
    ASSERT_CONTAINS(run_ok("tables --format csv --at 2"), "modifiers.csv,no");
    run_ok("verify");

    edit("ours/tribes.csv", "wyandot,", "wendat,");
    ASSERT_CONTAINS(run_refused("tables adopt ours"), "no row for the tribe wyandot");
}

static void write_house_rule(void)
{
    write_file("ours/settings.csv", "setting,club\nbritish_income_1812,77\n");
}

static bool britain_was_paid_77(void)
{
    run_ok("advance --month --auto");
    return csv_find(run_csv("supply --side british"), "points", "77") >= 0;
}

TEST(two_lines_are_a_house_rule_wherever_tables_are_taken)
{
    write_house_rule();
    write_file("ours/tabletop/chapultepec/layout.csv", "setting,value\nscale,10\n");
    ASSERT_CONTAINS(run_ok("check ours"), "holds 2 tables, sound under both presets");
    run_ok("roll quality --tables ours");
    run_ok("simulate --wars 1 --campaign niagara-1814 --tables ours --compare ours");
    run_ok("new war.muster --tables ours");
    ck_assert(britain_was_paid_77());
    ck_assert_int_eq(tamper_count("war.muster", "SELECT count(*) FROM rule_files WHERE name = "
                                                "'settings.csv' AND instr(content, 'late_on')"),
                     1);
    run_ok("tables export whole");
    ASSERT_CONTAINS(read_file("whole/tabletop/chapultepec/layout.csv"), "\nscale,10,house,");
    ASSERT_CONTAINS(read_file("whole/tabletop/chapultepec/layout.csv"), "\nfewest_figures,");
    run_ok("verify");
}

TEST(adopted_rows_lie_over_the_campaigns_present_ones)
{
    write_house_rule();
    run_ok("new war.muster --tables ours");
    ASSERT_CONTAINS(run_ok("tables adopt ours"), "has already");
    write_file("more/settings.csv", "setting,club\nmilitia_months,3\n");
    ASSERT_CONTAINS(run_ok("tables adopt more"), "Adopted settings.csv from now on");
    ck_assert(britain_was_paid_77());
    run_ok("tables export whole");
    ASSERT_CONTAINS(read_file("whole/settings.csv"), "\nmilitia_months,0,3,");
    ASSERT_CONTAINS(run_ok("tables adopt whole"), "has already");
    run_ok("verify");
}

TEST(a_house_rule_that_can_have_no_effect_is_taken_with_a_note)
{
    write_file("ours/settings.csv", "setting,club\nus_income_later,77\n");
    ASSERT_CONTAINS(run("new printed.muster --tables ours --preset printed").err,
                    "ours/settings.csv: it has no column printed");
    run_ok("new war.muster --campaign niagara-1814");
    const Run adopted = run("-f war.muster tables adopt ours");
    ck_assert_int_eq(adopted.status, 0);
    ASSERT_CONTAINS(adopted.err, "campaign-settings.csv sets us_income_later to 8");
}

TEST(a_fault_in_a_tabletop_sheet_stops_a_new_campaign)
{
    write_file("ours/tabletop/san-jacinto/play.csv", "setting,value\nturns,0\n");
    ck_assert_str_eq(strstr(run_refused("new war.muster --tables ours"), "ours/"),
                     "ours/tabletop/san-jacinto/play.csv, row 2, column value: '0' is not between "
                     "1 and 200.\n");
}

TEST(a_damaged_tabletop_sheet_can_be_exported_and_replaced)
{
    run_ok("new war.muster --campaign detroit-1812");
    tamper("war.muster", "UPDATE rule_files SET content = CAST('setting,\"value' AS BLOB) "
                         "WHERE name = 'tabletop/generic.csv'");
    run_ok("tables export ours");
    ck_assert_str_eq(read_file("ours/tabletop/generic.csv"), "setting,\"value");
    write_file("ours/tabletop/generic.csv", read_file(source_path("tables/tabletop/generic.csv")));
    ASSERT_CONTAINS(run_ok("tables adopt ours"), "Adopted tabletop/generic.csv from now on");
}

TEST(a_running_war_is_not_simulated_by_tables_that_lack_its_tribes)
{
    run_ok("new war.muster --campaign detroit-1812");
    write_file("ours/tribes.csv", "tribe,name,status,a,b\nmiami,Miami,A,100,100\n");
    ASSERT_CONTAINS(run_refused("simulate --wars 1 --from war.muster --tables ours"),
                    "no row for the tribe shawnee");
}
