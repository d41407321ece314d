#include "report/pack/pack.h"

#include "render/render.h"
#include "support/muster_roll.h"
#include "support/run.h"

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part))
        count++;
    return count;
}

static const char *part_of(const Layout *layout, PackPart part)
{
    Pack pack = {.layout = layout, .scenario = roll_scenario(layout)};
    pack.wanted[part] = true;
    Buffer out = {.arena = arena};
    render_markup(&out, pack_page(arena, &pack));
    return buffer_text(&out);
}

TEST_EACH(rosters_have_a_box_a_figure_and_labels_one_a_stand, 0, all_rule_sets.count)
{
    for (int seed = 0; seed < 6; seed++) {
        const Layout *layout = roll_layout(roll_random_roster(seed), all_rule_sets.at[_i]->key, 0);
        int boxes = 0;
        int labels = 0;
        FOR_SIDES (side) {
            /* A character has a second wound, and each of two leaders three. */
            const LayoutSide *own = &layout->sides[side];
            boxes += own->figures + (text_equal(layout->set->key, "major-dundee")
                                         ? own->pieces.count + 3 * min_int(own->officers.count, 2)
                                         : 0);
            labels +=
                text_equal(layout->set->key, "major-dundee") ? own->pieces.count : own->stands;
        }
        ck_assert_int_eq(count_of(part_of(layout, PART_ROSTERS), "<i></i>"), boxes);
        ck_assert_int_eq(count_of(part_of(layout, PART_LABELS), "class=\"label "), labels);
    }
}

TEST(the_pack_tells_of_the_road_and_of_late_arrivals)
{
    Roster roster = *roll_roster("us,Rifles,regular,800\nus,Foot,regular,500\n"
                                 "us,Guards,regular,500\nbritish,B,regular,900\n");
    for (int i = 0; i < 2; i++) {
        RosterUnit *unit = &roster.sides[SIDE_US].units.at[i];
        unit->day = 10;
        unit->came_from = "York";
        unit->late = true;
    }
    roster.place = "Ancaster";
    roster.toward = "York";
    const Layout *layout = roll_layout(&roster, "chapultepec", 0);
    const char *briefings = part_of(layout, PART_BRIEFING);
    ASSERT_CONTAINS(briefings, "on the road between Ancaster and York");
    ASSERT_CONTAINS(briefings, "Rifles and Foot came up on day 10 from York, late.");
    ck_assert_int_eq(count_of(briefings, "came up"), 1);
    ck_assert_int_eq(count_of(part_of(layout, PART_ROSTERS), "late arrival"), 2);
}

TEST(a_briefing_tells_of_the_enemy_only_the_estimate)
{
    const Layout *layout = roll_layout(
        roll_roster("us,<b>Blues</b>,regular,812\nbritish,Reds,regular,6543\n"), "chapultepec", 0);
    const char *both = part_of(layout, PART_BRIEFING);
    const char *own = text_slice(arena, both, (size_t)(strstr(both, "</section>") - both));
    ASSERT_CONTAINS(own, "&lt;b&gt;Blues");
    ASSERT_CONTAINS(own, "about 7,000 men");
    ASSERT_LACKS(own, "Reds");
    ASSERT_LACKS(own, "6,543");
    ASSERT_LACKS(part_of(layout, PART_COVER), "6,543");
}

TEST(labels_are_the_size_of_the_articles_stands)
{
    const Layout *layout =
        roll_layout(roll_roster("us,A,regular,99\nbritish,B,regular,99\n"), "chapultepec", 0);
    const char *labels = part_of(layout, PART_LABELS);
    ASSERT_CONTAINS(labels, ".basing-0 { width: 25mm; height: 13mm;");
    ASSERT_CONTAINS(labels, "class=\"label basing-0\"");
}

TEST_EACH(each_game_has_its_rules_on_a_page, 0, playable_rule_sets.count)
{
    write_file("fight.csv", "side,name,kind,men\nus,Blues,regular,600\nbritish,Reds,regular,500\n");
    const char *pack = run_ok("battle print --forces fight.csv --attacker us --rules %s",
                              playable_rule_sets.at[_i]->key);
    ck_assert_int_eq(count_of(pack, "class=\"sheet reference\""), 1);
    const bool cards = text_equal(playable_rule_sets.at[_i]->key, "pearsons-pass");
    ck_assert_int_eq(count_of(pack, "class=\"card action"), cards ? 10 : 0);
    ck_assert_int_eq(count_of(pack, "class=\"card melee"), cards ? 6 : 0);
}
