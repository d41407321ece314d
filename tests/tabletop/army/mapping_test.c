#include "tabletop/army/mapping.h"

#include "support/muster_roll.h"
#include "tabletop/san-jacinto/ratings.h"

static const Mapping *with_ratings(const char *text)
{
    const Workbook *tabletop = fixture_tabletop();
    FOR_ITEMS (Sheet, sheet, tabletop->sheets) {
        if (text_equal(sheet->name, "tabletop/san-jacinto/ratings.csv"))
            sheet->rows = fixture_sheet(text)->rows;
    }
    return mapping_read(tabletop, &san_jacinto_rules, &error);
}

TEST(a_later_row_changes_only_the_cells_that_it_fills)
{
    const Mapping *mapping = with_ratings("kind,basing,morale_table,impetuous\n"
                                          ",horse,texan,yes\nregular,,,no\n");
    ASSERT_OK(mapping != NULL);
    const Roster *roster = roll_roster("us,A,regular,9\nbritish,B,militia,9\n");
    const Rated regular = mapping_rate(arena, mapping, roster, roster->sides[SIDE_US].units.at);
    const Rated militia =
        mapping_rate(arena, mapping, roster, roster->sides[SIDE_BRITISH].units.at);
    const SanJacintoRating *steady = regular.rating;
    const SanJacintoRating *rash = militia.rating;
    ck_assert(!steady->impetuous && rash->impetuous);
    ck_assert_int_eq(steady->morale_table, MORALE_TABLE_TEXAN);
    ck_assert_str_eq(regular.basing->key, "horse");
}

TEST(ratings_that_would_leave_a_unit_unrated_are_refused)
{
    ASSERT_REFUSED(with_ratings("kind,basing,morale_table,impetuous\nregular,horse,texan,no\n"),
                   "row 2, column kind: the first row is about every unit");
    ASSERT_REFUSED(with_ratings("basing,morale_table,impetuous\nhorse,,no\n"),
                   "column morale_table");
    ASSERT_REFUSED(with_ratings("basing,morale_table,impetuous\ncamel,texan,no\n"),
                   "basing.csv has no row for 'camel'");
}
