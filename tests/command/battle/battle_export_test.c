/* One-off battles, which need no campaign. */
#include "support/muster_roll.h"
#include "support/run.h"

#define ONE_OFF "--forces fight.csv --attacker british"

static void write_forces(void)
{
    write_file("fight.csv",
               "side,name,kind,men\nus,Blues,regular,2400\nbritish,Reds,regular,1440\n");
}

TEST(the_options_reach_the_export)
{
    write_forces();
    const char *xml = run_ok("battle export " ONE_OFF
                             " --rules chapultepec --scale 1:20 --terrain woods --works fort");
    ck_assert_str_eq(xml_ask(xml, "concat(/*/@terrain, /*/@works, //side[@id='british']/@role)"),
                     "woodsfortattacker");
    ck_assert_str_eq(xml_ask(xml, "//unit[@id='blues']/@figures"), "120");
}

TEST(a_side_gets_a_round_guess_of_its_enemy)
{
    write_forces();
    const char *xml = run_ok("--side us battle export " ONE_OFF " --rules chapultepec");
    ck_assert_str_eq(xml_ask(xml, "//side[@id='british']/@estimate"), "1000");
    ASSERT_LACKS(xml, "Reds");
}

TEST(a_clubs_own_profile_is_a_rule_set)
{
    write_forces();
    write_file("ours.csv", "setting;value\r\nname;Ours\r\nmen_a_figure;100\r\ngreen;Raw\r\n");
    const char *xml = run_ok("battle export " ONE_OFF " --rules ours.csv");
    ck_assert(xml_is_valid(xml, "order-of-battle.xsd"));
    ck_assert_str_eq(xml_ask(xml, "concat(//unit/@figures, //generic/@training)"), "24Raw");
}

TEST(a_warning_goes_beside_the_xml_and_not_into_it)
{
    write_forces();
    const Run result = run("battle export " ONE_OFF " --rules major-dundee");
    ck_assert(result.status == 0 && xml_is_valid(result.out, "order-of-battle.xsd"));
    ASSERT_CONTAINS(result.err, "too big for Major Dundee");
}

static const char *const misuses[][2] = {
    {"export --forces fight.csv --rules generic", "who attacks"},
    {"export " ONE_OFF " --rules chapultepek", "Did you mean 'chapultepec'?"},
    {"export " ONE_OFF " --rules generic --scale 0", "--scale"},
    {"export somewhere " ONE_OFF " --rules generic", "either"},
    {"print " ONE_OFF " --rules generic --only maps", "--only"},
    {"fit " ONE_OFF " --table large", "--table"},
    {"fit " ONE_OFF " --foot 1/2/3", "--foot"},
};

TEST_EACH(wrong_usage_is_explained, 0, COUNT_OF(misuses))
{
    write_forces();
    const Run result = run("battle %s", misuses[_i][0]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_CONTAINS(result.err, misuses[_i][1]);
}

TEST(a_collection_fits_alike_as_options_or_as_a_file)
{
    write_forces();
    write_file("box.csv", "side,arm,figures\nus,foot,30\nus,infantry,18\nbritish,foot,40\n");
    const Sheet *fits = run_csv("battle fit " ONE_OFF " --foot 48/40 --table 6x4");
    const int best = csv_find(fits, "recommended", "yes");
    ck_assert_str_eq(csv_cell(fits, best, "rules"), "chapultepec");
    ck_assert_int_eq(csv_int(fits, best, "scale"), 50);

    const char *advice = run_ok("battle fit " ONE_OFF " --foot 48/40 --table 6x4");
    ASSERT_CONTAINS(advice, "short of 12 US foot");
    ck_assert_str_eq(run_ok("battle fit " ONE_OFF " --owns box.csv --table 120x180cm"), advice);
}

TEST(a_pack_of_chosen_parts_names_its_leaders_divisions_and_ground)
{
    write_file("fight.csv", "side,name,kind,men,formation,leader\nus,Blues,regular,480,,Brown\n"
                            "british,A,regular,480,Left,Riall\nbritish,B,regular,480,Centre\n"
                            "british,C,regular,480,Right\nbritish,D,regular,480,Reserve\n");
    const char *pack = run_ok("battle print " ONE_OFF " --rules chapultepec --terrain town "
                              "--works fort --only cover,briefing --only form");
    ASSERT_CONTAINS(pack, "You are Riall");
    ASSERT_CONTAINS(pack, "Second Division");
    ASSERT_CONTAINS(pack, "Leaders killed");
    ASSERT_LACKS(pack, "class=\"label ");
}
