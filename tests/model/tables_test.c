/* The shipped tables against Jim Birdseye's article, cell by cell. */
#include "rules/roll.h"
#include "support/fixture.h"

static const Tables *shipped(int preset)
{
    return &fixture_rules((Preset)preset)->tables;
}

static const struct {
    const char *region;
    const char *printed;
    int men[TROOPS_COUNT][TURNOUT_COUNT];
} table_i[] = {
    {"new-york", "New York", {{800, 1600, 2500}, {1600, 2400, 3600}}},
    {"new-england", "New England", {{900, 1500, 2100}, {800, 2000, 3600}}},
    {"pennsylvania", "Pennsylvania", {{900, 2200, 3500}, {800, 2000, 3600}}},
    {"virginia", "Virginia", {{900, 2500, 4000}, {800, 1600, 3200}}},
    {"delaware", "Del.", {{900, 2000, 3200}, {400, 1600, 2400}}},
    {"carolinas", "SC/NC", {{900, 2000, 4000}, {800, 1800, 2400}}},
    {"georgia", "Georgia", {{900, 2000, 3200}, {400, 400, 1800}}},
    {"ohio-river", "Ohio River", {{1500, 3500, 5000}, {600, 2400, 3600}}},
    {"mississippi-valley", "Miss. Valley", {{1000, 2500, 3800}, {800, 1600, 2400}}},
    {"new-jersey", "NJ", {{800, 1400, 2200}, {400, 800, 1600}}},
    {"usa", "USA", {{0, 0, 0}, {800, 1600, 2000}}},
    /* The house rows. */
    {"upper-canada", "", {{400, 800, 1200}}},
    {"lower-canada", "", {{800, 1600, 2400}}},
    {"maritimes", "", {{400, 800, 1200}}},
};

TEST_EACH(table_i_gives_the_printed_draw_for_every_total, 0, 2)
{
    const Tables *tables = shipped(_i);
    ck_assert_int_eq(tables->recruitment.count, COUNT_OF(table_i));
    for (int i = 0; i < COUNT_OF(table_i); i++) {
        const RecruitmentRow *row = &tables->recruitment.at[i];
        ck_assert_str_eq(row->region, table_i[i].region);
        ck_assert_str_eq(row->printed, table_i[i].printed);
        for (int total = -1; total <= 10; total++) {
            const Turnout line = total <= 2 ? TURNOUT_A : total <= 4 ? TURNOUT_B : TURNOUT_C;
            for (Troops troops = 0; troops < TROOPS_COUNT; troops++)
                ck_assert_int_eq(recruitment_men(tables, row, troops, total),
                                 table_i[i].men[troops][line]);
        }
    }
}

/* Militia row 12 prints "Average" for training, which is read as Veteran. */
static const char *const table_ii[][2] = {
    [2] = {"elite high", "veteran high"},         [3] = {"veteran high", "veteran average"},
    [4] = {"veteran average", "veteran average"}, [5] = {"veteran poor", "green average"},
    [6] = {"green high", "green poor"},           [7] = {"green average", "green poor"},
    [8] = {"green poor", "green poor"},           [9] = {"green average", "green average"},
    [10] = {"veteran average", "green high"},     [11] = {"veteran high", "green high"},
    [12] = {"elite high", "veteran high"},
};

TEST_EACH(table_ii_gives_the_printed_quality_and_its_end_rows_beyond, 0, 2)
{
    const Tables *tables = shipped(_i);
    for (int total = 0; total <= 14; total++) {
        const char *const *row = table_ii[clamp_int(total, 2, 12)];
        ck_assert_str_eq(quality_text(arena, quality_for(tables, TROOPS_VOLUNTEERS, total)),
                         row[0]);
        ck_assert_str_eq(quality_text(arena, quality_for(tables, TROOPS_MILITIA, total)), row[1]);
    }
}

TEST_EACH(table_iii_gives_the_printed_percentages, 0, 2)
{
    static const int percent[] = {[1] = 100, 100, 75, 50, 50, 25, 0};
    const Tables *tables = shipped(_i);
    for (int total = -5; total <= 10; total++)
        ck_assert_int_eq(SPANS_ROW(tables->participation, total)->percent,
                         percent[clamp_int(total, 1, 7)]);
}

TEST_EACH(table_iv_gives_the_printed_guns_and_nothing_below_one, 0, 2)
{
    static const char *const built[] = {"nothing",
                                        "20 guns in 2 months",
                                        "40 guns in 3 months",
                                        "60 guns in 4 months",
                                        "60 guns in 3 months",
                                        "80 guns in 4 months",
                                        "90 guns in 3 months"};
    const Tables *tables = shipped(_i);
    for (int total = -11; total <= 12; total++)
        ck_assert_str_eq(construction_text(arena, SPANS_ROW(tables->construction, total)),
                         built[clamp_int(total, 0, 6)]);
}

TEST_EACH(table_v_gives_the_seven_printed_results, 0, 2)
{
    static const char *const shawnee[] = {[1] = "us 600",
                                          "neutral",
                                          "passage",
                                          "british 600",
                                          "british 600",
                                          "british 1000",
                                          "british 1000 and 100 militia"};
    const Tables *tables = shipped(_i);
    for (int total = -3; total <= 9; total++)
        ck_assert_str_eq(activation_text(arena, SPANS_ROW(tables->activation, total),
                                         tables_tribe(tables, "shawnee")),
                         shawnee[clamp_int(total, 1, 7)]);
}

static const char *const table_vi[] = {
    "A Chippewa 500 500", "B Pottawatoni 300 100", "A Huron 600 400",       "B Miami 400 400",
    "A Illinois 300 100", "B Shawnee 600 400",     "A Susquehanna 600 500", "A Erie 200 200",
    "B Seneca 300 100",   "B Ononduga 400 200",    "B Oneida 400 300",      "B Cayuga 300 100",
    "B Mohawks 400 200",  "A Mohicans 100 50",     "B Pennacook 200 50",    "A Abanaki 200 50",
    "A Ammitaka 100 50",  "A Chicasaw 500 200",    "B Miskogee 400 100",    "A Cherokee 600 600",
    "B Catawba 400 200",  "A Natchez 300 150",     "B Alibami 100 50",      "A Creeks 500 500",
    "B Apalachee 200 50", "A Seminole 300 100",
};

TEST_EACH(table_vi_has_the_twenty_six_printed_tribes_in_order, 0, 2)
{
    const Tables *tables = shipped(_i);
    int a = 0;
    int b = 0;
    ck_assert_int_eq(tables->tribes.count, 26);
    for (int i = 0; i < COUNT_OF(table_vi); i++) {
        const TribeRow *row = &tables->tribes.at[i];
        ck_assert_str_eq(text_format(arena, "%c %s %d %d", row->status == STATUS_A ? 'A' : 'B',
                                     row->printed, row->a, row->b),
                         table_vi[i]);
        a += row->a;
        b += row->b;
    }
    ck_assert_int_eq(a, 9200);
    ck_assert_int_eq(b, 5650);
}

TEST(regiments_have_the_printed_sizes)
{
    const Tables *tables = shipped(PRESET_CLUB);
    const char *sizes = "";
    FOR_ITEMS (const RegimentSize, size, tables->sizes) {
        ck_assert(size->foot);
        ck_assert_int_eq(size->regular, size->men >= 800);
        ck_assert_int_eq(size->horse, size->men <= 400);
        sizes = TEXT_JOIN(arena, " ", sizes, text_number(arena, size->men));
    }
    ck_assert_str_eq(sizes, "300 400 500 600 700 800 1000");
}
