#include "report/record/record.h"

#include "support/fixture.h"

static void log_roll(Turn *turn, Side side, const char *dice)
{
    LoggedRoll *roll = world_add(turn->world, RECORD_ROLL, dice);
    roll->side = side;
    roll->audience = side_audience(side);
    roll->table = "quality";
    roll->sides = 6;
    roll->dice = dice;
}

static const char *value_at(const Table *table, int row, const char *column)
{
    return cell_value(arena, &table->rows.at[row][table_column(table, column)]);
}

/* Four dice expect 14 pips, with a variance of 4 * 35 / 12, so 23 pips is 2.63 deviations. */
TEST(pips_are_set_against_expectation_and_a_side_sees_only_its_own)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    log_roll(turn, SIDE_US, "6 6");
    log_roll(turn, SIDE_US, "5 6");
    log_roll(turn, SIDE_BRITISH, "1 1");

    Doc *doc = doc_new(arena);
    report_luck(doc, fixture_picture(turn, viewer_of_side(SIDE_US)));
    ck_assert_int_eq(doc->main->rows.count, 2);
    ck_assert_str_eq(value_at(doc->main, 1, "table"), "all");
    ck_assert_str_eq(value_at(doc->main, 1, "pips"), "23");
    ck_assert_str_eq(value_at(doc->main, 1, "expected"), "14.0");
    ck_assert_str_eq(value_at(doc->main, 1, "deviations"), "2.63");
    ck_assert_str_eq(value_at(doc->main, 1, "verdict"), "very high");
}
