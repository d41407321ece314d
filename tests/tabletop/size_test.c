/* The battles and tables that suit each game. */
#include "support/muster_roll.h"
#include "tabletop/fit.h"

static const struct {
    const char *set;
    int fewest, most; /* figures in a good game */
    int width, depth; /* of the smallest table */
    int lines;
} games[] = {
    {"chapultepec", 60, 600, 48, 36, 2},
    {"san-jacinto", 100, 450, 72, 48, 4},
    {"pearsons-pass", 24, 600, 48, 36, 2},
    {"major-dundee", 20, 130, 48, 48, 2},
};

static const Layout *small_battle(const char *set)
{
    return roll_layout(roll_roster("us,A,regular,240\nbritish,B,regular,40\n"), set, 0);
}

/* Rounding to stands would skip some counts, so these are set by hand. */
static GameSize size_with(const char *set, int figures, int stands_a_side)
{
    Layout layout = *small_battle(set);
    layout.sides[SIDE_BRITISH].present = layout.sides[SIDE_US].present;
    layout.sides[SIDE_BRITISH].figures = figures / 2;
    layout.sides[SIDE_US].figures = figures - layout.sides[SIDE_BRITISH].figures;
    FOR_SIDES (side)
        layout.sides[side].stands = stands_a_side;
    const Club club = club_with_plenty();
    return fit_judge(arena, &layout, &club).size;
}

TEST_EACH(a_good_game_has_from_so_many_figures_to_so_many, 0, COUNT_OF(games))
{
    const char *set = games[_i].set;
    ck_assert_int_eq(size_with(set, games[_i].fewest - 1, 4), SIZE_TOO_SMALL);
    ck_assert_int_eq(size_with(set, games[_i].fewest, 4), SIZE_GOOD);
    ck_assert_int_eq(size_with(set, games[_i].most, 4), SIZE_GOOD);
    ck_assert_int_eq(size_with(set, games[_i].most + 1, 4), SIZE_TOO_BIG);
}

TEST(pearsons_pass_also_needs_four_stands_a_side)
{
    ck_assert_int_eq(size_with("pearsons-pass", 100, 3), SIZE_TOO_SMALL);
}

static Fit fit_on(const Layout *layout, int width, int depth)
{
    Club club = club_with_plenty();
    club.table_width = width;
    club.table_depth = depth;
    return fit_judge(arena, layout, &club);
}

TEST_EACH(the_smallest_table_will_do_and_an_inch_less_will_not, 0, COUNT_OF(games))
{
    const Layout *layout = small_battle(games[_i].set);
    ck_assert_int_eq(fit_on(layout, games[_i].width, games[_i].depth).shortages.count, 0);
    ck_assert_int_eq(fit_on(layout, games[_i].width - 1, games[_i].depth - 1).shortages.count, 2);
}

TEST_EACH(an_army_stands_so_many_lines_deep, 0, COUNT_OF(games))
{
    const Layout *layout = roll_layout(roll_roster("us,A,regular,600\nus,B,warriors,600\n"
                                                   "us,C,regular,600,cavalry\nbritish,D,regular,9"),
                                       games[_i].set, 0);
    int millimetres = 0;
    FOR_ITEMS (const Piece, piece, layout->sides[SIDE_US].pieces)
        millimetres += piece->stands * piece->basing->width;
    ck_assert_double_eq_tol(fit_on(layout, PLENTY, PLENTY).frontage,
                            millimetres / 25.4 / games[_i].lines, 1);
}
