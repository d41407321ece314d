#include "report/orders/fates.h"

#include "support/run.h"

TEST(the_news_opens_with_what_became_of_each_order)
{
    run_ok("new war.muster --seed fates");
    run_ok("--side us order move Northern Army to New Orleans");
    run_ok("--side us order Southern Army withdraw if outnumbered");
    run_ok("advance --month --auto");

    const char *news = run_ok("--side us news");
    const char *fates = strstr(news, "What became of your orders");
    ck_assert_ptr_nonnull(fates);
    ck_assert_int_lt(fates - news, 80);
    ASSERT_CONTAINS(fates, "Under way");
    ASSERT_CONTAINS(fates, "Move Northern Army to New Orleans.");
    ASSERT_CONTAINS(fates, "Stands");
    ASSERT_LACKS(run_ok("--side british news"), "Northern Army");
}

TEST(a_march_is_told_of_until_it_ends)
{
    run_ok("new war.muster --seed fates");
    run_ok("--side us order move Northern Army to Utica");
    run_ok("advance --month --auto");
    ASSERT_CONTAINS(run_ok("--side us brief"), "Northern Army has reached Utica.");

    run_ok("--side us order move Northern Army to New Orleans");
    for (int month = 0; month < 2; month++) {
        run_ok("advance --month --auto");
        ASSERT_CONTAINS(run_ok("--side us brief --format csv"), "and should reach New Orleans in");
    }
}
