/* From a request to its response, of web/web.h. */
#include "web/web.h"

#include <unistd.h>

#include "web/forms/submit.h"
#include "web/pages/frame.h"
#include "web/pages/pages.h"
#include "web/server/auth.h"
#include "web/server/guard.h"
#include "web/server/transfer.h"
#include "web/server/web_command.h"

const HandPage hand_pages[] = {
    {"/", map_page},
    {"/orders", orders_page, ROLE_SIDE},
    {"/ready", ready_page, ROLE_SIDE},
    {"/brief", map_page, ROLE_SIDE},
    {"/advance", map_page, ROLE_TURN},
    {"/decide", decisions_page},
    {"/set", correction_page, ROLE_UMPIRE},
    {"/remove", correction_page, ROLE_UMPIRE},
    {"/add", addition_page, ROLE_UMPIRE},
    {"/battle/new", new_battle_page, ROLE_UMPIRE},
    {"/umpire", umpire_page, ROLE_HOST},
    {"/links", links_page, ROLE_HOST},
    {"/deadline", deadline_page},
    {"/notify", messages_page},
    {"/notify/add", messages_page},
    {"/notify/server", messages_page, ROLE_HOST},
    {"/proposals", proposals_page, ROLE_SIDE},
    {"/confirm", proposals_page, ROLE_SIDE},
    {"/refuse", proposals_page, ROLE_SIDE},
    {"/battle", battle_page},
    {"/game", game_page},
    {"/news", news_page},
    {"/show", record_page},
    {"/help", command_index_page},
    {"/part/map", map_part, .bare = true},
    {"/part/game", game_part, .bare = true},
    {"/part/order", order_check_part, ROLE_SIDE, .bare = true},
    {NULL},
};

static const HandPage *find_hand_page(const char *path)
{
    for (const HandPage *hand = hand_pages; hand->path != NULL; hand++) {
        if (text_equal(hand->path, path))
            return hand;
    }
    return NULL;
}

/* Where a path is both, the command answers scripts, other formats and other viewers. */
static void draw(Page *page)
{
    const bool at_table = page_is_of_games_only(page) && text_equal(page->path, "/");
    const HandPage *hand = find_hand_page(at_table ? "/game" : page->path);
    const Command *command = web_command_find(page->arena, page->path);
    const bool for_command = page->by_script || *page_value(page, "format") != '\0';
    if (hand != NULL && page_viewer_has_role(page, hand->role) &&
        (command == NULL || !for_command)) {
        hand->draw(page);
        if (hand->bare && page->sequel.faults.count == 0)
            frame_send_bare(page);
    } else if (command != NULL) {
        command_page(page, command);
    } else if (hand != NULL) {
        web_command_allows(page, &(Command){.name = hand->path + 1, .role = hand->role});
    } else {
        page_refuse(page, HTTP_NOT_FOUND, "No such page", "The index lists every page there is.");
    }
}

static void get(Page *page)
{
    const HandPage *hand = find_hand_page(page->path);
    if (!page->by_script && (hand == NULL || !hand->bare)) {
        const Notice notice = notices_take(&page->site->notices, page->token.secret);
        page->sequel = (Sequel){.arena = notice.arena, .reply = notice.reply};
    }
    draw(page);
}

/* A part of a page changes nothing. It is posted to only because its text may be long. */
static void post(Page *page)
{
    const HandPage *hand = find_hand_page(page->path);
    if (!submit_is_genuine(page))
        return;
    submit_restore_kept_file(page);
    if (hand != NULL && hand->bare) {
        draw(page);
        return;
    }
    if (!submit_form(page) || page->by_script)
        return;
    const Sequel sequel = page->sequel;
    const HttpStatus status = page->response->status;
    draw(page);
    if (sequel.faults.count > 0) {
        page->response->status = status;
        page->sequel.faults = sequel.faults;
    }
    if (!page->sequel.redrawn)
        submit_show_lost_form(page);
}

static bool are_text(Arena *arena, ArgumentList values)
{
    FOR_ITEMS (const Argument, value, values) {
        if (text_clean(arena, value->name, strlen(value->name)) == NULL ||
            text_clean(arena, value->value, strlen(value->value)) == NULL)
            return false;
    }
    return true;
}

/* The checks that need no token. */
static bool may_knock(Page *page)
{
    const HttpRequest *request = page->request;
    if (!guard_host(page->arena, request, page->site->host_names))
        page_refuse(page, HTTP_FORBIDDEN, "Unknown address",
                    "The server does not go by this name. Use the link that you were given.");
    else if (request->fault == HTTP_TOO_LARGE)
        page_refuse(page, request->fault, "Too large", "A form may hold one megabyte at most.");
    return page->response->status == HTTP_OK;
}

static void serve_admitted(Page *page)
{
    const HttpRequest *request = page->request;
    if (request->method == METHOD_OTHER) {
        http_set_header(page->arena, page->response, "Allow", "GET, HEAD, POST");
        page_refuse(page, HTTP_METHOD_NOT_ALLOWED, "Not allowed", "Use GET or POST.");
    } else if (request->fault != 0 || !are_text(page->arena, request->query) ||
               !are_text(page->arena, request->form)) {
        page_refuse(page, HTTP_BAD_REQUEST, "Nothing was changed",
                    "The request was cut short, or was not a form in UTF-8.");
    } else if (auth_path_is_link(page->path)) {
        auth_by_link(page);
    } else if (request->method == METHOD_POST) {
        post(page);
    } else if (!frame_send_asset(page)) {
        get(page);
    }
}

/* Someone who asked for CSV or JSON is told of a refusal in plain words, not in a page. */
static void finish(Page *page)
{
    HttpResponse *response = page->response;
    if (response->media_type != NULL || response->status == HTTP_SEE_OTHER)
        return;
    if (!page->by_script || page->sequel.faults.count == 0) {
        frame_send(page);
        return;
    }
    response->media_type = "text/plain; charset=utf-8";
    response->body =
        TEXT_JOIN(page->arena, "", messages_text(page->arena, page->sequel.faults), "\n");
    response->size = strlen(response->body);
}

void router_respond(void *site, Arena *arena, const HttpRequest *request, HttpResponse *response)
{
    Page page = {
        .arena = arena,
        .site = site,
        .request = request,
        .response = response,
        .path = request->path,
        .query = http_with(arena, http_with(arena, request->query, "side", NULL), "player", NULL),
        .token = {.audience = AUDIENCE_ALL, .player = "", .secret = ""},
        .title = "",
        .main = node_new(arena, ""),
        .foot = node_new(arena, "footer"),
        .lookups = NEW(arena, Lookups),
    };
    if (may_knock(&page)) {
        if (*page.site->founder != '\0' && access(page.site->path, F_OK) != 0)
            founding_page(&page);
        else if (auth_check(&page))
            serve_admitted(&page);
    }
    finish(&page);
    guard_response(arena, response, page.site->policy);
    page_release_campaign(&page);
    transfer_compress(arena, request, response);
    arena_free(page.sequel.arena);
}
