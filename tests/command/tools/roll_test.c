/* roll, which needs no campaign. */
#include "support/run.h"

static const char *const rolls[][2] = {
    {"recruitment --region SC/NC --troops militia --dice 3 --modifier 2", "4000 men"},
    {"I --region Del. --dice 2", "400 men"},
    {"recruitment --region 'miss. valley' --troops militia --dice 1 --modifier -2", "1000 men"},
    {"recruitment --region upper-canada --dice 3", "800 men"},
    {"quality --troops militia --dice 6,6", "veteran high"},
    {"quality --troops militia --region lower-canada --dice 6,6", "elite high"},
    {"quality --trained --dice 3,4", "veteran poor"},
    {"participation --dice 3", "75 percent"},
    {"construction --dice 3", "60 guns in 4 months"},
    {"construction --dice 4 --modifier -4", "nothing"},
    {"activation --tribe Pottawatoni --dice 1", "us 300"},
    {"V --tribe huron --dice 6 --modifier 1", "british 1000 and 100 militia"},
};

TEST(given_dice_give_the_printed_result)
{
    for (int i = 0; i < COUNT_OF(rolls); i++) {
        const Sheet *row = run_csv("roll %s", rolls[i][0]);
        ck_assert_int_eq(csv_rows(row), 1);
        ck_assert_str_eq(csv_cell(row, 0, "result"), rolls[i][1]);
    }
}

TEST(the_row_is_shaped_like_those_of_rolls)
{
    ASSERT_CONTAINS(
        run_ok("roll quality --region NJ --troops militia --dice 3,4 --modifier -1 --format csv"),
        ",quality,new-jersey,militia,3 4,modifier -1,6,green poor,");
}

static int ways(const Sheet *odds, const char *result)
{
    int sum = 0;
    for (int row = 0; row < csv_rows(odds); row++)
        sum += text_starts_with(csv_cell(odds, row, "result"), result) ? csv_int(odds, row, "ways")
                                                                       : 0;
    return sum;
}

TEST(the_odds_are_exact)
{
    const Sheet *odds = run_csv("roll quality --odds");
    ck_assert(ways(odds, "green") == 20 && ways(odds, "veteran") == 14 && ways(odds, "elite") == 2);
    ck_assert_str_eq(csv_cell(odds, csv_find(odds, "result", "elite high"), "percent"), "5.56");
    odds = run_csv("roll quality --troops militia --trained --odds");
    ck_assert(ways(odds, "green") == 15 && ways(odds, "veteran") == 21);
    odds = run_csv("roll recruitment --region new-york --modifier 2 --odds");
    ck_assert(ways(odds, "1600") == 0 && ways(odds, "2400") == 2 && ways(odds, "3600") == 4);
}

static const struct {
    const char *line;
    int status;
    const char *message;
} wrong[] = {
    {"luck", 2, "recruitment, quality, participation, construction or activation"},
    {"recruitment", 2, "needs --region"},
    {"recruitment --region virgina", 1, "Did you mean 'virginia'"},
    {"activation", 2, "needs --tribe"},
    {"activation --tribe shawne", 1, "Did you mean 'shawnee'"},
    {"quality --dice 7", 2, "'7' is not 2 dice from 1 to 6"},
    {"quality --troops marines", 2, "militia or volunteers"},
    {"construction --modifier much", 2, "'much'"},
    {"construction --trained", 2, "belongs to a roll for quality"},
    {"construction --dice 3 --odds", 2, "not both"},
};

TEST(a_wrong_option_is_told_what_was_expected)
{
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        const Run refused = run("roll %s", wrong[i].line);
        ASSERT_CONTAINS(refused.err, wrong[i].message);
        ck_assert_int_eq(refused.status, wrong[i].status);
    }
}

static const char *const cells[][3] = {
    {"participation.csv", "min,max,percent\n1,3,100\n4,6,most\n",
     "participation.csv, row 3, column percent: 'most' is not a whole number"},
    {"participation.csv", "min,max,percent\n1,6,120\n", "participation.csv, row 2, column percent"},
    {"participation.csv", "min,max,percent\n1,2,100\n4,6,50\n",
     "participation.csv, row 3, column min"},
    {"turnout.csv", "min,max,turnout\n1,6,D\n",
     "turnout.csv, row 2, column turnout: 'D' is not a, b or c"},
    {"sizes.csv", "men,foot,regular,horse\n400,yes,yes,yes\n",
     "recruitment.csv, row 2, column militia_c: 2500 men cannot be split"},
};

TEST_EACH(a_wrong_cell_is_named_by_file_row_and_column_and_starts_no_campaign, 0, COUNT_OF(cells))
{
    write_file(TEXT_JOIN(arena, "/", "house", cells[_i][0]), cells[_i][1]);
    ASSERT_CONTAINS(run_refused("roll participation --tables house"), cells[_i][2]);
    ASSERT_CONTAINS(run_refused("new war.muster --tables house"), cells[_i][2]);
    run_ok("new war.muster");
}

TEST(a_clubs_own_table_is_rolled_on)
{
    write_file("house/participation.csv", "min,max,percent\n1,6,90\n");
    ck_assert_str_eq(csv_cell(run_csv("roll III --tables house"), 0, "result"), "90 percent");
}
