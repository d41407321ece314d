#include "web/server/guard.h"

#include "support/visitor.h"
#include "web/forms/form.h"

static HttpRequest ready_form(void)
{
    visitor_start_campaign(VISITED_FILE);
    return visitor_fill(visit("alice", "/orders"), "Ready", NO_PAIRS);
}

static HttpStatus status_with(HttpRequest request, const char *header, const char *value)
{
    request.headers = http_with(arena, request.headers, header, value);
    return visitor_send(&request).status;
}

TEST(a_write_must_come_from_our_own_page)
{
    const HttpRequest request = ready_form();
    const char *digest = run_digest();
    ck_assert_int_eq(status_with(request, "Origin", "http://other.example"), HTTP_FORBIDDEN);
    ck_assert_int_eq(status_with(request, "Origin", "http://127.0.0.1:1813"), HTTP_FORBIDDEN);
    ck_assert_int_eq(status_with(request, "Origin", "null"), HTTP_FORBIDDEN);
    ck_assert_int_eq(status_with(request, "Sec-Fetch-Site", "cross-site"), HTTP_FORBIDDEN);
    ck_assert_int_eq(status_with(request, "Host", "other.example"), HTTP_FORBIDDEN);
    ck_assert_str_eq(run_digest(), digest);
    ck_assert_int_eq(visitor_send(&request).status, HTTP_SEE_OTHER);
    ck_assert_str_ne(run_digest(), digest);
}

TEST(a_proxy_may_stand_in_front_with_or_without_its_own_host)
{
    HttpRequest request = ready_form();
    const char *name = "muster.example.org";
    request.headers = http_with(arena, request.headers, "Origin", "https://muster.example.org");
    ck_assert_int_eq(visitor_send(&request).status, HTTP_FORBIDDEN);

    Site *site = visitor_open_site(VISITED_FILE);
    site->url = "https://muster.example.org";
    site->host_names = (TextList){&name, 1};
    ck_assert_int_eq(visitor_send(&request).status, HTTP_SEE_OTHER);
    ck_assert_int_eq(status_with(request, "Host", name), HTTP_SEE_OTHER);
}

TEST(a_form_must_have_been_drawn_for_its_sender)
{
    HttpRequest request = ready_form();
    const char *secrets[] = {NULL, "0", guard_form_secret(arena, visitor_token("bob"))};
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        request.form = http_with(arena, request.form, FORM_SECRET, secrets[i]);
        ck_assert_int_eq(visitor_send(&request).status, HTTP_FORBIDDEN);
    }
}

TEST(no_get_changes_the_campaign)
{
    visitor_start_campaign(VISITED_FILE);
    const char *before = run_ok("history --format csv");
    const TextList paths = visitor_paths();
    FOR_ITEMS (const char *const, path, paths)
        ck_assert_int_lt(visit("umpire", "%s", *path).status, 500);
    visit("alice", "/ready");
    visit("umpire", "/links/revoke?holder=alice");
    ck_assert_int_eq(visit("alice", "/status").status, HTTP_OK);
    ck_assert_str_eq(run_ok("history --format csv"), before);
}

TEST(a_host_is_an_address_or_a_name_that_we_go_by)
{
    static const struct {
        const char *host;
        bool known;
    } cases[] = {{"127.0.0.1:1812", true},      {"LocalHost", true},
                 {"[::1]:1812", true},          {"192.168.1.20", true},
                 {"Club.example:443", true},    {"", false},
                 {"club.example.other", false}, {"127.0.0.1.other.example", false}};
    const char *name = "club.example";
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const HttpRequest request = {.headers = PAIRS({"Host", cases[i].host})};
        ck_assert_msg(guard_host(arena, &request, (TextList){&name, 1}) == cases[i].known, "%s",
                      cases[i].host);
    }
}

TEST(no_request_can_name_a_file)
{
    visitor_start_campaign(VISITED_FILE);
    const char *battle = visitor_declare_battle();
    write_file("own.csv",
               "side,name,kind,men\nus,Unsent,regular,500\nbritish,Unsent,regular,500\n");
    const char *const urls[] = {
        "/battle/export?forces=own.csv&attacker=us&rules=chapultepec",
        text_format(arena, "/battle/export?battle=%s&rules=own.csv", battle),
        text_format(arena, "/battle/fit?battle=%s&owns=own.csv", battle),
        "/roll?table=quality&troops=militia&tables=.",
        "/status?o=made.txt",
        "/status?f=own.csv",
        "/assets/../../own.csv",
        "/backup?file=made.txt",
        "/new?file=made.txt",
    };
    for (int i = 0; i < COUNT_OF(urls); i++) {
        const View view = visit("umpire", "%s", urls[i]);
        ck_assert_msg(view.status >= HTTP_BAD_REQUEST, "%s", urls[i]);
        ASSERT_LACKS(view.body, "Unsent");
    }
    const View pasted = press(visit("umpire", "/orders/check"), "Send", PAIRS({"file", "own.csv"}));
    ASSERT_LACKS(pasted.body, "Unsent");
}

TEST(pages_allow_only_our_own_scripts_and_documents_none)
{
    visitor_start_campaign(VISITED_FILE);
    const View page = visit("alice", "/");
    const char *policy = http_value(page.headers, "Content-Security-Policy");
    ASSERT_CONTAINS(policy, "default-src 'none'; script-src 'self';");
    ASSERT_LACKS(policy, "unsafe");
    ck_assert_str_eq(http_value(page.headers, "Cache-Control"), "no-store");
    const TextList addresses = view_all(page, "//@src | //@href | //@action");
    FOR_ITEMS (const char *const, address, addresses)
        ASSERT_LACKS(*address, "//");
    ASSERT_LACKS(http_value(visit("alice", "/map").headers, "Content-Security-Policy"), "script");
}
