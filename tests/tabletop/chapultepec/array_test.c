#include "tabletop/chapultepec/ratings.h"

#include "support/muster_roll.h"

static const LayoutSide *side_of(const char *rows)
{
    return roll_side(rows, "chapultepec");
}

static ChapultepecRating rating_of(const char *row)
{
    return *(const ChapultepecRating *)side_of(row)->units.at->rating;
}

static const struct {
    const char *row;
    int figures, stands, pieces;
} counts[] = {
    {"us,A,regular,800\n", 21, 7, 2},              /* 6.67 stands of 120 men */
    {"us,A,volunteer,300\n", 9, 3, 1},             /* 2.5 rounds up */
    {"us,A,militia,800\n", 20, 5, 2},              /* stands of 160 men */
    {"us,A,militia,1000\n", 24, 6, 2},             /* 6.25 */
    {"us,A,warriors,10\n", 3, 1, 1},               /* never rounded away */
    {"us,A,regular,400,cavalry\n", 10, 5, 1},      /* up to 12 */
    {"us,A,militia,400,cavalry\n", 10, 5, 2},      /* up to 8 */
    {"us,A,regular,80,artillery,4\n", 4, 1, 1},    /* four guns to a model */
    {"us,A,regular,500,artillery,10\n", 12, 3, 3}, /* the crews are unscaled */
    {"us,A,regular,20,artillery,1\n", 4, 1, 1},
};

TEST_EACH(men_become_whole_stands, 0, COUNT_OF(counts))
{
    const LayoutUnit *unit = side_of(counts[_i].row)->units.at;
    ck_assert_int_eq(unit->figures, counts[_i].figures);
    ck_assert_int_eq(unit->stands, counts[_i].stands);
    ck_assert_int_eq(unit->pieces, counts[_i].pieces);
}

TEST(seven_stands_are_battalions_of_four_and_three)
{
    const Piece *pieces = side_of("us,A,regular,800\n")->pieces.at;
    ck_assert_int_eq(pieces[0].figures, 12);
    ck_assert_int_eq(pieces[1].figures, 9);
    ck_assert_str_eq(pieces[1].name, "A, 2nd battalion");
}

TEST(training_chooses_the_fire_row_and_morale_the_column)
{
    ck_assert_int_eq(rating_of("us,A,regular,99,,,green\n").fire, PATTERN_MEXICAN);
    ck_assert_int_eq(rating_of("us,A,militia,99,,,veteran\n").fire, PATTERN_US);
    ck_assert_int_eq(rating_of("us,A,warriors,99,,,elite\n").fire, PATTERN_MEXICAN);
    ck_assert_int_eq(rating_of("us,A,regular,99,,,,poor\n").morale_column, PATTERN_MEXICAN);
    ck_assert_int_eq(rating_of("us,A,militia,99,,,,average\n").morale_column, PATTERN_US);
    ck_assert_int_eq(rating_of("us,A,militia,99,,,,average\n").morale_bonus, 0);
    ck_assert_int_eq(rating_of("us,A,militia,99,,,,high\n").morale_bonus, 5);
}

TEST(veteran_regulars_and_all_elite_have_the_melee_bonus)
{
    ck_assert_int_eq(rating_of("us,A,regular,99,,,veteran\n").melee_bonus, 15);
    ck_assert_int_eq(rating_of("us,A,volunteer,99,,,elite\n").melee_bonus, 15);
    ck_assert_int_eq(rating_of("us,A,volunteer,99,,,veteran\n").melee_bonus, 0);
    ck_assert_int_eq(rating_of("us,A,regular,99,,,green\n").melee_bonus, 0);
}

TEST(regular_horse_and_guns_follow_the_us_pattern)
{
    const ChapultepecRating dragoons = rating_of("us,A,regular,99,cavalry\n");
    const ChapultepecRating others = rating_of("us,A,volunteer,99,cavalry\n");
    ck_assert(dragoons.dragoons && dragoons.always_active && !dragoons.carbines);
    ck_assert(!others.dragoons && !others.always_active && others.carbines);
    ck_assert_int_eq(rating_of("us,A,regular,80,artillery,4,green\n").fire, PATTERN_US);
    ck_assert_int_eq(rating_of("us,A,militia,80,artillery,4,veteran\n").fire, PATTERN_MEXICAN);
}

TEST(warriors_are_steady_only_in_woods)
{
    Roster *roster = roll_roster("us,A,warriors,300\nbritish,B,regular,9\n");
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        roster->terrain = terrain;
        const ChapultepecRating rating =
            *(const ChapultepecRating *)roll_layout(roster, "chapultepec", 0)
                 ->sides[SIDE_US]
                 .units.at->rating;
        ck_assert_int_eq(rating.morale_column == PATTERN_US, terrain == TERRAIN_WOODS);
        ck_assert(rating.all_skirmish && !rating.forms_square);
    }
}

TEST(regulars_stand_three_battalions_to_a_brigade_and_volunteers_two)
{
    const LayoutSide *side =
        side_of("us,A,regular,480\nus,B,regular,480\nus,C,regular,480\nus,D,volunteer,480\n"
                "us,E,volunteer,480\nus,F,volunteer,480\nus,G,volunteer,480\nus,H,regular,480\n"
                "us,I,regular,480\nus,J,regular,480\n");
    static const int battalions[] = {3, 3, 2, 2};
    ck_assert_int_eq(side->formations.count, 4);
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(side->formations.at[i].pieces, battalions[i]);
        ck_assert_int_eq(side->formations.at[i].division, i / 2);
    }
    ck_assert_str_eq(side->formations.at[3].name, "Fourth Brigade");
    ck_assert_int_eq(side->officers.count, 1 + 2 + 4);
}

TEST(a_brigade_activates_as_most_of_its_castings_do)
{
    const LayoutSide *side =
        side_of("us,A,regular,800,,,veteran,,Left\nus,B,regular,300,,,green,,Left\n"
                "us,C,regular,300,,,veteran,,Right\nus,D,regular,800,,,green,,Right\n");
    ck_assert_int_eq(chapultepec_activation(side, &side->formations.at[0]), PATTERN_US);
    ck_assert_int_eq(chapultepec_activation(side, &side->formations.at[1]), PATTERN_MEXICAN);
}

TEST(the_better_commander_has_the_initiative)
{
    const Layout *layout =
        roll_layout(roll_roster("us,A,regular,99,,,,,,Hull,1\nbritish,B,regular,99,,,,,,Brock,3\n"),
                    "chapultepec", 0);
    ck_assert(!chapultepec_has_better_commander(layout, SIDE_US));
    ck_assert(chapultepec_has_better_commander(layout, SIDE_BRITISH));
    const Roster *even = roll_roster("us,A,regular,99\nbritish,B,regular,99\n");
    ck_assert(!chapultepec_has_better_commander(roll_layout(even, "chapultepec", 0), SIDE_US));
}

TEST(two_brigades_make_a_division)
{
    const LayoutSide *side = roll_side("us,A,regular,480,,,,,One\nus,B,regular,480,,,,,Two\nus,C,"
                                       "regular,480,,,,,Three\nus,D,regular,480,,,,,Four\n",
                                       "chapultepec");
    ck_assert_int_eq(side->divisions.count, 2);
    FOR_ITEMS (const Formation, brigade, side->formations)
        ck_assert_int_eq(brigade->division, (brigade - side->formations.at) / 2);
}
