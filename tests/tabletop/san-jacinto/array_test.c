#include "tabletop/san-jacinto/ratings.h"

#include "support/muster_roll.h"

/* The article's order of battle, with the Texans as the US. */
static const char printed[] = "us,Regular Battalion,regular,240\n"
                              "us,1st Volunteers,volunteer,220\n"
                              "us,2nd Volunteers,volunteer,260\n"
                              "us,Texan cavalry,volunteer,50,cavalry\n"
                              "us,Texan artillery,regular,37,artillery,2\n"
                              "british,Matamoros,regular,240\n"
                              "british,Aldama,regular,150\n"
                              "british,Guerrero,regular,150\n"
                              "british,Toluca,regular,150\n"
                              "british,Guadalajara,regular,150\n"
                              "british,Granaderos,regular,150\n"
                              "british,Cazadores,regular,150\n"
                              "british,Mexican cavalry,regular,60,cavalry\n"
                              "british,Mexican artillery,regular,20,artillery,1\n";

static const SanJacintoRating *rated(const void *rating)
{
    return rating;
}

TEST(the_article_gives_its_fourteen_figure_counts)
{
    static const int figures[] = {30, 28, 32, 6, 5, 30, 20, 20, 20, 20, 20, 20, 7, 3};
    const Layout *layout = roll_layout(roll_roster(printed), "san-jacinto", 0);
    int at = 0;
    FOR_SIDES (side) {
        FOR_ITEMS (const LayoutUnit, unit, layout->sides[side].units)
            ck_assert_int_eq(unit->figures, figures[at++]);
        ck_assert_int_eq(layout->sides[side].officers.count, 0);
    }
    ck_assert_int_eq(at, 14);
    ck_assert_int_eq(layout->sides[SIDE_US].units.at[0].pieces, 15);
    ck_assert_int_eq(layout->sides[SIDE_US].units.at[4].guns, 2);
    ck_assert_int_eq(layout->sides[SIDE_BRITISH].units.at[0].pieces, 6);
}

TEST(only_the_largest_defender_and_the_guns_start_alert)
{
    const Layout *layout = roll_layout(roll_roster(printed), "san-jacinto", 0);
    const Layout *awake =
        layout_make(arena, layout->roster, layout->mapping, (LayoutOptions){.no_surprise = true});
    for (int i = 0; i < 9; i++) {
        ck_assert_int_eq(rated(layout->sides[SIDE_BRITISH].units.at[i].rating)->alert,
                         i == 0 || i == 8);
        ck_assert(rated(awake->sides[SIDE_BRITISH].units.at[i].rating)->alert);
    }
    FOR_ITEMS (const Piece, company, layout->sides[SIDE_US].pieces) {
        ck_assert(rated(company->rating)->alert);
        ck_assert_int_eq(rated(company->rating)->impetuous, company->arm == ARM_INFANTRY);
    }
}

TEST(high_morale_or_trained_average_uses_the_texan_table)
{
    static const bool texan[TRAINING_COUNT][MORALE_COUNT] = {
        {false, false, true}, {false, true, true}, {false, true, true}};
    Roster *roster = roll_roster(printed);
    RosterUnit *unit = roster->sides[SIDE_BRITISH].units.at;
    for (unit->training = 0; unit->training < TRAINING_NONE; unit->training++) {
        for (unit->morale = 0; unit->morale < MORALE_NONE; unit->morale++) {
            const LayoutSide *side = &roll_layout(roster, "san-jacinto", 0)->sides[SIDE_BRITISH];
            ck_assert_int_eq(rated(side->units.at->rating)->morale_table == MORALE_TABLE_TEXAN,
                             texan[unit->training][unit->morale]);
        }
    }
}
