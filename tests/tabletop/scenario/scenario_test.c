/* Scenarios and their plans, as the order of battle gives them. */
#include "model/terms.h"
#include "support/run.h"
#include "tabletop/papers/xml.h"

#include <stdio.h>
#include <stdlib.h>

static const char *attribute(const XmlElement *element, const char *name)
{
    FOR_ITEMS (const Attribute, each, element->attributes) {
        if (text_equal(each->name, name))
            return each->value;
    }
    return "";
}

static double inches(const XmlElement *element, const char *name)
{
    return strtod(attribute(element, name), NULL);
}

/* The first child of that name with such an attribute; NULL if there is none. */
static const XmlElement *child(const XmlElement *parent, const char *name, const char *key,
                               const char *value)
{
    FOR_ITEMS (const XmlElement, each, parent->children) {
        if (text_equal(each->name, name) && strstr(attribute(each, key), value) != NULL)
            return each;
    }
    return NULL;
}

static const XmlElement *exported(const char *options)
{
    const char *xml = run_ok("battle export %s", options);
    XmlElement *root = NEW(arena, XmlElement);
    ASSERT_OK(xml_read(&(File){"x", xml, strlen(xml)}, "x", root, &error));
    return child(root, "scenario", "", "");
}

static const XmlElement *scenario_at(const char *place, const char *battle, const char *export)
{
    run_ok("battle new --place %s --attacker us %s us-4th-infantry us-6th-infantry us-5th-infantry "
           "'49th foot'",
           place, battle);
    const XmlElement *scenario =
        exported(text_format(arena, "%s-1812-04 --rules chapultepec %s", place, export));
    run_ok("battle cancel %s-1812-04", place);
    return scenario;
}

/* The nearest of north, east, south and west to where a feature lies from the table's middle. */
static char quarter_of(const XmlElement *table, double x, double y)
{
    const double across = (x - 36) / 36;
    const double down = (y - 24) / 24;
    const int edge = across * across > down * down ? (across > 0 ? 1 : 3) : (down > 0 ? 2 : 0);
    return "NESW"[((int)inches(table, "top-bearing") + 45 + 90 * edge) / 90 % 4];
}

static const struct {
    const char *place;
    char water;
} shores[] = {{"york", 'S'},      {"oswego", 'N'},     {"burlington", 'W'}, {"lewiston", 'W'},
              {"queenston", 'E'}, {"west-point", 'E'}, {"erie", 'N'}};

TEST(the_shore_is_on_its_true_side_and_a_landing_comes_from_it)
{
    run_ok("new war.muster --seed plans");
    for (int i = 0; i < COUNT_OF(shores); i++) {
        const XmlElement *scenario = scenario_at(shores[i].place, "--kind landing", "");
        const XmlElement *table = scenario->children.at;
        const XmlElement *wet[] = {child(table, "feature", "kind", "water"),
                                   child(scenario, "deployment", "side", "us")};
        for (int j = 0; j < COUNT_OF(wet); j++)
            ck_assert_msg(quarter_of(table, inches(wet[j], "x-in") + inches(wet[j], "width-in") / 2,
                                     inches(wet[j], "y-in") + inches(wet[j], "depth-in") / 2) ==
                              shores[i].water,
                          "%s", shores[i].place);
    }
}

TEST(roads_leave_towards_the_real_neighbours)
{
    run_ok("new war.muster --seed plans");
    const XmlElement *table = scenario_at("canandaigua", "", "")->children.at;
    static const char *const roads[][2] = {{"Utica", "E"}, {"Buffalo", "W"}};
    for (int i = 0; i < COUNT_OF(roads); i++) {
        char *rest = NULL;
        const double x = strtod(
            strrchr(attribute(child(table, "feature", "name", roads[i][0]), "points"), ' '), &rest);
        ck_assert_int_eq(quarter_of(table, x, strtod(rest + 1, NULL)), *roads[i][1]);
    }
}

TEST(a_second_battle_is_on_the_same_ground_and_another_place_is_not)
{
    run_ok("new war.muster --seed plans");
    const XmlElement *first = scenario_at("utica", "", "")->children.at;
    const XmlElement *other = scenario_at("carlisle", "", "")->children.at;
    ck_assert_int_eq(remove("war.muster"), 0);
    run_ok("new war.muster --seed other");
    const XmlElement *second = scenario_at("utica", "--kind rearguard", "")->children.at;
    ck_assert_int_eq(second->children.count, first->children.count);
    for (int i = 0; i < first->children.count; i++)
        ck_assert_str_eq(attribute(&second->children.at[i], "points"),
                         attribute(&first->children.at[i], "points"));
    ck_assert_str_ne(attribute(other->children.at, "points"),
                     attribute(first->children.at, "points"));
}

static void assert_on_table(const XmlElement *parent, double width, double depth)
{
    FOR_ITEMS (const XmlElement, each, parent->children) {
        if (*attribute(each, "points") == '\0')
            continue;
        ck_assert(inches(each, "x-in") >= 0 && inches(each, "y-in") >= 0);
        ck_assert(inches(each, "width-in") + inches(each, "depth-in") > 0);
        ck_assert_double_le(inches(each, "x-in") + inches(each, "width-in"), width + 0.11);
        ck_assert_double_le(inches(each, "y-in") + inches(each, "depth-in"), depth + 0.11);
    }
}

static const char *const kinds[] = {"meeting",   "attack", "assault",  "landing", "crossing",
                                    "rearguard", "ambush", "surprise", "raid",    "relief"};

TEST_EACH(every_kind_is_whole_and_lies_on_a_small_table, 0, COUNT_OF(kinds))
{
    run_ok("new war.muster --seed plans");
    const XmlElement *scenario =
        scenario_at(_i % 2 == 0 ? "kingston" : "plattsburgh",
                    text_format(arena, "--kind %s --works field", kinds[_i]), "--table 4x3");
    ck_assert_str_eq(attribute(scenario, "kind"), kinds[_i]);
    assert_on_table(scenario, 48, 36);
    assert_on_table(scenario->children.at, 48, 36);
    FOR_SIDES (side) {
        ck_assert_ptr_nonnull(child(scenario, "deployment", "side", side_key(side)));
        ck_assert_ptr_null(
            strchr(attribute(child(scenario, "objective", "side", side_key(side)), "text"), '['));
        ASSERT_CONTAINS(attribute(child(scenario, "situation", "side", side_key(side)), "text"),
                        "April 1812");
    }
}

TEST(boats_bring_three_waves_which_the_enemy_is_not_told_of)
{
    run_ok("new war.muster --seed plans");
    const XmlElement *whole = scenario_at("york", "--kind landing", "");
    ck_assert_ptr_nonnull(child(whole, "arrival", "turn", "3"));
    const XmlElement *british = scenario_at("york", "--kind landing", "--side british");
    ck_assert_ptr_null(child(british, "arrival", "side", "us"));
    ck_assert_ptr_null(child(british, "situation", "side", "us"));
    ck_assert_str_eq(attribute(child(british, "objective", "side", "british"), "text"),
                     attribute(child(whole, "objective", "side", "british"), "text"));
}

/* In mid-April at 43 degrees north the sun is up for 13 hours and a quarter. */
TEST(the_light_goes_by_the_date_and_slow_rules_get_more_turns)
{
    run_ok("new war.muster --seed plans");
    const XmlElement *quick = scenario_at("utica", "", "");
    ASSERT_CONTAINS(attribute(quick, "light"), "sets at 18:30");
    ck_assert_double_gt(inches(scenario_at("utica", "", "--rules san-jacinto"), "turns"),
                        inches(quick, "turns"));
}

TEST(a_file_that_ends_in_svg_gets_the_plan)
{
    write_file("f.csv", "side,name,kind,men\nus,A,regular,900\nbritish,B,regular,900\n");
    run_ok("battle scenario --forces f.csv --attacker us -o plan.svg");
    ASSERT_CONTAINS(read_file("plan.svg"), "<svg");
    ASSERT_CONTAINS(run_ok("battle scenario --forces f.csv --attacker us"), "inches of trail");
}

TEST(a_club_edits_a_kind_and_is_told_of_its_slips)
{
    write_file("f.csv", "side,name,kind,men\nus,A,regular,900\nbritish,B,regular,900\n");
    static const char sheet[] =
        "kind,turns,sets_up,moves_first,field,attacker_area,attacker_situation,attacker_objective,"
        "attacker_rounds,"
        "defender_area,defender_situation,defender_objective,defender_rounds\nattack,20,attacker,"
        "defender,Argue.,edge,Go.,Take %s.,5,half,Stay.,Keep it.,5\n";
    write_file("ours/battle-kinds.csv", text_format(arena, sheet, "[ground]"));
    const Sheet *row =
        run_csv("battle scenario --forces f.csv --attacker us --works fort --tables ours");
    ck_assert_int_eq(csv_int(row, 0, "turns"), 20);
    ASSERT_CONTAINS(csv_cell(row, 0, "us_objective"), "Take the ");
    write_file("ours/battle-kinds.csv", text_format(arena, sheet, "[hill]"));
    ASSERT_CONTAINS(run_refused("battle scenario --forces f.csv --attacker us --tables ours"),
                    "row 2, column attacker_objective: '[hill]' is none of");
}
