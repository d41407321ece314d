#include "web/pages/frame.h"

#include "render/render.h"
#include "report/map/geography.h"
#include "web/forms/form.h"
#include "web/forms/submit.h"
#include "web/server/transfer.h"

typedef struct {
    const char *label;
    const char *paths; /* the first is its own, and the others are its tabs */
    Role role; /* of those that share their first path, only the first that the viewer has is shown
                */
} Section;

static const Section sections[] = {
    {"Turn", "/", ROLE_ANYONE},
    {"Umpire", "/umpire /orders /players /links /deadline /notify /history", ROLE_UMPIRE},
    {"Campaign", "/umpire /links /deadline /notify /history", ROLE_HOST},
    {"Orders", "/orders /players /notify", ROLE_SIDE},
    {"Army", "/regiments /forces /leaders /sightings /reserves /reinforcements", ROLE_ANYONE},
    {"Lakes", "/ports /ships /lakes", ROLE_ANYONE},
    {"Country", "/tribes /places /regions", ROLE_ANYONE},
    {"Battles", "/battles /game", ROLE_ANYONE},
    {"News", "/news /upcoming /rolls", ROLE_ANYONE},
    {"Ledgers", "/charts /supply /victory", ROLE_ANYONE},
    {"Index", "/help", ROLE_ANYONE},
};

static const char asset_prefix[] = "/assets/";

static void add_nav_link(const Page *page, Node *nav, const char *path, const char *label,
                         bool current)
{
    Node *link = page_link(nav, "a", page_url(page, path, NO_PAIRS), label);
    if (current)
        node_set(link, "aria-current", text_equal(path, page->path) ? "page" : "true");
}

static bool holds_page(const Page *page, TextList paths)
{
    FOR_ITEMS (const char *const, path, paths) {
        if (text_equal(*path, page->path))
            return true;
    }
    return text_equal(paths.at[0], "/battles") &&
           (text_starts_with(page->path, "/battle") || text_starts_with(page->path, "/game"));
}

/* Gives the section that the page is in, or NULL. */
static const Section *add_sections(const Page *page, Node *header)
{
    const Section *found = NULL;
    TextList shown = {0};
    Node *nav = node_set(node_add(header, "nav.sections"), "aria-label", "Sections");
    for (const Section *section = sections; section < sections + COUNT_OF(sections); section++) {
        const TextList paths = text_split(page->arena, section->paths, " ");
        if (!page_viewer_has_role(page, section->role) || text_listed(shown, paths.at[0]))
            continue;
        const bool current = found == NULL && holds_page(page, paths);
        add_nav_link(page, nav, paths.at[0], section->label, current);
        LIST_PUSH(page->arena, &shown, paths.at[0]);
        found = current ? section : found;
    }
    return found;
}

static void add_tabs(const Page *page, Node *main, const Section *section)
{
    if (section == NULL || strchr(section->paths, ' ') == NULL)
        return;
    const TextList tabs = text_split(page->arena, section->paths, " ");
    Node *nav = node_set(node_add(main, "nav.tabs"), "aria-label", "In this section");
    FOR_ITEMS (const char *const, path, tabs)
        add_nav_link(page, nav, *path,
                     text_equal(*path, "/umpire") ? section->label
                                                  : wording_label(page->arena, *path + 1),
                     text_equal(*path, page->path));
}

static void add_viewers(const Page *page, Node *masthead)
{
    const bool umpire = page_has_first_link(page) && page->picture->war->seating == SEATING_UMPIRE;
    const char *whole = page_has_first_link(page) ? NULL : BOTH_SIDES;
    Node *nav = node_set(node_add(masthead, "nav.viewers"), "aria-label", "See the war as");
    for (Side side = SIDE_US; side <= SIDE_NONE; side++) {
        const char *key = side != SIDE_NONE ? side_key(side) : whole;
        const char *url =
            http_url(page->arena, page->path, http_with(page->arena, page->query, "side", key));
        Node *link = page_link(nav, "a", url,
                               side != SIDE_NONE ? side_adjective(side)
                               : umpire          ? "Umpire"
                                                 : "Both");
        if (side == page->picture->side)
            node_set(link, "aria-current", "true");
    }
}

static void add_masthead(const Page *page, Node *header)
{
    const Picture *picture = page->picture;
    const Player *player = picture->viewer.player;
    Node *masthead = node_add(header, "div.masthead");
    page_link(masthead, "a.brand", page_url(page, "/", NO_PAIRS), "Muster");
    node_text(node_add(masthead, "span.date"), date_name(page->arena, picture->war->date));
    if (player != NULL || !page_may_choose_viewer(page))
        node_text(node_add(masthead, "span.viewer"),
                  TEXT_JOIN(page->arena, ", ", player != NULL ? player->name : "",
                            picture->side != SIDE_NONE ? side_name(picture->side) : "Host"));
    if (page_may_choose_viewer(page))
        add_viewers(page, masthead);
}

/* The form itself may be a long way down. */
static void add_go_ahead(const Page *page, Node *main)
{
    const HttpRequest *request = page->request;
    if (!page->sequel.redrawn || (http_find(request->form, "dry-run") == NULL &&
                                  http_find(request->form, FORM_PREVIEWED) == NULL))
        return;
    const bool whole = request->uploads.count == 0 || page->sequel.file_kept;
    Node *line = node_add(main, "p.line");
    if (whole) {
        Node *button =
            node_set(node_add_text(line, "button.primary", "Go ahead"), "form", FORM_SENT);
        node_set(node_set(button, "name", FORM_PREVIEWED), "value", "%s", submit_fingerprint(page));
    }
    page_link(line, "a", "#" FORM_SENT,
              whole ? "Back to the form" : "To go ahead, choose the file again");
}

static void add_sequel(const Page *page, Node *main)
{
    const Sequel *sequel = &page->sequel;
    if (sequel->faults.count > 0)
        node_set(node_set(page_add_faults(main, sequel->faults), "tabindex", "-1"), "autofocus",
                 "autofocus");
    if (sequel->reply.doc == NULL)
        return;
    const bool preview = sequel->form != NULL;
    const bool idle = sequel->reply.unchanged && !sequel->reply.repeated;
    Node *notice = node_add(main, preview || idle ? "section.notice.preview" : "section.notice");
    node_set(node_set(notice, "role", "status"), "tabindex", "0");
    node_set(notice, "autofocus", "autofocus");
    node_text(node_add(notice, "p.kicker"), preview ? "Preview: nothing has changed yet"
                                            : idle  ? "Nothing was changed"
                                            : sequel->reply.proposed ? "Proposed"
                                                                     : "Done");
    if (*sequel->reply.doc->title != '\0')
        node_text(node_add(notice, "h2"), sequel->reply.doc->title);
    page_add_reply(page, notice, &sequel->reply, false);
    add_go_ahead(page, main);
}

static void add_head_link(Node *head, const char *relation, const char *name)
{
    Node *link = node_set(node_add(head, "link"), "rel", "%s", relation);
    node_set(link, "href", "%s%s", asset_prefix, name);
}

/* A stranger is served nothing else, so that page carries its styles inside it. */
static void add_assets(const Page *page, Node *head)
{
    if (page->picture == NULL) {
        node_add_asset(node_add(head, "style"), DOC_STYLE_ASSET);
        node_add_asset(node_add(head, "style"), WEB_ASSETS "site.css");
        return;
    }
    add_head_link(head, "stylesheet", "doc.css");
    add_head_link(head, "stylesheet", "site.css");
    add_head_link(head, "icon", "icon.svg");
    Node *script = node_set(node_add(head, "script"), "type", "module");
    node_set(script, "src", "%s%s", asset_prefix, page->has_map ? "map.js" : "forms.js");
}

static void send_markup(Page *page, const Node *root)
{
    Buffer out = {.arena = page->arena};
    render_markup(&out, root);
    page->response->media_type = "text/html; charset=utf-8";
    page->response->body = out.bytes;
    page->response->size = out.length;
}

void frame_send(Page *page)
{
    Node *body = NULL;
    Node *html = node_new_page(page->arena, TEXT_JOIN(page->arena, " · ", page->title, "Muster"),
                               NULL, &body);
    node_set(body, "class", "site %s", page->side != NULL ? page->side : "umpire");
    add_assets(page, html->first_child);
    if (page->sequel.arena != NULL && page->sequel.form == NULL)
        node_set(body, "data-done", "yes");

    const Section *section = NULL;
    page_link(body, "a.skip", "#main", "Skip to the page");
    Node *header = node_add(body, "header");
    if (page->picture != NULL && !page_is_of_games_only(page)) {
        add_masthead(page, header);
        section = add_sections(page, header);
    } else {
        page_link(node_add(header, "div.masthead"), "a.brand", "/", "Muster");
    }
    Node *main = node_set(node_add(body, page->has_map ? "main.wide" : "main"), "id", "main");
    add_tabs(page, main, section);
    node_text(node_add(main, "h1"), page->title);
    add_sequel(page, page->outcome != NULL ? page->outcome : main);
    node_append(main, page->main);
    if (page->foot->first_child != NULL)
        node_append(main, page->foot);
    send_markup(page, html);
}

void frame_send_bare(Page *page)
{
    send_markup(page, page->main);
}

static const char *media_type_of(const char *name)
{
    if (text_ends_with(name, ".css"))
        return "text/css; charset=utf-8";
    return text_ends_with(name, ".js") ? "text/javascript; charset=utf-8" : "image/svg+xml";
}

bool frame_send_asset(Page *page)
{
    if (!text_starts_with(page->path, asset_prefix))
        return false;
    const char *name = page->path + strlen(asset_prefix);
    const File *file =
        asset_find(text_equal(name, "doc.css") ? DOC_STYLE_ASSET
                                               : TEXT_JOIN(page->arena, "", WEB_ASSETS, name));
    if (file != NULL) {
        page->response->body = file->bytes;
        page->response->size = file->size;
    } else if (text_equal(page->path, COAST_URL)) {
        send_markup(page, geography_coast(page->arena));
    } else {
        return false;
    }
    page->response->media_type = media_type_of(name);
    transfer_let_keep(page->arena, page->request, page->response);
    return true;
}
