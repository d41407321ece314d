#include "report/names.h"

#include "support/visitor.h"

TEST(the_longest_name_is_the_link_and_a_part_of_a_word_is_none)
{
    ck_assert(text_opens_with_name("York, and on", "York"));
    ck_assert(!text_opens_with_name("Yorktown", "York"));

    run_ok("new " VISITED_FILE " --seed names");
    run_ok("award us 1 --why 'a parade in New York City, and none in Yorktown'");
    visitor_open_site(VISITED_FILE);
    const TextList links = view_all(visit("umpire", "/umpire"), "//li[contains(., 'parade')]//a");
    ck_assert_str_eq(text_join(arena, "|", links.at, links.count), "New York City");
}

TEST(things_that_share_a_key_each_have_a_page)
{
    run_ok("new war.muster --seed names");
    ASSERT_CONTAINS(run_ok("show erie"), "the tribe");
    const char *lake = run_ok("show erie --kind lake");
    ASSERT_CONTAINS(lake, "Lake Erie");
    ASSERT_LACKS(lake, "the tribe");
    ASSERT_LACKS(lake, "the port");
}

TEST(regiments_are_found_by_where_they_stand_or_where_they_were_raised)
{
    run_ok("new war.muster --seed names");
    ck_assert_int_eq(csv_rows(run_csv("--side us regiments --region 'New York'")), 0);
    ck_assert_int_ge(
        csv_find(run_csv("--side us regiments --in 'New York'"), "force", "us-northern-army"), 0);
}
