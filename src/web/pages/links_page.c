/* The umpire's list of private links. */
#include "post/post.h"
#include "web/forms/submit.h"
#include "web/pages/pages.h"
#include "web/pages/qr_code.h"
#include "web/server/web_command.h"

/* Only one is open at a time, so that a player across the table can read no other. */
static void add_code(const Page *page, Node *card, const char *name, const char *link)
{
    Error error = {.arena = page->arena};
    Node *code = qr_code_draw(page->arena, link, &error);
    Node *fold = node_set(page_fold(card, "Show its QR code", false), "name", "code");
    if (code != NULL)
        node_append(fold, node_set(code, "aria-label", "The link for %s, as a QR code", name));
    else
        page_add_faults(fold, error.messages);
}

static const char *describe_own(const War *war)
{
    if (war->seating == SEATING_NO_UMPIRE)
        return "Runs the server, and sees only what both sides know. Give it to nobody.";
    return war->seating == SEATING_UMPIRE ? "Sees and does everything. Give it to nobody."
                                          : "Plays your side, and runs the server.";
}

static void add_link(Page *page, Node *list, const Table *links, int row)
{
    const char *name = page_cell(links, row, "name");
    const char *side = page_cell(links, row, "side");
    Node *card = node_add(list, "li.card");
    node_text(node_add(card, "h2"), name);
    const bool own = text_equal(side, word_of(&audience_words, AUDIENCE_UMPIRE));
    node_text(node_add(card, "p.note"),
              own ? describe_own(page->picture->war)
                  : text_format(page->arena, "Sees what the %s side knows.",
                                wording_label(page->arena, side)));

    Node *line = node_add(card, "div.line");
    Node *field = node_set(node_add(line, "input.secret"), "readonly", "readonly");
    node_set(field, "aria-label", "Link for %s", name);
    node_set(field, "value", "%s", page_cell(links, row, "link"));
    add_code(page, card, name, page_cell(links, row, "link"));
    if (!own)
        form_one_button(page, page_fold(card, "End this link, and make another", false),
                        revoke_composer.name,
                        PAIRS({"holder", page_cell(links, row, "id")}, {"url", page->site->url},
                              {FORM_BASIS, page_cell(links, row, "token")}),
                        "Revoke");
}

static void add_new_player(Page *page)
{
    Form form = form_post(page, page_section(page->main, "A new player"), "players add", "");
    node_set(form_text(&form, "name", "Name"), "required", "required");
    node_set(form_select(&form, "team", "Side", choices_of_words(page->arena, &side_words, "")),
             "required", "required");
    form_tick(&form, "commander", "yes", "Commands the whole side");
    form_button(&form, "Add the player");
}

void links_page(Page *page)
{
    page->title = "Private links";
    page->response->holds_tokens = true;
    const Doc *doc = page_ask(page, "links", PAIRS({"url", page->site->url}));
    if (doc == NULL) {
        page_add_answer(page, page->main, "links", NO_PAIRS);
        return;
    }
    node_add_text(page->main, "p.lede",
                  "Send each link to its holder alone. Revoking one ends it at once and makes "
                  "another.");
    if (address_is_loopback(address_host(page->arena, page->site->url)))
        node_add_text(
            page->main, "p.warning",
            "These links work only on this computer. The manual tells how to let phones in, "
            "under “Hosting a campaign”.");
    add_new_player(page);
    Node *list = node_add(page_section(page->main, "The links"), "ul.cards");
    for (int row = 0; row < doc->main->rows.count; row++)
        add_link(page, list, doc->main, row);
}

static bool compose_revocation(Page *page, Request *request, Error *error)
{
    const ArgumentList fields = page->request->form;
    const TokenList tokens = cached_tokens(page->cached);
    const char *living = "";
    FOR_ITEMS (const Token, token, tokens)
        living = text_equal(token->secret, http_value(fields, FORM_BASIS)) ? token->secret : living;
    return submit_check_basis(page, living, "That link has been replaced", error) &&
           web_command_read_values(page, fields, request, error);
}

const Composer revoke_composer = {"revoke by form", "links revoke", compose_revocation};
