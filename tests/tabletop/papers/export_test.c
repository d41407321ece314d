#include "tabletop/papers/papers.h"

#include "support/muster_roll.h"

#define SCHEMA "order-of-battle.xsd"

static const char *export_of(const Roster *roster, const char *set)
{
    return export_order_of_battle(arena, roll_scenario(roll_layout(roster, set, 0)));
}

TEST_EACH(any_battle_is_valid_and_has_each_unit_once, 0, all_rule_sets.count)
{
    for (int seed = 0; seed < 10; seed++) {
        const Roster *roster = roll_random_roster(seed);
        const char *xml = export_of(roster, all_rule_sets.at[_i]->key);
        ck_assert(xml_is_valid(xml, SCHEMA));
        FOR_SIDES (side)
            ck_assert_str_eq(
                xml_ask(xml, "count(/*/side[@id='%s']/formation/unit)", side_key(side)),
                text_number(arena, roster->sides[side].units.count));
    }
}

TEST(a_unit_reads_as_the_manual_shows_it)
{
    ASSERT_CONTAINS(
        export_of(roll_roster("us,Rifles,regular,800\nbritish,B,regular,9\n"), "chapultepec"),
        "<unit id=\"rifles\" name=\"Rifles\" kind=\"regular\" arm=\"infantry\" men=\"800\" "
        "present=\"800\" training=\"green\" morale=\"average\" figures=\"21\" stands=\"7\">");
}

TEST(a_late_arrival_says_when_and_whence_it_came)
{
    Roster roster = *roll_roster("us,Rifles,regular,800\nbritish,B,regular,900\n");
    RosterUnit *rifles = roster.sides[SIDE_US].units.at;
    rifles->day = 10;
    rifles->came_from = "York";
    rifles->late = true;
    roster.toward = "Ancaster";
    const char *xml = export_of(&roster, "chapultepec");
    ck_assert(xml_is_valid(xml, SCHEMA));
    ASSERT_CONTAINS(xml, "day=\"10\" came-from=\"York\" late=\"true\"");
    ck_assert_str_eq(xml_ask(xml, "count(//unit[@day or @came-from or @late])"), "1");
    ck_assert_str_eq(xml_ask(xml, "/*/@toward"), "Ancaster");
}

TEST(awkward_names_survive)
{
    const char *xml = export_of(
        roll_roster("us,\"Léger & <Fils> \"\"100%s\"\"\",regular,800\nbritish,B,regular,9\n"),
        "chapultepec");
    ck_assert(xml_is_valid(xml, SCHEMA));
    ck_assert_str_eq(xml_ask(xml, "//unit/@name"), "Léger & <Fils> \"100%s\"");
}

TEST(a_lake_battle_is_ships_and_guns)
{
    const char *xml = export_of(roll_roster("us,Niagara,ship,0,,20,,,,Perry\nus,Ariel,ship,0,,4\n"
                                            "british,Detroit,ship,0,,19\n"),
                                "chapultepec");
    ck_assert(xml_is_valid(xml, SCHEMA));
    ck_assert_str_eq(xml_ask(xml, "sum(/*/side[@id='us']/ship/@guns)"), "24");
    ck_assert_str_eq(xml_ask(xml, "//leader/@name"), "Perry");
}

TEST(the_schema_refuses_a_stand_that_is_on_no_data_sheet)
{
    const char *xml =
        export_of(roll_roster("us,A,regular,800\nbritish,B,regular,9\n"), "pearsons-pass");
    char *broken = text_copy(arena, xml);
    strstr(broken, "us-brigade.1")[0] = 'x';
    ck_assert(xml_is_valid(xml, SCHEMA) && !xml_is_valid(broken, SCHEMA));
}
