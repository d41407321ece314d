/* What was written for a terminal, as a page says it. */
#include "web/server/wording.h"

#include "support/visitor.h"

TEST(a_fault_names_fields_and_pages)
{
    static const Argument cases[] = {
        {"A roll needs --region.", "A roll needs “Region”."},
        {"--by-hand: it is empty.", "“By hand”: it is empty."},
        {"It is over. 'muster victory' tells.", "It is over. The “Victory” page tells."},
        {"Use 'muster game drop --game x' now.", "Use the “Game drop” page now."},
        {"The umpire's 'muster undo' does.", "The umpire's “Undo” page does."},
        {"file, line 2: '--x' is no order -- none", "Line 2: '--x' is no order -- none"},
        {"'muster never closed -", "'muster never closed -"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(wording_fault(arena, cases[i].name), cases[i].value);
}

TEST(help_loses_only_what_a_page_cannot_use)
{
    ck_assert_str_eq(wording_help(arena, "One. With --side, two. Three; or --all. Four."),
                     "One. Three. Four.");
    ck_assert_str_eq(wording_help(arena, "a force; with --side, that side"), "a force");
    ck_assert_str_eq(wording_help(arena, "Passed over '-- Bob'."), "Passed over '-- Bob'.");
    ck_assert_str_eq(wording_help(arena, "'muster games' lists them."), "");
}

TEST(no_page_explains_itself_by_options)
{
    visitor_start_campaign(VISITED_FILE);
    const TextList paths = view_all(visit("umpire", "/help"), "//main//a/@href");
    ck_assert_int_gt(paths.count, 50);
    FOR_ITEMS (const char *const, path, paths) {
        const View view = visit("umpire", "%s", *path);
        if (!text_starts_with(view.media_type, "text/html"))
            continue;
        const TextList texts =
            view_all(view, "//label | //p[@class='lede' or @class='note'] | //*[@role='alert']");
        FOR_ITEMS (const char *const, text, texts)
            ck_assert_msg(strstr(*text, "--") == NULL && strstr(*text, "'muster ") == NULL,
                          "%s: %s", *path, *text);
    }
}
