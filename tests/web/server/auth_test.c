/* Who may see and do what: every route, with no token and with the wrong one. */
#include "web/server/auth.h"

#include "support/visitor.h"
#include "web/server/web_command.h"

static HttpRequest post_as(const char *visitor, const char *url, ArgumentList fields)
{
    HttpRequest request = visitor_request(NULL, url);
    request.method = METHOD_POST;
    request.form = fields;
    request.headers = http_with(arena, request.headers, "Authorization",
                                TEXT_JOIN(arena, " ", "Bearer", visitor_token(visitor)));
    return request;
}

TEST(no_route_answers_without_a_token)
{
    visitor_start_campaign(VISITED_FILE);
    char *near_miss = text_copy(arena, visitor_token("umpire"));
    near_miss[TOKEN_LENGTH - 1] ^= 1;
    TextList paths = visitor_paths();
    LIST_PUSH(arena, &paths, "/assets/site.css");
    LIST_PUSH(arena, &paths, "/t/");
    LIST_PUSH(arena, &paths, TEXT_JOIN(arena, "", "/t/", near_miss));
    FOR_ITEMS (const char *const, path, paths) {
        HttpRequest request = visitor_request(NULL, *path);
        ck_assert_int_eq(visitor_send(&request).status, HTTP_UNAUTHORIZED);
        request.method = METHOD_POST;
        request.cookies = http_with(arena, NO_PAIRS, "muster", near_miss);
        const View view = visitor_send(&request);
        ck_assert_int_eq(view.status, HTTP_UNAUTHORIZED);
        ASSERT_LACKS(view.body, "Detroit");
    }
}

TEST(no_route_shows_a_player_the_other_side)
{
    visitor_start_campaign(VISITED_FILE);
    const TextList paths = visitor_paths();
    FOR_ITEMS (const char *const, path, paths) {
        ck_assert_int_eq(visit("alice", "%s?side=british", *path).status, HTTP_FORBIDDEN);
        ck_assert_int_eq(visit("british", "%s?player=alice", *path).status, HTTP_FORBIDDEN);
    }
    ck_assert_int_eq(visit("alice", "/status?side=us").status, HTTP_OK);
}

TEST(a_player_can_use_none_of_the_umpires_commands)
{
    visitor_start_campaign(VISITED_FILE);
    const char *digest = run_digest();
    const TextList paths = visitor_paths();
    int tried = 0;
    FOR_ITEMS (const char *const, path, paths) {
        const Command *command = web_command_find(arena, *path);
        if (command == NULL || command->role <= ROLE_SIDE)
            continue;
        const HttpRequest request = post_as("bob", *path, NO_PAIRS);
        ck_assert_int_eq(visitor_send(&request).status, HTTP_FORBIDDEN);
        ck_assert_int_eq(visit("bob", "%s?format=csv", *path).status, HTTP_FORBIDDEN);
        tried++;
    }
    ck_assert_int_gt(tried, 10);
    ck_assert_int_eq(visit("bob", "/umpire").status, HTTP_FORBIDDEN);
    ck_assert_int_eq(visit("bob", "/links").status, HTTP_FORBIDDEN);
    ck_assert_str_eq(run_digest(), digest);
}

TEST(a_field_cannot_choose_the_viewer)
{
    visitor_start_campaign(VISITED_FILE);
    const HttpRequest request = post_as("alice", "/ready", PAIRS({"side", "british"}));
    ck_assert_int_eq(visitor_send(&request).status, HTTP_BAD_REQUEST);
}

TEST(a_link_moves_its_token_to_a_cookie)
{
    visitor_start_campaign(VISITED_FILE);
    const View view = visit(NULL, "/t/%s", visitor_token("alice"));
    const char *cookie = http_value(view.headers, "Set-Cookie");
    ck_assert_int_eq(view.status, HTTP_SEE_OTHER);
    ck_assert_str_eq(http_value(view.headers, "Location"), "/");
    ASSERT_CONTAINS(cookie, visitor_token("alice"));
    ASSERT_CONTAINS(cookie, "HttpOnly; SameSite=Lax");
    ASSERT_LACKS(cookie, "Secure");

    visitor_open_site(VISITED_FILE)->url = "https://muster.example.org";
    ASSERT_CONTAINS(http_value(visit(NULL, "/t/%s", visitor_token("bob")).headers, "Set-Cookie"),
                    "; Secure");
}

TEST(undo_never_revives_a_revoked_link)
{
    visitor_start_campaign(VISITED_FILE);
    run_ok("--player Alice ready");
    ck_assert_int_eq(visit("alice", "/status").status, HTTP_OK);
    ASSERT_CONTAINS(view_text(press(visit("umpire", "/links"), "Revoke", NO_PAIRS), "//main"),
                    "Alice: the old link no longer works");
    ck_assert_int_eq(visit("alice", "/status").status, HTTP_UNAUTHORIZED);
    run_ok("undo");
    ck_assert_int_eq(visit("alice", "/status").status, HTTP_UNAUTHORIZED);
    ck_assert_int_eq(visit("bob", "/status").status, HTTP_OK);

    visitor_open_site(VISITED_FILE);
    ck_assert_int_eq(visit("alice", "/status").status, HTTP_OK);
}

TEST(a_link_is_no_good_once_its_player_has_gone_or_changed_sides)
{
    visitor_start_campaign(VISITED_FILE);
    ck_assert_int_eq(visit("bob", "/status").status, HTTP_OK);
    run_ok("players remove Bob");
    ck_assert_int_eq(visit("bob", "/status").status, HTTP_UNAUTHORIZED);
    run_ok("players add Bob us");
    ck_assert_int_eq(visit("bob", "/status").status, HTTP_UNAUTHORIZED);
}

TEST(links_are_outside_the_record)
{
    visitor_start_campaign(VISITED_FILE);
    const char *before = run_ok("status --format csv");
    const char *links = run_ok("links --format csv");
    run_ok("links revoke us --dry-run");
    ck_assert_str_eq(run_ok("links --format csv"), links);
    run_ok("links revoke us");
    ck_assert_str_ne(run_ok("links --format csv"), links);
    ck_assert_str_eq(run_ok("status --format csv"), before);
    ASSERT_CONTAINS(run_refused("links revoke Carol"), "umpire, alice, bob, us or british");
    run_refused("--side us links");
}

TEST(the_umpire_stays_as_the_side_chosen)
{
    visitor_start_campaign(VISITED_FILE);
    const View view = visit("umpire", "/regiments?side=british");
    ck_assert_str_eq(view_text(view, "//table"),
                     view_text(visit("british", "/regiments"), "//table"));
    const TextList links = view_all(view, "//main//a/@href");
    FOR_ITEMS (const char *const, link, links)
        ASSERT_CONTAINS(*link, "side=british");
}

static HttpStatus status_with(const char *token)
{
    return visit(NULL, "/t/%s", token).status;
}

TEST(a_link_is_not_inherited_by_the_next_player_of_that_name)
{
    visitor_start_campaign(VISITED_FILE);
    const char *first = visitor_token("alice");
    run_ok("players remove Alice");
    run_ok("players add Alice us");
    ck_assert_int_eq(status_with(first), HTTP_UNAUTHORIZED);
    visitor_open_site(VISITED_FILE);
    ck_assert_int_eq(status_with(visitor_token("alice")), HTTP_SEE_OTHER);
}

TEST(a_link_is_not_inherited_after_an_undo)
{
    visitor_start_campaign(VISITED_FILE);
    run_ok("players add Иван us");
    const Sheet *players = run_csv("players");
    const char *key = csv_cell(players, csv_find(players, "name", "Иван"), "id");
    const char *ivans = visitor_token(key);
    run_ok("undo");
    run_ok("players add Ольга us");
    ck_assert_int_eq(status_with(ivans), HTTP_UNAUTHORIZED);
    run_ok("undo");
    run_ok("players add Иван us");
    ck_assert_int_eq(status_with(ivans), HTTP_UNAUTHORIZED);
}
