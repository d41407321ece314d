/* The papers of the articles' own fights, with no campaign. */
#include "support/muster_roll.h"
#include "support/run.h"

static const struct {
    const char *key;
    const char *people;
    const char *mark;
} fights[] = {{"san-jacinto", "Texan", "B-B, 4 inches from the breastworks"},
              {"pearsons-pass", "Confederate", "Union tactical move"},
              {"mexican-war", "Mexican", "holds the village"},
              {"dundee-crossing", "French", "Tyreen"}};

TEST_EACH(each_has_its_papers_in_its_own_names, 0, COUNT_OF(fights))
{
    const char *pack = strstr(run_ok("battle print --scenario %s", fights[_i].key), "<body");
    ASSERT_CONTAINS(pack, fights[_i].mark);
    ASSERT_CONTAINS(pack, "Special rules");
    ASSERT_LACKS(pack, "Britain");
    ASSERT_LACKS(pack, "British");
    const char *xml = run_ok("battle export --scenario %s", fights[_i].key);
    ck_assert(xml_is_valid(xml, "order-of-battle.xsd"));
    ck_assert_str_eq(xml_ask(xml, "count(//side[@people='%s'])", fights[_i].people), "1");
    ck_assert_int_gt(csv_rows(run_csv("battle form --scenario %s", fights[_i].key)), 5);
}

TEST(the_lines_of_san_jacinto_are_four_and_twelve_inches_from_the_works)
{
    const char *xml = run_ok("battle export --scenario san-jacinto");
    static const char apart[] =
        "//feature[starts-with(@name, '%s')]/@y-in - //feature[@kind='works']/@y-in";
    ck_assert_str_eq(xml_ask(xml, apart, "B-B"), "4");
    ck_assert_str_eq(xml_ask(xml, apart, "A-A"), "12");
}

TEST(the_lancers_have_lances_and_no_pistols)
{
    const char *rosters = run_ok("battle print --scenario dundee-crossing --only rosters");
    ASSERT_CONTAINS(rosters, "lances, eager");
    ASSERT_LACKS(rosters, "pistols");
    ck_assert_str_eq(
        xml_ask(run_ok("battle export --scenario dundee-crossing"), "//band[@tag='B1']/@options"),
        "lances eager");
}

TEST(under_other_rules_it_keeps_its_armies_and_gets_an_ordinary_scenario)
{
    const char *pack = run_ok("battle print --scenario san-jacinto --rules black-powder");
    ASSERT_CONTAINS(pack, "Texan roster");
    ASSERT_LACKS(pack, "Special rules");
}
