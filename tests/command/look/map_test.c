#include <libxml/parser.h>

#include "support/run.h"

static void play_a_season(void)
{
    run_ok("new war.muster --campaign detroit-1812 --seed maps");
    run_ok("advance --auto");
}

TEST(the_map_is_a_well_formed_svg_file_with_a_key)
{
    run_ok("new war.muster --seed maps");
    run_ok("map -o war.svg");
    xmlDoc *svg = xmlReadFile("war.svg", NULL, XML_PARSE_NONET);
    ck_assert_ptr_nonnull(svg);
    ck_assert_str_eq((const char *)xmlDocGetRootElement(svg)->ns->href,
                     "http://www.w3.org/2000/svg");
    xmlFreeDoc(svg);
    ASSERT_CONTAINS(read_file("war.svg"), ">Planned march<");
}

TEST(every_month_that_was_played_can_be_drawn_and_no_other)
{
    play_a_season();
    ASSERT_CONTAINS(run_ok("map --month 1812-07"), "the end of July 1812");
    ASSERT_CONTAINS(run_ok("--side us map --month 'September 1812' --around detroit"),
                    "Detroit: the end of September 1812, as known to the United States");
    ck_assert(text_equal(run_ok("map --month 1812-10"), run_ok("map")));
    ASSERT_CONTAINS(run_refused("map --month 1812-11"), "it is now October 1812");
    ASSERT_CONTAINS(run_refused("map --month 1812-06"), "began in July 1812");
}

TEST(undo_takes_months_out_of_the_replay)
{
    play_a_season();
    run_ok("undo");
    run_refused("map --month 1812-08");
}

TEST(a_wrong_view_is_explained)
{
    run_ok("new war.muster --campaign niagara-1814");
    ASSERT_CONTAINS(run_refused("map --around queenstown"), "mean 'queenston'");
    ck_assert_int_eq(run("map --miles 50").status, 2);
    ck_assert_int_eq(run("map --month soon").status, 2);
    ck_assert_int_ne(run("map --around queenston --miles 0").status, 0);
}

TEST(the_charts_agree_with_the_regiments)
{
    play_a_season();
    const Sheet *men = run_csv("--side us charts --chart men");
    ck_assert_int_eq(csv_rows(men), 4);
    ck_assert_int_eq(csv_int(men, 3, "value"), csv_sum(run_csv("--side us regiments"), "men"));
    ASSERT_CONTAINS(run_ok("charts --format html"), "<svg");
}
