#include "tabletop/generic/profile.h"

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
