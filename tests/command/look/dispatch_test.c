#include "support/run.h"

static void play_a_season(void)
{
    run_ok("new war.muster --seed dispatches");
    run_ok("advance --auto");
}

TEST(a_dispatch_is_one_page_that_loads_nothing)
{
    play_a_season();
    run_ok("--side us order move Northwestern Army to Detroit");
    run_ok("--side us dispatch -o us.html");
    const char *page = read_file("us.html");
    const char *const wanted[] = {"dispatch to the US command, July 1812",
                                  "<svg",
                                  "data-march=\"us-northwestern-army\"",
                                  "4th US Infantry",
                                  "Sackets Harbor",
                                  "Hash of the seed"};
    for (int i = 0; i < COUNT_OF(wanted); i++)
        ASSERT_CONTAINS(page, wanted[i]);
    const char *const unwanted[] = {"src=", "href=", "url(", "<script", "@import", "41st Foot"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        ASSERT_LACKS(page, unwanted[i]);
}

TEST(the_enemys_doings_leave_a_dispatch_as_it_was)
{
    play_a_season();
    const char *before = run_ok("--side us dispatch");
    const char *british_before = run_ok("--side british dispatch");
    run_ok("--side british order move Centre Division to Queenston");
    run_ok("set regiment british-41st-foot men=123 --why fever");
    ck_assert(text_equal(run_ok("--side us dispatch"), before));
    ck_assert(!text_equal(run_ok("--side british dispatch"), british_before));
}

TEST(the_news_goes_back_a_season_unless_asked)
{
    play_a_season();
    run_ok("advance --auto");
    ASSERT_LACKS(run_ok("--side us dispatch"), "<h2>April 1812");
    ASSERT_CONTAINS(run_ok("--side us dispatch --since 1812-04"), "<h2>April 1812");
}

TEST(the_news_comes_before_the_map)
{
    play_a_season();
    const char *page = run_ok("--side us dispatch");
    ASSERT_CONTAINS(page, "<h2>April 1812");
    ck_assert(strstr(page, "<h2>April 1812") < strstr(page, "<h2>The map"));
}

TEST(a_dispatch_needs_a_side_so_that_the_umpires_view_is_never_sent)
{
    run_ok("new war.muster");
    const Run refused = run("dispatch");
    ck_assert_int_eq(refused.status, 2);
    ASSERT_CONTAINS(refused.err, "--side");
}

TEST(it_is_written_in_the_format_that_is_asked_for_or_refused)
{
    run_ok("new w.muster --campaign niagara-1814");
    ck_assert_int_eq(run("--side us dispatch --format json").status, 2);
    ASSERT_LACKS(run_ok("--side us dispatch --format text"), "<html");
    ASSERT_CONTAINS(run("map --format json").err, "not written as JSON");
}
