#include "rules/split.h"
#include "support/fixture.h"

static const char *by_default(const Rules *rules, Draw draw)
{
    return split_text(arena, split_default(arena, rules, &draw));
}

/* Every size of draw on Table I, split by hand into the fewest and most even regiments. */
static const struct {
    int men;
    const char *foot;
    const char *with_regulars; /* NULL where the volunteers' column has no such draw */
} draws[] = {
    {400, "400", "400"},
    {600, "600", "600"},
    {800, "800", "800 regular"},
    {900, "500, 400"},
    {1000, "1000"},
    {1200, "600, 600"},
    {1400, "700, 700"},
    {1500, "800, 700"},
    {1600, "800, 800", "800 regular, 800"},
    {1800, "1000, 800", "800 regular, 1000"},
    {2000, "1000, 1000", "1000 regular, 1000"},
    {2100, "700, 700, 700"},
    {2200, "800, 700, 700"},
    {2400, "800, 800, 800", "800 regular, 800, 800"},
    {2500, "1000, 800, 700"},
    {3200, "800, 800, 800, 800", "800 regular, 800, 800, 800"},
    {3500, "1000, 1000, 800, 700"},
    {3600, "1000, 1000, 800, 800", "800 regular, 1000, 1000, 800"},
    {3800, "1000, 1000, 1000, 800"},
    {4000, "1000, 1000, 1000, 1000"},
    {5000, "1000, 1000, 1000, 1000, 1000"},
};

static void check_draw(const Rules *rules, int men, bool volunteers)
{
    int i = 0;
    while (i < COUNT_OF(draws) && draws[i].men != men)
        i++;
    ck_assert_msg(i < COUNT_OF(draws), "no split is given for %d", men);
    ck_assert_str_eq(by_default(rules, (Draw){.men = men}), draws[i].foot);
    if (volunteers)
        ck_assert_str_eq(by_default(rules, (Draw){.men = men, .regulars = 1, .volunteers = true}),
                         draws[i].with_regulars);
}

TEST(every_printed_draw_splits_into_the_fewest_and_most_even_regiments)
{
    const Rules *rules = fixture_rules(PRESET_CLUB);
    FOR_ITEMS (const RecruitmentRow, row, rules->tables.recruitment) {
        for (int cell = 0; cell < TROOPS_COUNT * TURNOUT_COUNT; cell++) {
            const int men = row->men[cell / TURNOUT_COUNT][cell % TURNOUT_COUNT];
            if (men > 0)
                check_draw(rules, men, cell / TURNOUT_COUNT == TROOPS_VOLUNTEERS);
        }
    }
}

TEST(the_usa_row_gives_only_regulars)
{
    const Rules *rules = fixture_rules(PRESET_CLUB);
    ck_assert_str_eq(by_default(rules, (Draw){800, true}), "800 regular");
    ck_assert_str_eq(by_default(rules, (Draw){1600, true}), "800 regular, 800 regular");
    ck_assert_str_eq(by_default(rules, (Draw){2000, true}), "1000 regular, 1000 regular");
}

static const char *after_raising(int men, int volunteers, int horse)
{
    return by_default(fixture_rules(PRESET_CLUB), (Draw){.men = men,
                                                         .volunteers = true,
                                                         .volunteer_regiments = volunteers,
                                                         .horse_regiments = horse});
}

TEST(horse_comes_with_the_twelfth_volunteer_regiment_if_the_rest_splits)
{
    ck_assert_str_eq(after_raising(800, 9, 0), "800");
    ck_assert_str_eq(after_raising(800, 10, 0), "400 horse, 400");
    ck_assert_str_eq(after_raising(600, 10, 0), "300 horse, 300");
    ck_assert_str_eq(after_raising(500, 11, 0), "500");
    ck_assert_str_eq(after_raising(400, 22, 1), "400");
    ck_assert_str_eq(after_raising(400, 23, 1), "400 horse");
}

TEST(a_preferred_size_is_taken_as_often_as_leaves_a_rest_that_splits)
{
    const Rules *rules = fixture_rules(PRESET_CLUB);
    ck_assert_str_eq(split_text(arena, split_preferring(arena, rules, &(Draw){2200}, 1000)),
                     "1000, 600, 600");
    ck_assert_str_eq(split_text(arena, split_preferring(arena, rules, &(Draw){1600}, 500)),
                     "500, 500, 600");
    ck_assert_str_eq(split_text(arena, split_preferring(arena, rules, &(Draw){1600, true}, 400)),
                     "800 regular, 800 regular");
}

static const struct {
    Draw draw;
    const char *split;
    const char *fault;
} illegal[] = {
    {{900}, "900", "300, 400, 500, 600, 700, 800 or 1000 men, not 900"},
    {{900}, "700, 200", "not 200"},
    {{900}, "500, 500", "come to 1000 men, and the draw is 900"},
    {{800}, "800 regular", "no regular regiment"},
    {{1600, .regulars = 1}, "800 regular, 800 regular", "only 1 regular regiment"},
    {{700, .regulars = 1}, "700 regular", "800 or 1000 men, not 700"},
    {{800, .regulars_only = true}, "400, 400", "800 or 1000 men, not 400"},
    {{800}, "400 horse, 400", "no horse regiment"},
    {{800, .volunteers = true}, "400 horse, 400", "one volunteer regiment in 12"},
    {{500, .volunteers = true, .volunteer_regiments = 50}, "500 horse", "300 or 400 men, not 500"},
};

TEST(an_illegal_split_is_refused_with_its_reason)
{
    const Rules *rules = fixture_rules(PRESET_CLUB);
    for (int i = 0; i < COUNT_OF(illegal); i++) {
        Split split;
        ck_assert_ptr_null(split_parse(arena, illegal[i].split, &split));
        const char *fault = split_fault(arena, rules, &illegal[i].draw, split);
        ck_assert_ptr_nonnull(fault);
        ASSERT_CONTAINS(fault, illegal[i].fault);
    }
}

TEST(a_split_is_read_as_people_write_it)
{
    Split split;
    ck_assert_ptr_null(split_parse(arena, "1,000 Regulars + 400 cavalry and 600 men", &split));
    ck_assert_str_eq(split_text(arena, split), "1000 regular, 400 horse, 600");
    ASSERT_CONTAINS(split_parse(arena, "800 hussars", &split), "'hussars' is not");
    ASSERT_CONTAINS(split_parse(arena, " , ", &split), "names no regiments");
}

TEST(guns_go_into_the_fewest_and_most_even_ships)
{
    Rules *rules = fixture_rules(PRESET_CLUB);
    rules->settings.usual_ship_guns = 30;
    ck_assert_str_eq(hulls_text(arena, hulls_default(arena, rules, 20)), "20");
    ck_assert_str_eq(hulls_text(arena, hulls_default(arena, rules, 80)), "27, 27, 26");
    ck_assert_str_eq(hulls_text(arena, hulls_default(arena, rules, 90)), "30, 30, 30");
}

TEST(ships_are_read_with_or_without_names)
{
    HullList hulls;
    ck_assert_ptr_null(hulls_parse(arena, "General Pike (26 guns); Madison 24, 10", &hulls));
    ck_assert_str_eq(hulls_text(arena, hulls), "General Pike 26, Madison 24, 10");
    ck_assert_int_eq(hulls_guns(hulls), 60);
    ASSERT_CONTAINS(hulls_parse(arena, "Madison", &hulls), "name and then its guns");
    ASSERT_CONTAINS(hulls_parse(arena, "Madison 0", &hulls), "name and then its guns");
}
