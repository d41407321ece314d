#include "tabletop/generic/profile.h"

#include "base/buffer.h"
#include "support/muster_roll.h"

static const Mapping *profile(const char *rows)
{
    return rule_set_read_profile(
        fixture_tabletop(), fixture_sheet(TEXT_JOIN(arena, "\n", "setting,value", rows)), &error);
}

TEST(a_profile_gives_the_scale_the_stands_and_the_words)
{
    const Mapping *mapping =
        profile("Name,Our Rules\nMen a figure,25\ninfantry_stand,6\nlargest_unit,18\nveteran,B\n");
    ASSERT_OK(mapping != NULL);
    const Roster *roster = roll_roster("us,A,regular,750,,,veteran\nbritish,B,regular,9\n");
    const LayoutUnit *unit =
        layout_make(arena, roster, mapping, (LayoutOptions){0})->sides[SIDE_US].units.at;
    ck_assert_int_eq(unit->figures, 30);
    ck_assert_int_eq(unit->pieces, 2);
    const GenericRating *rating = unit->rating;
    ck_assert_str_eq(rating->training, "B");
    ck_assert_str_eq(rating->morale, "Average");
}

TEST(a_faulty_profile_is_refused_by_row)
{
    ASSERT_REFUSED(profile("men_a_figure,0\n"), "row 2, column value");
    ASSERT_REFUSED(profile("infantry_stnd,4\n"), "Did you mean 'infantry_stand'?");
    ASSERT_REFUSED(profile(""), "no rows");
    ASSERT_REFUSED(profile("largest_unit,3\n"), "less than one stand");
}

#define HEADER "setting,value,kind,arm,training,morale,size,role,rating,post\n"
#define FOE "british,Foe,regular,400\n"

static const Mapping *matching(const char *rows)
{
    return rule_set_read_profile(fixture_tabletop(),
                                 fixture_sheet(TEXT_JOIN(arena, "", HEADER, rows)), &error);
}

static const Layout *laid_out(const char *rows, const char *units)
{
    const Mapping *mapping = matching(rows);
    ASSERT_OK(mapping != NULL);
    return layout_make(arena, roll_roster(units), mapping, (LayoutOptions){0});
}

static const char *line_of(const Layout *layout, Side side, int piece)
{
    const GenericRating *rating = layout->sides[side].pieces.at[piece].rating;
    Buffer line = {.arena = arena};
    FOR_ITEMS (const Trait, stat, rating->stats)
        buffer_add_item(&line, "|", stat->text);
    return buffer_text(&line);
}

TEST(the_last_row_that_matches_gives_a_stat)
{
    const Layout *layout =
        laid_out("size Small,1\nsize Big,20\n"
                 "stat Fire,3\nstat Fire,4,,,,,Big\nstat Fire,1,militia\n"
                 "rule Keen,yes,,,,,,attacker\nrule Keen,no,,,,poor\n"
                 "points,10\nextra_points,5,,,elite\n",
                 "us,A,regular,400,,,elite\nus,B,regular,320\nus,C,militia,400,,,,poor\n" FOE);
    ck_assert_str_eq(line_of(layout, SIDE_US, 0), "Big|4|15|Keen");
    ck_assert_str_eq(line_of(layout, SIDE_US, 1), "Small|3|10|Keen");
    ck_assert_str_eq(line_of(layout, SIDE_US, 2), "Big|1|10|");
    ck_assert_str_eq(line_of(layout, SIDE_BRITISH, 0), "Big|4|10");
}

TEST(a_share_is_of_the_stands_rounded_down)
{
    ck_assert_str_eq(line_of(laid_out("share Worn,75\n", "us,A,regular,560\n" FOE), SIDE_US, 0),
                     "5");
}

TEST(a_small_unit_joins_the_smallest_of_its_kind)
{
    const Layout *layout =
        laid_out("combine_below,6\nunits_a_brigade,0\n",
                 "us,A,militia,400\nus,B,militia,200\nus,C,militia,40\nus,D,regular,40\n" FOE);
    const LayoutSide *side = &layout->sides[SIDE_US];
    ck_assert_int_eq(side->pieces.count, 3);
    ck_assert_int_eq(side->present, 680);
    ck_assert_str_eq(layout_unit_name(arena, side, &side->units.at[1]), "B, with C");
    ck_assert_int_eq(side->units.at[1].figures, 12);
}

TEST(a_detachment_keeps_the_odds_and_the_mixture)
{
    const Layout *layout = laid_out("men_a_figure,5\ninfantry_stand,10\ndetachment_figures,100\n",
                                    "us,A,regular,3000\nus,B,regular,3000\nus,C,militia,2000\nus,D,"
                                    "militia,2000\nbritish,E,regular,4000\n");
    const LayoutUnit *units = layout->sides[SIDE_US].units.at;
    ck_assert_int_eq(units[0].present + units[1].present, 300);
    ck_assert_int_eq(units[2].present + units[3].present, 200);
    ck_assert_int_eq(layout->sides[SIDE_BRITISH].present, 200);
}

TEST(brigades_form_divisions_under_rated_leaders)
{
    const Layout *layout =
        laid_out("largest_unit,20\nunits_a_brigade,2\nbrigades_a_division,2\nleader "
                 "Staff,7\nleader Staff,9,,,,,,,3\nleader Staff,8,,,,,,,,division\n",
                 "us,A,regular,800,,,,,,Scott,3\nus,B,regular,800\nus,C,regular,800\nus,D,regular,"
                 "800\n" FOE);
    const LayoutSide *side = &layout->sides[SIDE_US];
    Buffer staff = {.arena = arena};
    FOR_ITEMS (const Officer, officer, side->officers)
        buffer_add(&staff, profile_rate_officer(arena, layout, officer).stats.at->text);
    ck_assert_int_eq(side->divisions.count, 2);
    ck_assert_str_eq(buffer_text(&staff), "9887777");
}

TEST(a_faulty_row_is_named_with_its_column)
{
    ASSERT_REFUSED(matching("stat Fire,3,milita\n"), "row 2, column kind");
    ASSERT_REFUSED(matching("stat,3\n"), "needs a name");
    ASSERT_REFUSED(matching("stta Fire,3\n"), "Did you mean 'stat'?");
    ASSERT_REFUSED(matching("stat Fire,3,,,,,Huge\n"),
                   "column size: no row above it is 'size Huge'");
    ASSERT_REFUSED(matching("leader Staff,7,militia\n"), "column kind: 'leader' cannot depend");
    ASSERT_REFUSED(matching("men_a_figure,7,militia\n"), "is for the whole game");
    ASSERT_REFUSED(matching("rule Keen,perhaps\n"), "row 2, column value");
    ASSERT_REFUSED(matching("rule Keen,no\n"), "none to take away");
    ASSERT_REFUSED(matching("stat Fire,02-Mar\n"), "made a date");
    ASSERT_REFUSED(matching("size Big,9\nsize Huge,9\n"), "Big begins there too");
    ASSERT_REFUSED(matching("losses,states\n"), "go together");
    ASSERT_REFUSED(matching("losses,states\nstate Fine,0\nstate Gone,60\nprisoners Gone,50\n"),
                   "row 5, column value: with its 60 lost");
}

TEST_EACH(every_shipped_profile_lays_out_any_battle, 0, 5)
{
    const TextList keys = rule_set_profile_keys(arena, fixture_tabletop());
    ck_assert_int_eq(keys.count, 5);
    const Mapping *mapping = rule_set_mapping(fixture_tabletop(), keys.at[_i], &error);
    ASSERT_OK(mapping != NULL);
    for (int seed = 0; seed < 12; seed++) {
        const Layout *layout =
            layout_make(arena, roll_random_roster(seed), mapping, (LayoutOptions){0});
        FOR_SIDES (side) {
            const LayoutSide *own = &layout->sides[side];
            const int men = roster_strength(layout->roster, side);
            ck_assert(mapping->set->detachments ? own->present <= men : own->present == men);
            FOR_ITEMS (const Piece, piece, own->pieces)
                ck_assert(piece->men > 0 && piece->figures > 0 &&
                          *line_of(layout, side, (int)(piece - own->pieces.at)) != '\0');
        }
    }
}
