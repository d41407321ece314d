/* A battle's page: the choice of a game, and the way back from it. */
#include "web/pages/pages.h"

#include "support/visitor.h"

static const char pack[] = "//a[contains(., 'pack')]/@href";

TEST(each_rule_set_comes_at_its_own_best_scale)
{
    visitor_start_campaign(VISITED_FILE);
    const char *battle = visitor_declare_battle();
    const Sheet *fit = run_csv("battle fit %s", battle);
    ck_assert_int_eq(csv_rows(fit), 4 + 5);
    View page = visit("umpire", "/battle?id=%s", battle);
    for (int row = 0; row < csv_rows(fit); row++) {
        const char *rules = csv_cell(fit, row, "rules");
        const char *scale = csv_cell(fit, row, "scale");
        page = press(page, row == 0 ? "Stage it so" : "Change", PAIRS({"rules", rules}));
        ck_assert_str_eq(visit("umpire", "%s", view_text(page, pack)).body,
                         run_ok("battle print %s --rules %s --scale %s", battle, rules, scale));
        ck_assert(text_ends_with(view_text(page, "//p[@class='measure']/strong"),
                                 TEXT_JOIN(arena, ":", " at 1", scale)));
    }
}

TEST(what_the_club_owns_is_kept_when_the_rules_change)
{
    visitor_start_campaign(VISITED_FILE);
    const View fitted = press(visit("umpire", "/battle?id=%s", visitor_declare_battle()),
                              "Save, and recommend", PAIRS({"foot", "40"}));
    const View changed = press(fitted, "Stage it so", PAIRS({"rules", "major-dundee"}));
    ck_assert_str_eq(view_text(changed, "//input[@name='foot'][@type='text']/@value"), "40");
}

TEST(a_preview_can_be_agreed_to_where_it_stands)
{
    visitor_start_campaign(VISITED_FILE);
    const View page = visit("umpire", "/battle?id=%s", visitor_declare_battle());
    ck_assert_int_eq(view_all(page, "//button[@form]").count, 0);
    const View preview = press(page, "Preview", PAIRS({"winner", "us"}));
    ck_assert_str_eq(view_text(preview, "//form[@id = //button[.='Go ahead']/@form]/@class"),
                     "result");
}

TEST(calling_a_battle_off_leads_to_a_page_that_exists)
{
    visitor_start_campaign(VISITED_FILE);
    const View page = press(visit("umpire", "/battle?id=%s", visitor_declare_battle()),
                            "Yes, call it off", NO_PAIRS);
    ASSERT_CONTAINS(page.body, "is called off");
    ck_assert_int_eq(page.status, HTTP_OK);
}

TEST(a_form_that_was_drawn_before_the_staging_changed_is_refused)
{
    visitor_start_campaign(VISITED_FILE);
    const char *battle = visitor_declare_battle();
    const View page = visit("umpire", "/battle?id=%s", battle);
    run_ok("battle stage %s --rules san-jacinto", battle);
    ASSERT_CONTAINS(press(page, "Apply the result", PAIRS({"winner", "us"})).body,
                    "rules or scale have changed");
    const View form = visit("umpire", "/battle/form?battle=%s&format=csv", battle);
    ASSERT_CONTAINS(http_value(form.headers, "Content-Disposition"),
                    TEXT_JOIN(arena, "-", battle, "san-jacinto-result.csv"));
}
