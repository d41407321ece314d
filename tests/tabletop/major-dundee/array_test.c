#include "tabletop/major-dundee/ratings.h"

#include "support/muster_roll.h"

static DundeeRating rating_of(const char *row)
{
    return *(const DundeeRating *)roll_side(row, "major-dundee")->units.at->rating;
}

TEST(bands_hold_at_most_24_foot_or_12_horse)
{
    const LayoutSide *side =
        roll_side("us,A,regular,250\nus,B,regular,130,cavalry\n", "major-dundee");
    static const int figures[] = {13, 12, 7, 6};
    ck_assert_int_eq(side->pieces.count, 4);
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(side->pieces.at[i].figures, figures[i]);
    ck_assert_int_eq(side->officers.count, 1);
    ck_assert_str_eq(side->formations.at->name, "Main Body");
}

TEST(above_600_men_a_detachment_plays)
{
    const LayoutSide *side =
        roll_side("us,A,regular,1000\nus,B,militia,500\nus,C,militia,1\n", "major-dundee");
    ck_assert_int_eq(side->present, 600);
    ck_assert_int_eq(side->units.at[0].present, 399);
    ck_assert_int_eq(side->units.at[2].present, 1);
    ck_assert_int_eq(roll_side("us,A,regular,600\n", "major-dundee")->units.at->figures, 60);
}

TEST(the_smaller_side_sends_the_same_share_unless_it_cannot_see_the_larger)
{
    Roster *roster = roll_roster("us,A,regular,3000\nbritish,B,regular,1000\n");
    const Layout *layout = roll_layout(roster, "major-dundee", 0);
    ck_assert_int_eq(layout->sides[SIDE_US].present, 600);
    ck_assert_int_eq(layout->sides[SIDE_BRITISH].present, 200);
    ck_assert_int_eq(roll_layout(roster, "major-dundee", 50)->sides[SIDE_BRITISH].present, 1000);

    roster->sides[SIDE_US] = (RosterSide){.hidden = true, .estimate = 3000};
    ck_assert_int_eq(roll_layout(roster, "major-dundee", 0)->sides[SIDE_BRITISH].present, 600);
}

TEST(quality_gives_the_dice_that_are_needed)
{
    ck_assert_int_eq(rating_of("us,A,regular,99,,,green\n").to_hit, 5);
    ck_assert_int_eq(rating_of("us,A,regular,99,,,veteran\n").to_hit, 4);
    ck_assert_int_eq(rating_of("us,A,warriors,99\n").to_hit, 4);
    ck_assert_int_eq(rating_of("us,A,regular,99,,,,average\n").test, 4);
    ck_assert_int_eq(rating_of("us,A,regular,99,,,,poor\n").test, 5);
    ck_assert_int_eq(rating_of("us,A,warriors,99\n").test, 5);
    ck_assert(rating_of("us,A,regular,99,,,,high\n").fearless);
    ck_assert(rating_of("us,A,volunteer,99,cavalry\n").dismounts);
    ck_assert(!rating_of("us,A,regular,99,cavalry\n").dismounts);
    ck_assert(rating_of("us,A,regular,99,cavalry\n").pistols);
}

TEST(characters_and_leaders_are_as_printed)
{
    const Mapping *mapping = mapping_read(fixture_tabletop(), &dundee_rules, &error);
    const DundeeSettings *settings = mapping->settings;
    ck_assert_mem_eq(&settings->character, (&(DundeeHero){2, 2, 1, 5}), sizeof(DundeeHero));
    ck_assert_mem_eq(&settings->leader, (&(DundeeHero){3, 3, 2, 5}), sizeof(DundeeHero));
}
