/* What was written for a terminal, as a page says it. */
#include "web/server/wording.h"

#include "render/render.h"
#include "support/visitor.h"

static const char *as_on_a_page(const char *format)
{
    const Message fault = message_of(arena, format);
    Node *node = node_new(arena, "");
    Buffer out = {.arena = arena};
    wording_add_fault(node, &fault);
    render_markup(&out, node);
    return buffer_text(&out);
}

TEST(a_fault_names_fields_and_links_to_pages)
{
    static const Argument cases[] = {
        {"A roll needs {--region}.", "A roll needs “Region”."},
        {"{--by-hand}: it is empty.", "“By hand”: it is empty."},
        {"It is over. {muster victory} tells.",
         "It is over. The <a href=\"/victory\">“Victory” page</a> tells."},
        {"Use {muster game drop --game x} now.",
         "Use the <a href=\"/game/drop\">“Game drop” page</a> now."},
        {"Use {muster backup}.", "Use the <span>“Backup” command</span>."},
        {"{file file}, line 2: --x is no order", "Line 2: --x is no order"},
        {"{file mine.csv}, line 2: no", "Mine.csv, line 2: no"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(as_on_a_page(cases[i].name), cases[i].value);
}

TEST(help_loses_only_what_a_page_cannot_use)
{
    static const Argument cases[] = {
        {"One. With {--side}, two. Three; or {--all}. Four.", "One. Three. Four."},
        {"a force; with {--side}, that side", "a force"},
        {"Passed over '--Bob'.", "Passed over '--Bob'."},
        {"{muster games} lists them.", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(wording_help(arena, message_of(arena, cases[i].name)), cases[i].value);
}

TEST(the_field_at_fault_is_marked)
{
    visitor_start_campaign(VISITED_FILE);
    const View view = visit("umpire", "/roll?table=quality&dice=9");
    ck_assert_str_eq(view_text(view, "//*[@aria-invalid]/@name"), "dice");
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
