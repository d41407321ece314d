#include "tabletop/fit.h"

#include "support/muster_roll.h"

/* At 1:40 these are 60 castings against 36. */
static const Layout *ordinary_battle(const char *set)
{
    return roll_layout(
        roll_roster("us,A,regular,1200\nus,B,regular,1200\nbritish,C,regular,1440\n"), set, 0);
}

static const char *warning_for(const Layout *layout)
{
    TextList ways = {0};
    const char *warning = fit_warning(layout, fixture_tabletop(), &ways, &error);
    return ways.count > 0
               ? text_format(arena, "%s Try %s.", warning, text_series(arena, ways, "or"))
               : warning;
}

TEST(a_club_with_plenty_plays_at_the_rule_sets_own_scale)
{
    const Layout *layout = ordinary_battle("chapultepec");
    const Club club = club_with_plenty();
    const Fit fit = fit_search(arena, layout->roster, layout->mapping, &club);
    ck_assert(fit_suits(&fit));
    ck_assert_int_eq(fit.layout->scale, 40);
    ck_assert_str_eq(warning_for(layout), "");
}

TEST(a_shortage_is_named_and_a_larger_scale_cures_it)
{
    const Layout *layout = ordinary_battle("chapultepec");
    Club club = club_with_plenty();
    club.owned[SIDE_US][ARM_INFANTRY] = 48;
    const Fit usual = fit_judge(arena, layout, &club);
    ck_assert_int_eq(usual.shortages.count, 1);
    ck_assert_str_eq(usual.shortages.at[0], "12 US foot");

    const Fit best = fit_search(arena, layout->roster, layout->mapping, &club);
    ck_assert(fit_suits(&best));
    ck_assert_int_eq(best.layout->scale, 50);
}

TEST(san_jacinto_needs_its_six_foot_table)
{
    Club club = club_with_plenty();
    club.table_width = 60;
    club.table_depth = 48;
    const Fit fit = fit_judge(arena, ordinary_battle("san-jacinto"), &club);
    ck_assert_int_eq(fit.shortages.count, 1);
    ck_assert_str_eq(fit.shortages.at[0], "12 inches of table width");
}

TEST(a_battle_of_the_wrong_size_gets_a_way_out)
{
    const char *big = warning_for(ordinary_battle("san-jacinto"));
    ASSERT_CONTAINS(big, "too big for San Jacinto at 1:8: it makes 480 figures");
    ASSERT_CONTAINS(big, "Try --scale 10 or --rules chapultepec.");
    ASSERT_CONTAINS(warning_for(ordinary_battle("pearsons-pass")),
                    "--scale 100 (a regiment a stand)");
    ASSERT_CONTAINS(warning_for(ordinary_battle("major-dundee")),
                    "600 of the 2,400 US men and 360 of the 1,440 British men");

    const Roster *raid = roll_roster("us,A,regular,200\nbritish,B,regular,150\n");
    const char *small = warning_for(roll_layout(raid, "chapultepec", 0));
    ASSERT_CONTAINS(small, "too small for Chapultepec");
    ASSERT_CONTAINS(small, "--rules major-dundee");
}
