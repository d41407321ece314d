#include "base/estimate.h"

#include "support/suite.h"

/* With no hits, Wilson's upper bound is z^2 / (n + z^2): 3.8415 / 13.8415. For half of 100 it is
 * a half, give or take z / (2 sqrt(n + z^2)). */
TEST(a_share_has_wilsons_interval)
{
    ck_assert_double_eq_tol(estimate_share(0, 10).low, 0, 0.001);
    ck_assert_double_eq_tol(estimate_share(0, 10).high, 27.753, 0.001);
    ck_assert_double_eq_tol(estimate_share(50, 100).low, 40.383, 0.001);
    ck_assert_double_eq_tol(estimate_share(50, 100).high, 59.617, 0.001);
}

/* The squares about the mean add to 32, so the standard error is sqrt(32 / 7 / 8) = 0.75593. */
TEST(a_mean_has_the_normal_interval)
{
    int values[] = {9, 4, 4, 5, 2, 5, 7, 4};
    ck_assert_double_eq_tol(estimate_mean(values, 8).value, 5, 0.001);
    ck_assert_double_eq_tol(estimate_mean(values, 8).high, 6.4816, 0.001);
    ck_assert_int_eq(estimate_percentile(values, 8, 10), 2);
    ck_assert_int_eq(estimate_percentile(values, 8, 50), 4);
    ck_assert_int_eq(estimate_percentile(values, 8, 90), 9);
}
