#include "tabletop/papers/form.h"

#include "render/render.h"
#include "support/muster_roll.h"

#define HEADER                                                                                     \
    "battle,revision,unit,name,side,men,men_lost,figures,figures_lost,prisoners,routed,"           \
    "colours_taken,figures_taken,leader_killed\n"
#define FOE "test,1,foe,Foe,british,500\n"

static const Roster *two_units(void)
{
    return roll_roster("us,Rifles,regular,800,,,,,,Zebulon Pike\nbritish,Foe,regular,500\n");
}

static const Outcome *read_rows(const char *rows)
{
    return form_read(fixture_sheet(TEXT_JOIN(arena, "", HEADER, rows)), two_units(), NULL, &error);
}

static const Outcome *read_xml(const Roster *roster, const Layout *layout, const char *xml)
{
    Sheet sheet;
    return form_read_xml(&(File){"f.xml", xml, strlen(xml)}, "f.xml", &sheet, &error)
               ? form_read(&sheet, roster, layout, &error)
               : NULL;
}

TEST(figures_come_back_as_men_in_proportion)
{
    const Outcome *outcome = read_rows(FOE "test,1,Rifles,,us,800,,21,3,,x,1,2,zebulon pike\n");
    ASSERT_OK(outcome != NULL);
    const UnitOutcome *unit = outcome->sides[SIDE_US].units;
    ck_assert_int_eq(unit->lost, 114);     /* 800 * 3 / 21 */
    ck_assert_int_eq(unit->prisoners, 76); /* 800 * 5 / 21 is 190 */
    ck_assert(unit->routed && unit->colours_taken == 1 && *outcome->sides[SIDE_US].leaders_killed);
    ck_assert_int_eq(outcome->sides[SIDE_BRITISH].units->lost, 0);
}

TEST(a_leader_may_go_by_his_surname)
{
    const Outcome *outcome = read_rows(FOE "test,1,rifles,,us,800,,,,,,,,Pike\n");
    ASSERT_OK(outcome != NULL);
    ck_assert(*outcome->sides[SIDE_US].leaders_killed);
}

static const char *const faults[][2] = {
    {"other,1,rifles\n" FOE, "row 2, column battle: this form is for other"},
    {FOE "test,2,rifles\n", "row 3, column revision: this form is stale"},
    {FOE, "the row for rifles (Rifles) is missing"},
    {FOE FOE "test,1,rifles\n", "row 3, column unit: foe stands twice; it is in row 2"},
    {FOE "test,1,rifels\n", "row 3, column unit: 'rifels' is not in this battle. Did you mean"},
    {FOE "test,1,rifles,,british\n", "row 3, column side"},
    {FOE "test,1,rifles,,us,700\n", "row 3, column men: Rifles had 800 men present"},
    {FOE "test,1,rifles,,us,800,801\n", "row 3, column men_lost: Rifles cannot lose 801"},
    {FOE "test,1,rifles,,us,800,-1\n", "row 3, column men_lost"},
    {FOE "test,1,rifles,,us,800,700,,,101\n", "row 3, column prisoners"},
    {FOE "test,1,rifles,,us,800,,21,22\n", "row 3, column figures_lost"},
    {FOE "test,1,rifles,,us,800,,,2\n", "row 3, column figures"},
    {FOE "test,1,rifles,,us,800,50,21,3\n", "do not agree"},
    {FOE "test,1,rifles,,us,800,,,,,,3\n", "row 3, column colours_taken"},
    {FOE "test,1,rifles,,us,800,,,,,,,,Brock\n", "row 3, column leader_killed"},
    {FOE "test,1,rifles,,us,800,,,,,,,,Brock\n", "Choose from Zebulon Pike."},
};

TEST_EACH(a_fault_is_refused_by_row, 0, COUNT_OF(faults))
{
    ASSERT_REFUSED(read_rows(faults[_i][0]), faults[_i][1]);
}

TEST(losses_under_an_unknown_heading_do_not_pass_for_none)
{
    ASSERT_REFUSED(form_read(fixture_sheet("battle,revision,unit,casualties\ntest,1,rifles,9\n"),
                             two_units(), NULL, &error),
                   "no column men_lost or figures_lost");
}

static const char *csv_of(const Layout *layout, const Outcome *outcome)
{
    Doc *doc = doc_new(arena);
    Buffer out = {.arena = arena};
    form_add(doc, layout, outcome);
    render_csv(&out, doc, &(Style){0});
    return buffer_text(&out);
}

TEST(a_form_cut_anywhere_before_its_last_cell_is_refused)
{
    const Layout *layout = roll_layout(two_units(), "chapultepec", 0);
    const char *csv = csv_of(layout, NULL);
    for (size_t length = (size_t)(strrchr(csv, ',') - csv) + 1; length > 0; length--) {
        const Sheet *sheet = fixture_sheet(text_slice(arena, csv, length));
        ASSERT_REFUSED(form_read(sheet, layout->roster, NULL, &error), "test.csv");
    }
}

static const Outcome *random_outcome(const Layout *layout, Random *random)
{
    Outcome *outcome = outcome_new(arena, layout->roster);
    FOR_SIDES (side) {
        UnitOutcome *befell = outcome->sides[side].units;
        FOR_ITEMS (const LayoutUnit, unit, layout->sides[side].units) {
            befell->lost = random_die(random, unit->present + 1) - 1;
            befell->prisoners = random_die(random, unit->present - befell->lost + 1) - 1;
            befell->routed = befell->prisoners % 2 == 1;
            befell++;
        }
        for (int i = 0; i < layout->roster->sides[side].leaders.count; i++)
            outcome->sides[side].leaders_killed[i] = random_die(random, 2) == 1;
    }
    return outcome;
}

TEST_EACH(an_outcome_survives_either_form, 0, all_rule_sets.count)
{
    Random random = {1812};
    for (int seed = 0; seed < 6; seed++) {
        const Layout *layout = roll_layout(roll_random_roster(seed), all_rule_sets.at[_i]->key, 0);
        const Outcome *outcome = random_outcome(layout, &random);
        const char *csv = csv_of(layout, outcome);
        const char *xml = form_write_xml(layout, form_add(doc_new(arena), layout, outcome));
        ck_assert(xml_is_valid(xml, "result-form.xsd"));

        const Outcome *from_csv = form_read(fixture_sheet(csv), layout->roster, layout, &error);
        const Outcome *from_xml = read_xml(layout->roster, layout, xml);
        ASSERT_OK(from_csv != NULL && from_xml != NULL);
        ck_assert_int_eq(outcome_lost(from_csv, layout->roster, SIDE_US),
                         outcome_lost(outcome, layout->roster, SIDE_US));
        ck_assert_str_eq(csv_of(layout, from_csv), csv);
        ck_assert_str_eq(csv_of(layout, from_xml), csv);
    }
}

TEST(ships_are_sunk_or_taken)
{
    const Roster *roster = roll_roster("us,Niagara,ship,0,,20\nbritish,Detroit,ship,0,,19\n");
    const Outcome *outcome = read_xml(roster, NULL,
                                      "<result-form battle='test' revision='1'>"
                                      "<ship id='niagara'/><ship id='detroit' fate='taken'/>"
                                      "</result-form>");
    ASSERT_OK(outcome != NULL);
    ck_assert_int_eq(outcome_taken(outcome, roster, SIDE_BRITISH), 19);
    ck_assert_int_eq(*outcome->sides[SIDE_US].ships, FATE_AFLOAT);
}

#define OPEN "<result-form battle='test' revision='1'>\n<unit id='foe'/>\n"

static const char *const xml_faults[][2] = {
    {"<!DOCTYPE r [<!ENTITY a 'rifles'>]>" OPEN "<unit id='&a;'/></result-form>", "DOCTYPE"},
    {"<!DOCTYPE result-form>" OPEN "<unit id='rifles'/></result-form>", "DOCTYPE"},
    {OPEN "<unit id='rifles'/>", "line 3: the XML is broken or cut short"},
    {OPEN "<unit id='rifles' men_lots='9'/></result-form>", "Did you mean 'men_lost'?"},
    {OPEN "<unit id='rifles'><men_lost>9</men_lost></unit></result-form>", "line 3: <unit> has"},
    {OPEN "<unit id='rifles' men_lost='900'/></result-form>", "line 3, attribute men_lost"},
    {OPEN "<regiment id='rifles'/></result-form>", "<regiment> is not"},
    {"<order-of-battle/>", "not a <result-form>"},
    {"<result-form version='2'/>", "reads version 1"},
};

TEST_EACH(faulty_xml_is_refused, 0, COUNT_OF(xml_faults))
{
    ASSERT_REFUSED(read_xml(two_units(), NULL, xml_faults[_i][0]), xml_faults[_i][1]);
}
