/* Men into figures, stands, pieces and formations, on each side of every threshold. */
#include "base/buffer.h"
#include "support/muster_roll.h"
#include "tabletop/papers/papers.h"

static const struct {
    const char *set;
    const char *row;
    int figures, stands, pieces, guns;
} counts[] = {
    {"chapultepec", "regular,539", 12, 4, 1, 0},
    {"chapultepec", "regular,540", 15, 5, 2, 0},
    {"chapultepec", "militia,559", 12, 3, 1, 0},
    {"chapultepec", "militia,560", 16, 4, 2, 0},
    {"chapultepec", "regular,519,cavalry", 12, 6, 1, 0},
    {"chapultepec", "regular,520,cavalry", 14, 7, 2, 0},
    {"chapultepec", "militia,359,cavalry", 8, 4, 1, 0},
    {"chapultepec", "militia,360,cavalry", 10, 5, 2, 0},
    {"chapultepec", "regular,80,artillery,5", 4, 1, 1, 1},
    {"chapultepec", "regular,80,artillery,6", 8, 2, 2, 2},

    {"san-jacinto", "regular,23", 2, 1, 1, 0},
    {"san-jacinto", "regular,24", 4, 2, 2, 0},
    {"san-jacinto", "regular,23,cavalry", 2, 1, 1, 0},
    {"san-jacinto", "regular,24,cavalry", 3, 2, 2, 0},
    {"san-jacinto", "regular,24,artillery,2", 3, 2, 2, 2},
    {"san-jacinto", "regular,25,artillery,2", 4, 2, 2, 2},

    {"pearsons-pass", "regular,624", 2, 1, 1, 0},
    {"pearsons-pass", "regular,625", 3, 1, 1, 0},
    {"pearsons-pass", "warriors,500", 2, 1, 1, 0},
    {"pearsons-pass", "regular,500,cavalry", 2, 1, 1, 0},
    {"pearsons-pass", "regular,80,artillery,4", 2, 1, 1, 1},

    {"major-dundee", "regular,244", 24, 24, 1, 0},
    {"major-dundee", "regular,245", 25, 25, 2, 0},
    {"major-dundee", "regular,124,cavalry", 12, 12, 1, 0},
    {"major-dundee", "regular,125,cavalry", 13, 13, 2, 0},
    {"major-dundee", "regular,84,artillery,5", 8, 1, 1, 1},
    {"major-dundee", "regular,85,artillery,6", 9, 2, 2, 2},
};

TEST_EACH(a_unit_makes_so_many_figures_and_pieces, 0, COUNT_OF(counts))
{
    const char *row = text_format(arena, "us,A,%s\n", counts[_i].row);
    const LayoutUnit *unit = roll_side(row, counts[_i].set)->units.at;
    ck_assert_int_eq(unit->figures, counts[_i].figures);
    ck_assert_int_eq(unit->stands, counts[_i].stands);
    ck_assert_int_eq(unit->pieces, counts[_i].pieces);
    ck_assert_int_eq(unit->guns, counts[_i].guns);
}

/* So many regiments of 480 regulars. */
static const char *regiments(int count, const char *formation)
{
    Buffer rows = {.arena = arena};
    for (int i = 0; i < count; i++)
        buffer_format(&rows, "us,R%d,regular,480,,,,,%s\n", i, formation);
    return buffer_text(&rows);
}

/* In Pearson's Pass three regiments are a stand. */
static const struct {
    const char *set;
    int regiments;
    const char *name;
    int formations;
} armies[] = {
    {"chapultepec", 8, "Left", 1},    {"chapultepec", 9, "Left", 3},
    {"pearsons-pass", 12, "Left", 1}, {"pearsons-pass", 13, "Left", 2},
    {"pearsons-pass", 9, "", 1},      {"pearsons-pass", 10, "", 2},
    {"san-jacinto", 9, "", 1},        {"major-dundee", 9, "", 1},
};

TEST_EACH(a_formation_stays_whole_up_to_a_size, 0, COUNT_OF(armies))
{
    const char *rows = regiments(armies[_i].regiments, armies[_i].name);
    ck_assert_int_eq(roll_side(rows, armies[_i].set)->formations.count, armies[_i].formations);
}

TEST_EACH(in_pearsons_pass_a_regiment_is_a_stand_up_to_a_hundred_men_a_box, 100, 102)
{
    const Roster *roster =
        roll_roster(TEXT_JOIN(arena, "", regiments(3, ""), "british,B,regular,9"));
    ck_assert_int_eq(roll_layout(roster, "pearsons-pass", _i)->sides[SIDE_US].stands,
                     _i == 100 ? 3 : 1);
}

TEST(and_each_stand_takes_three_figures_from_the_box)
{
    const Roster *roster = roll_roster("us,A,regular,500\nus,B,regular,500,cavalry\n"
                                       "us,C,warriors,500\nus,D,regular,80,artillery,4\n"
                                       "british,E,regular,500\n");
    const PickList picks = picks_of(arena, roll_layout(roster, "pearsons-pass", 0), SIDE_US);
    ck_assert_int_eq(picks.count, 4);
    FOR_ITEMS (const Pick, pick, picks)
        ck_assert_int_eq(pick->figures, 3);
}

static const char *figures_on_a_guns_base(const char *set)
{
    const Roster *roster = roll_roster("us,A,regular,80,artillery,4\nbritish,B,regular,40\n");
    return xml_ask(export_order_of_battle(arena, roll_scenario(roll_layout(roster, set, 0))),
                   "string(//*[local-name() = 'basing'][@id = 'gun']/@figures)");
}

TEST(gunners_stand_in_threes_in_san_jacinto_and_singly_in_major_dundee)
{
    ck_assert_str_eq(figures_on_a_guns_base("san-jacinto"), "3");
    ck_assert_str_eq(figures_on_a_guns_base("major-dundee"), "1");
}
