/* A club's own campaign, as small as one can be, and the faults that it may have. */
#include <stdio.h>

#include "support/run.h"

#define UNITS "id,name,side,kind,men,place"

static void write_campaign(void)
{
    write_file("ours/campaign.csv", "id,name,start,end,victory\nwar,Ours,1812-04,1812-12,50\n");
    write_file("ours/regions.csv", "id,name,side\nnew-york,New York,us\n");
    write_file("ours/places.csv", "id,name,region,side,kind,latitude,longitude\n"
                                  "albany,Albany,new-york,us,city,42.65,-73.75\n");
    write_file("ours/regiments.csv", UNITS "\nfirst,First,us,militia,300,albany\n");
}

TEST(a_regiment_is_green_average_and_local_unless_the_sheet_says_otherwise)
{
    write_campaign();
    run_ok("check ours");
    run_ok("new war.muster --campaign ours");
    const Sheet *units = run_csv("regiments");
    ck_assert_str_eq(csv_cell(units, 0, "training"), "green");
    ck_assert_str_eq(csv_cell(units, 0, "morale"), "average");
    ck_assert_str_eq(csv_cell(units, 0, "region"), "new-york");
}

static const struct {
    const char *file;
    const char *text;
    const char *place;
    const char *cause;
} faults[] = {
    {"regiments", UNITS "\na,A,us,militia,300,albany\nA,B,us,militia,300,albany\n", "row 3",
     "the regiment a stands twice"},
    {"regiments", UNITS "\na,A,us,militia,0,albany\n", "row 2, column men", "at least one man"},
    {"regiments", UNITS "\na,A,us,militia,300,\n", "row 2, column place", "needs a place"},
    {"regiments", UNITS ",training,training_ends\na,A,us,militia,300,albany,elite,1812-10\n",
     "row 2", "both a training and a morale"},
    {"regiments",
     UNITS ",training,morale,training_ends\na,A,us,militia,300,albany,elite,high,1812-10\n",
     "row 2", "or a date when its training ends"},
    {"regions", "id,name,side,musters\nnew-york,New York,us,yes\nmaine,Maine,us,yes\n", "row 3",
     "recruitment.csv has no row for maine"},
    {"reinforcements", "id,name,side,place,due\na,A,us,albany,1812-07\n", "row 2, column men",
     "either men or squadrons"},
    {"links", "from,to,kind,miles\nalbany,albany,road,10\n", "row 2", "joins a place to itself"},
    {"campaign", "id,name,start,end,victory\nwar,Ours,1812-05,1812-12,50\n", "row 2",
     "first month of a season"},
    {"campaign", "id,name,start,end,victory\nwar,Ours,1812-04,1811-12,50\n", "row 2",
     "ends before it starts"},
    {"settings", "setting,printed,club\nsiege_month,2,2\n", "row 2",
     "Did you mean 'siege_months'?"},
    {"settings", "setting,printed\nsiege_months,2\n", "row 1", "no column club"},
};

TEST(each_fault_is_named_by_its_file_and_row)
{
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *path = text_format(arena, "ours/%s.csv", faults[i].file);
        write_campaign();
        write_file(path, faults[i].text);
        const char *told = run_refused("new war.muster --campaign ours");
        ASSERT_CONTAINS(told, text_format(arena, "%s.csv, %s", faults[i].file, faults[i].place));
        ASSERT_CONTAINS(told, faults[i].cause);
        ck_assert_int_eq(remove(path), 0);
    }
}

TEST(a_row_that_stands_twice_in_a_table_is_refused)
{
    static const char *const tables[] = {"recruitment", "tribes", "modifiers", "settings"};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        const char *text = read_file(source_path(text_format(arena, "tables/%s.csv", tables[i])));
        const char *first_row = text_split(arena, text, "\n").at[1];
        write_file(text_format(arena, "ours/%s.csv", tables[i]),
                   TEXT_JOIN(arena, "", text, first_row));
    }
    write_file("ours/turnout.csv", "min,max,turnout\n6,1,A\n");
    const char *told = run_refused("check ours");
    ASSERT_CONTAINS(told, "new-york stands twice");
    ASSERT_CONTAINS(told, "ojibwe stands twice");
    ASSERT_CONTAINS(told, "year-1812 stands twice");
    ASSERT_CONTAINS(told, "first_year is set twice");
    ASSERT_CONTAINS(told, "1 is less than the row's min of 6");
}
