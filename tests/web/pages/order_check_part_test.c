#include "support/run.h"
#include "support/visitor.h"

#define BUTTON "Give these orders"

static View check(const char *text)
{
    HttpRequest request = visitor_fill(visit("alice", "/orders"), BUTTON, PAIRS({"file", text}));
    request.path = "/part/order";
    return visitor_send(&request);
}

static const struct {
    const char *text;
    bool sound;
    const char *told;
} texts[] = {
    {"force,order,place\nNorthwestern Army,move,Fort Wayne\n", true, "arrives"},
    {"Hi Bob,\nWhat a week.\n\nhold Northwestern Army\n", true, "What a week"},
    {"Hi Bob,\nWhat a week.\n", false, "No new order was found"},
    {"move Northwestern Army to Fort Wain\n", false, "Did you mean"},
    {"# US orders for April 1812\nhold Northwestern Army\n", false, "an earlier turn"},
};

TEST_EACH(the_check_and_the_button_agree, 0, COUNT_OF(texts))
{
    visitor_start_campaign(VISITED_FILE);
    const int steps = csv_rows(run_csv("history"));
    const View checked = check(texts[_i].text);
    ck_assert_int_eq(checked.status, HTTP_OK);
    ASSERT_CONTAINS(view_text(checked, "//*[@data-route]"), texts[_i].told);
    ck_assert_int_eq(view_all(checked, "//p[@class='wrong']").count == 0, texts[_i].sound);
    ck_assert_int_eq(csv_rows(run_csv("history")), steps);

    const View pressed = press(visit("alice", "/orders"), BUTTON, PAIRS({"file", texts[_i].text}));
    ASSERT_CONTAINS(view_text(pressed, "//main"), texts[_i].told);
    ck_assert_int_eq(csv_rows(run_csv("history")), steps + texts[_i].sound);
}

TEST(a_route_begins_at_a_force_that_is_on_the_road)
{
    visitor_start_campaign(VISITED_FILE);
    run_ok("--side us order 'move Northwestern Army to Pittsburgh via Urbana'");
    run_ok("advance --month --auto");
    const View view = visit("alice", "/part/order?phrase=move-force-to-place"
                                     "&force=us-northwestern-army&place=urbana");
    const char *route = view_text(view, "//*[@data-route]/@data-route");
    ck_assert_msg(text_starts_with(route, "force:us-northwestern-army "), "%s", route);
    ASSERT_CONTAINS(route, " urbana");
}

TEST(a_check_from_another_site_is_refused)
{
    visitor_start_campaign(VISITED_FILE);
    HttpRequest request = visitor_request("alice", "/part/order");
    request.method = METHOD_POST;
    request.form = PAIRS({"file", "hold Northwestern Army"});
    ck_assert_int_eq(visitor_send(&request).status, HTTP_FORBIDDEN);
}
