/* Battles under profiles and on the lakes, from the pack to the result. */
#include "support/muster_roll.h"
#include "support/visitor.h"

#define BATTLE "chippawa-1814-07"

static const char *const shipped[] = {"black-powder", "sharp-practice", "general-de-brigade",
                                      "rebels-and-patriots", "fire-and-fury"};

static void declare(const char *options)
{
    run_ok("new " VISITED_FILE " --campaign niagara-1814 --seed test %s", options);
    write_file("more.csv", "id,side,name,kind,men,place\nblues,us,Blues,regular,800,buffalo\n"
                           "reds,british,Reds,regular,480,queenston\n"
                           "few,british,Few,regular,60,queenston\n");
    run_ok("add regiments more.csv");
    run_ok("battle new --place chippawa --attacker us blues reds few");
}

static int count_of(const char *unit, const char *column)
{
    const Sheet *regiments = run_csv("regiments");
    return csv_int(regiments, csv_find(regiments, "id", unit), column);
}

TEST_EACH(a_shipped_profile_has_every_paper, 0, COUNT_OF(shipped))
{
    declare("");
    run_ok("battle stage " BATTLE " --rules %s", shipped[_i]);
    const char *xml = run_ok("battle export " BATTLE);
    ck_assert(xml_is_valid(xml, "order-of-battle.xsd"));
    ck_assert_str_ne(xml_ask(xml, "//unit[@id='blues']//stat/@value"), "");
    ASSERT_CONTAINS(run_ok("battle print " BATTLE " --only rosters"), "own conversion");
    ck_assert(xml_is_valid(run_ok("battle form " BATTLE " --format xml"), "result-form.xsd"));
    run_ok("battle form " BATTLE " -o form.csv");
    run_ok("battle result " BATTLE " form.csv --winner draw");
    ck_assert_int_eq(count_of("blues", "men"), 800);
}

/* Shaken loses 20%. Broken loses 30%, and 15% more as prisoners. */
TEST(states_become_losses_piece_by_piece)
{
    declare("");
    run_ok("battle stage " BATTLE " --rules black-powder");
    ASSERT_CONTAINS(run_refused("battle result " BATTLE " --winner us --state reds=gone"),
                    "Steady, Hit, Shaken or Broken");
    const Sheet *result =
        run_csv("battle result " BATTLE " --winner us --state A2=shaken --state reds=Broken");
    ck_assert_int_eq(count_of("blues", "men"), 800 - 80);
    ck_assert_int_eq(count_of("reds", "men"), 480 - 144 - 72);
    ck_assert_int_eq(count_of("few", "men"), 60 - 18 - 9);
    ck_assert_str_eq(csv_cell(result, csv_find(result, "unit", "reds"), "routed"), "yes");
    run_ok("verify");
}

/* 860 men are 44 figures, in wings of 24 and 20. */
TEST(each_wing_loses_by_its_own_strength)
{
    declare("");
    run_ok("set regiment blues men=860 --why test");
    run_ok("battle result " BATTLE " --winner us --rules black-powder --state A1=shaken");
    ck_assert_int_eq(count_of("blues", "men"), 860 - 94);
}

TEST(a_form_of_a_profiles_file_is_not_read_without_it)
{
    declare("");
    write_file("ours.csv", "setting,value\nname,Ours\nharm_percent,50\n");
    run_ok("battle form " BATTLE " --rules ours.csv -o form.csv");
    ASSERT_CONTAINS(run_refused("battle result " BATTLE " form.csv --winner us"), "your own, ours");
    run_ok("battle result " BATTLE " form.csv --winner us --rules ours.csv");
}

TEST(the_page_takes_a_result_in_the_rules_own_terms)
{
    declare("");
    run_ok("battle stage " BATTLE " --rules black-powder");
    visitor_open_site(VISITED_FILE);
    const View page = visit("umpire", "/battle?id=" BATTLE);
    ck_assert_int_eq(view_all(page, "//select/option[.='Shaken']").count, 3);
    ck_assert_int_ge(view_all(page, "//select[@name='rules']//option[.='Sharp Practice']").count,
                     1);
}

/* 800 men are 21 stands of 39, so three are a seventh. Half of those have only strayed. */
TEST(half_of_the_lost_stands_have_strayed)
{
    declare("");
    run_ok("battle stage " BATTLE " --rules fire-and-fury");
    ASSERT_CONTAINS(run_refused("battle result " BATTLE " --winner us --stands-lost blues=22"),
                    "it had 21");
    const Sheet *result = run_csv("battle result " BATTLE " --winner us --stands-lost blues=3");
    ck_assert_int_eq(csv_int(result, 0, "men_lost"), 114);
    ck_assert_int_eq(csv_int(result, 0, "strayed"), 57);
}

/* 600 of the 800 play, as 120 figures. Of the 200 men lost 100 are hurt, which is one in six. */
TEST(the_men_whom_a_detachment_plays_for_share_its_harm)
{
    declare("");
    run_ok("battle stage " BATTLE " --rules sharp-practice");
    run_ok("battle result " BATTLE " --winner us --figures-lost blues=40");
    ck_assert_int_eq(count_of("blues", "men"), 800 - 200 - 33);
}

TEST(a_sixth_rule_set_needs_only_a_file)
{
    declare("");
    write_file("ours.csv", read_file(source_path("tests/tabletop/generic/sixth.csv")));
    ASSERT_CONTAINS(run_ok("check ours.csv"), "sound profile");
    run_ok("profiles add ours.csv");
    ASSERT_CONTAINS(run_refused("profiles add ours.csv"), "--replace");
    write_file("ours.csv", "");
    run_ok("battle stage " BATTLE " --rules muskets-tomahawks");
    const char *xml = run_ok("battle export " BATTLE);
    ck_assert(xml_is_valid(xml, "order-of-battle.xsd"));
    ck_assert_str_eq(xml_ask(xml, "//unit[@id='blues']/stat[@name='Shooting']/@value"), "5+");
    ck_assert_str_eq(xml_ask(xml, "count(//unit[@id='blues']//part)"), "7");
    ASSERT_CONTAINS(run_ok("battle print " BATTLE), "Firing line");
    ck_assert_int_ge(csv_find(run_csv("battle fit " BATTLE), "rules", "muskets-tomahawks"), 0);
    run_ok("battle result " BATTLE " --winner us --figures-lost blues=8");
    ck_assert_int_eq(count_of("blues", "men"), 720);
    run_ok("verify");
}

TEST(a_folder_of_tables_may_bring_a_profile_and_is_checked)
{
    write_file("ours/tabletop/profiles/house.csv",
               "setting,value,arm\nname,House\nstat Fire,3,boats\n");
    ASSERT_CONTAINS(run_refused("check ours"), "house.csv, row 3, column arm");
    write_file("ours/tabletop/profiles/house.csv", "setting,value\nname,House\nstat Fire,3\n");
    declare("--tables ours");
    ck_assert_str_eq(xml_ask(run_ok("battle export " BATTLE " --rules house"), "//stat/@value"),
                     "3");
}

TEST(an_exported_profile_comes_back_under_a_new_name)
{
    declare("");
    const char *text = run_ok("profiles export black-powder");
    write_file("ours.csv", text);
    ASSERT_CONTAINS(run_refused("profiles add ours.csv"), "Change the row 'name'");
    write_file("ours.csv", text_format(arena, "%.*s Ours%s",
                                       (int)(strstr(text, "Powder") + strlen("Powder") - text),
                                       text, strstr(text, "Powder") + strlen("Powder")));
    run_ok("profiles add ours.csv");
    ck_assert_int_ge(csv_find(run_csv("profiles"), "id", "black-powder-ours"), 0);
    run_ok("undo");
    ck_assert_int_eq(csv_find(run_csv("profiles"), "id", "black-powder-ours"), -1);
}

static int damage_of(const char *ship)
{
    const Sheet *ships = run_csv("ships");
    return csv_int(ships, csv_find(ships, "id", ship), "damage");
}

TEST(a_ship_has_a_roster_and_is_repaired_by_the_month)
{
    run_ok("new " VISITED_FILE " --seed test");
    run_ok("add ship id=ours name=Ours side=us lake=champlain guns=20");
    run_ok("add ship id=theirs name=Theirs side=british lake=champlain guns=20");
    const char *battle =
        csv_cell(run_csv("battle new --place plattsburgh --attacker us ours theirs"), 0, "id");
    const char *pack = run_ok("battle print %s --only rosters", battle);
    ASSERT_CONTAINS(pack, "Brig");
    ASSERT_CONTAINS(pack, "17 × 32-pdr");
    ck_assert(xml_is_valid(run_ok("battle export %s", battle), "order-of-battle.xsd"));
    ASSERT_CONTAINS(run_refused("battle result %s --winner us --damage ours=100", battle), "sunk");
    ASSERT_CONTAINS(run_ok("battle result %s --winner draw --damage ours=70%%", battle),
                    "4 months");
    ck_assert_int_eq(damage_of("ours"), 70);
    run_ok("advance --auto");
    ck_assert_int_eq(damage_of("ours"), 10);
}
