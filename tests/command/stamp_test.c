/* A button acts on what its page showed. */
#include "command/stamp.h"

#include "support/visitor.h"

static const char faults[] = "//div[@role='alert']";

static const char *start(void)
{
    visitor_start_campaign(VISITED_FILE);
    return csv_cell(run_csv("--side us forces"), 0, "id");
}

TEST(an_undo_left_on_screen_spares_the_orders_given_since)
{
    const char *force = start();
    const View left_open = visit("umpire", "/umpire");
    run_ok("--player Alice order move %s to Fort Wayne", force);
    const char *before = run_digest();

    const View refused = press(left_open, "Undo step 3", NO_PAIRS);
    ck_assert_int_eq(refused.status, HTTP_CONFLICT);
    ASSERT_CONTAINS(view_text(refused, faults), "from Alice");
    ck_assert_str_eq(run_digest(), before);
}

TEST(cancel_beside_an_old_order_spares_the_new_one)
{
    const char *force = start();
    run_ok("--player Alice order move %s to Fort Wayne", force);
    const View left_open = visit("alice", "/orders");
    run_ok("--player Alice order move %s to Urbana", force);

    const View refused = press(left_open, "Cancel", NO_PAIRS);
    ck_assert_int_ge(refused.status, HTTP_CONFLICT);
    ASSERT_CONTAINS(view_text(refused, "//section[@class='summary']"), "to Urbana");
    ck_assert_str_eq(csv_cell(run_csv("--side us orders"), 0, "object"), "urbana");
}

TEST(ready_is_refused_when_the_summary_above_it_is_old)
{
    const char *force = start();
    const View left_open = visit("alice", "/");
    run_ok("--player Alice order move %s to Fort Wayne", force);

    const View refused = press(left_open, "Ready", NO_PAIRS);
    ck_assert_int_eq(refused.status, HTTP_CONFLICT);
    ASSERT_CONTAINS(press(refused, "Ready", NO_PAIRS).body, "You are ready for");
}

TEST(what_the_enemy_does_meanwhile_neither_refuses_a_button_nor_shows)
{
    start();
    const View left_open = visit("alice", "/");
    run_ok("--player Bob order hold %s", csv_cell(run_csv("--side british forces"), 0, "id"));
    run_ok("--player Bob ready");

    ck_assert_str_eq(view_text(visit("alice", "/"), "//input[@name='_seen']/@value"),
                     view_text(left_open, "//input[@name='_seen']/@value"));
    ASSERT_CONTAINS(press(left_open, "Ready", NO_PAIRS).body, "You are ready for");
}

TEST(a_correction_does_not_overwrite_one_that_its_page_did_not_show)
{
    start();
    const char *unit = csv_cell(run_csv("--side us regiments"), 0, "id");
    const View left_open = visit("umpire", "/show?key=%s", unit);
    run_ok("set regiment %s men=123 --why meanwhile", unit);
    const char *before = run_digest();

    const View refused = press(left_open, "Correct it", PAIRS({"now:men", "99"}, {"why", "late"}));
    ck_assert_int_eq(refused.status, HTTP_CONFLICT);
    ASSERT_CONTAINS(view_text(refused, faults), "123");
    ck_assert_str_eq(run_digest(), before);
}

TEST(a_page_from_before_an_undo_is_refused_though_the_steps_are_as_many)
{
    const char *force = start();
    run_ok("--player Alice order move %s to Fort Wayne", force);
    const View left_open = visit("umpire", "/umpire");
    run_ok("undo");
    run_ok("--player Alice order move %s to Urbana", force);
    ASSERT_CONTAINS(view_text(press(left_open, "Play the turn", NO_PAIRS), faults), "undone");
}

TEST(an_award_that_is_sent_twice_is_made_once)
{
    start();
    const View page = visit("umpire", "/award");
    const ArgumentList typed = PAIRS({"to", "british"}, {"points", "3"}, {"why", "a prize"});
    press(page, "Confirm", typed);
    const char *once = run_digest();
    ASSERT_CONTAINS(press(page, "Confirm", typed).body, "had just been done");
    ck_assert_str_eq(run_digest(), once);
}
