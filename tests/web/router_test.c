/* What must hold of every page. */
#include "web/server/site.h"

#include <stdio.h>

#include "support/visitor.h"

#define HOSTILE "<img src=x onerror=alert(1)>\"&amp;</svg><script>"

/* Each path bare, and the pages that need to be told what to show. */
static TextList every_url(const char *battle, const Sheet *regiments)
{
    static const char *const of_battle[] = {
        "/battle?id=", "/show?key=", "/battle/export?rules=chapultepec&battle=",
        "/battle/print?rules=chapultepec&battle="};
    TextList urls = visitor_paths();
    for (int i = 0; i < COUNT_OF(of_battle); i++)
        LIST_PUSH(arena, &urls, TEXT_JOIN(arena, "", of_battle[i], battle));
    for (int row = 0; row < csv_rows(regiments); row += 3) {
        const char *key = csv_cell(regiments, row, "id");
        LIST_PUSH(arena, &urls, TEXT_JOIN(arena, "", "/show?key=", key));
        LIST_PUSH(arena, &urls,
                  TEXT_JOIN(arena, "",
                            "/part/order?phrase=move-force-to-place&place=detroit&force=", key));
    }
    LIST_PUSH(arena, &urls, "/show?key=detroit");
    LIST_PUSH(arena, &urls, "/regiments?format=json");
    LIST_PUSH(arena, &urls, "/part/map?month=1812-07");
    return urls;
}

static const char *last_british_regiment(void)
{
    const Sheet *regiments = run_csv("--side british regiments");
    return csv_cell(regiments, csv_rows(regiments) - 1, "id");
}

TEST(no_page_changes_with_what_its_viewer_cannot_know)
{
    visitor_start_campaign(VISITED_FILE);
    run_ok("advance --month --auto");
    const TextList urls = every_url(visitor_declare_battle(), run_csv("regiments"));
    const char **before = NEW_ARRAY(arena, const char *, urls.count);
    for (int i = 0; i < urls.count; i++)
        before[i] = visit("alice", "%s", urls.at[i]).body;
    const char *british_map = visit("bob", "/part/map").body;

    run_ok("set regiment %s men=777 'name=The Unseen' --why test --secret",
           last_british_regiment());
    run_ok("set regiment %s men=333 --why 'it is in the battle' --secret",
           csv_cell(run_csv("--side british regiments"), 0, "id"));
    run_ok("set side british supply=99 --why test --secret");
    run_ok("--player Bob order form Hidden Column from %s", last_british_regiment());
    run_ok("--player Bob ready");
    run_ok("players add Carol british");

    ck_assert_str_ne(visit("bob", "/part/map").body, british_map);
    for (int i = 0; i < urls.count; i++)
        ck_assert_msg(text_equal(visit("alice", "%s", urls.at[i]).body, before[i]),
                      "%s betrays the other side", urls.at[i]);
}

TEST(hostile_names_stay_text_on_every_page)
{
    visitor_start_campaign(VISITED_FILE);
    run_ok("set place detroit 'name=%s' --why '%s'", HOSTILE, HOSTILE);
    run_ok("set regiment %s 'name=1st %s' --why test",
           csv_cell(run_csv("--side us regiments"), 0, "id"), HOSTILE);
    run_ok("set player alice 'name=%s' --why test", HOSTILE);
    const TextList urls = every_url(visitor_declare_battle(), run_csv("--side us regiments"));
    int shown = 0;
    FOR_ITEMS (const char *const, url, urls) {
        for (int i = 0; i < 2; i++) {
            const View view = visit(i == 0 ? "alice" : "umpire", "%s", *url);
            if (strstr(view.media_type, "ml") == NULL)
                continue;
            ck_assert_msg(strstr(view.body, "<img src=x") == NULL &&
                              strstr(view.body, "<script>") == NULL,
                          "%s", *url);
            shown += strstr(view.body, "&lt;img src=x") != NULL;
        }
    }
    ck_assert_int_gt(shown, 40);
    ASSERT_CONTAINS(view_text(visit("alice", "/show?key=detroit"), "//h1"), HOSTILE);
}

/* An option, FIELD=VALUE, or a command in quotes or after "muster". "muster militia at Albany" is
 * an order. */
static bool is_jargon(const char *text)
{
    const TextList quoted = text_split(arena, TEXT_JOIN(arena, "", "x", text, "x"), "'");
    for (int i = 1; i + 1 < quoted.count; i++) {
        if (command_find(quoted.at[i]) != NULL)
            return true;
    }
    const TextList words = text_split(arena, text, " \n'");
    for (int i = 0; i < words.count; i++) {
        const char *word = words.at[i];
        if ((text_starts_with(word, "--") && word[2] != '\0') ||
            text_alike(arena, word, "options") || (*word != '=' && strchr(word, '=') != NULL) ||
            (i > 0 && text_equal(words.at[i - 1], "muster") && command_find(word) != NULL))
            return true;
    }
    return false;
}

TEST(no_page_speaks_of_the_command_line)
{
    static const char *const visitors[] = {"alice", "umpire"};
    visitor_start_campaign(VISITED_FILE);
    const char *battle = visitor_declare_battle();
    TextList urls = every_url(battle, run_csv("--side us regiments"));
    LIST_PUSH(arena, &urls, "/add?kind=regiment");
    LIST_PUSH(arena, &urls, "/battle/new?place=detroit");
    Buffer found = {.arena = arena};
    FOR_ITEMS (const char *const, url, urls) {
        for (int i = 0; i < COUNT_OF(visitors); i++) {
            const View view = visit(visitors[i], "%s", *url);
            if (!text_starts_with(view.media_type, "text/html") || strstr(*url, "/print") != NULL)
                continue;
            const TextList texts = view_all(view, "//body//text() | //@placeholder");
            FOR_ITEMS (const char *const, text, texts) {
                if (is_jargon(*text))
                    buffer_add_item(&found, "\n", text_format(arena, "%s: %.90s", *url, *text));
            }
        }
    }
    ck_assert_msg(found.length == 0, "%.3500s", buffer_text(&found));
}

TEST(every_link_in_the_frame_and_the_index_leads_somewhere)
{
    static const char *const visitors[] = {"alice", "umpire"};
    visitor_start_campaign(VISITED_FILE);
    for (int i = 0; i < COUNT_OF(visitors); i++) {
        TextList links = view_all(visit(visitors[i], "/help"), "//nav[@class='sections']/a/@href");
        const TextList sections = links;
        FOR_ITEMS (const char *const, section, sections) {
            const TextList more = view_all(visit(visitors[i], "%s", *section),
                                           "//nav[@class='tabs']/a/@href | //dt/a/@href");
            FOR_ITEMS (const char *const, link, more)
                LIST_PUSH(arena, &links, *link);
        }
        FOR_ITEMS (const char *const, link, links) {
            const View view = visit(visitors[i], "%s", *link);
            ck_assert_msg(view.status == HTTP_OK || view.status == HTTP_UNPROCESSABLE, "%s: %d",
                          *link, view.status);
        }
    }
}

TEST(a_query_gives_scripts_what_the_command_line_does)
{
    visitor_start_campaign(VISITED_FILE);
    HttpRequest request = visitor_request(NULL, "/regiments?kind=regular&sort=-men&format=csv");
    request.headers = http_with(arena, request.headers, "Authorization",
                                TEXT_JOIN(arena, " ", "Bearer", visitor_token("us")));
    const View view = visitor_send(&request);
    ck_assert_str_eq(view.media_type, "text/csv; charset=utf-8");
    ck_assert_str_eq(view.body,
                     run_ok("--side us regiments --kind regular --sort -men --format csv"));

    request.query = PAIRS({"kind", "regullar"});
    const View refusal = visitor_send(&request);
    ck_assert_int_eq(refusal.status, HTTP_BAD_REQUEST);
    ck_assert_str_eq(refusal.media_type, "text/plain; charset=utf-8");
    ASSERT_CONTAINS(refusal.body, "regullar");
}

TEST(a_heading_sorts_one_way_and_then_the_other)
{
    visitor_start_campaign(VISITED_FILE);
    const char *heading = "//th/a[.='Men']/@href";
    const View rising =
        visit("us", "%s", view_text(visit("us", "/regiments?kind=regular"), heading));
    ck_assert_str_eq(view_text(rising, "//th[@aria-sort='ascending']"), "Men");
    ck_assert_str_eq(view_text(rising, heading), "/regiments?kind=regular&sort=-men");
    ck_assert_str_eq(view_text(rising, "//select[@name='kind']/option[@selected]"), "Regular");
}

TEST(a_page_follows_the_command_line_and_a_file_that_is_replaced)
{
    visitor_start_campaign(VISITED_FILE);
    const char *first = view_text(visit("us", "/status"), "//span[@class='date']");
    run_ok("backup copy.bak");
    run_ok("advance --month --auto");
    ck_assert_str_ne(view_text(visit("us", "/status"), "//span[@class='date']"), first);
    ck_assert_int_eq(rename("copy.bak", VISITED_FILE), 0);
    ck_assert_str_eq(view_text(visit("us", "/status"), "//span[@class='date']"), first);

    write_file(VISITED_FILE, "not a campaign, and long enough to have had a header of its own");
    const View broken = visit("us", "/status");
    ck_assert_int_eq(broken.status, HTTP_UNAVAILABLE);
    ASSERT_LACKS(broken.body, VISITED_FILE);
}

TEST(with_no_campaign_the_founder_may_begin_one)
{
    visitor_open_site(VISITED_FILE);
    ck_assert_int_eq(visit(NULL, "/").status, HTTP_UNAUTHORIZED);
    const View refused =
        press(visit("founder", "/"), "Begin the campaign",
              PAIRS({"campaign", source_path("campaigns/detroit-1812")}, {"seed", "kept"}));
    ck_assert_int_eq(refused.status, HTTP_UNPROCESSABLE);
    ck_assert_str_eq(view_text(refused, "//input[@name='seed']/@value"), "kept");

    const View begun = press(refused, "Begin the campaign", PAIRS({"campaign", "niagara-1814"}));
    ASSERT_CONTAINS(view_text(begun, "//span[@class='date']"), "1814");
    ck_assert_str_eq(visitor_token("umpire"), visitor_token("founder"));
}

TEST(long_computations_are_rationed)
{
    visitor_start_campaign(VISITED_FILE);
    const char *odds = TEXT_JOIN(arena, "", "/battle/odds?battle=", visitor_declare_battle());
    Site *site = visitor_open_site(VISITED_FILE);
    ck_assert_int_eq(visit("umpire", "%s&trials=10001", odds).status, HTTP_BAD_REQUEST);
    ck_assert_int_eq(visit("umpire", "%s&trials=5&threads=500", odds).status, HTTP_OK);

    while (sem_trywait(&site->computing) == 0)
        continue;
    ASSERT_CONTAINS(visit("umpire", "%s&trials=5", odds).body, "busy");
    ck_assert_int_eq(press(visit("alice", "/orders"), "Ready", NO_PAIRS).status, HTTP_OK);
}
