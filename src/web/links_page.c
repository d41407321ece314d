/* The umpire's list of private links. */
#include "web/pages.h"

static void add_link(Page *page, Node *list, const Table *links, int row)
{
    const char *name = page_cell(links, row, "name");
    const char *side = page_cell(links, row, "side");
    Node *card = node_add(list, "li.card");
    node_text(node_add(card, "h2"), name);
    const bool own = text_equal(side, word_of(&audience_words, AUDIENCE_UMPIRE));
    node_text(node_add(card, "p.note"),
              own ? "Sees and does everything. To replace it, run: muster links revoke umpire"
                  : text_format(page->arena, "Sees what the %s side knows.",
                                form_label_of(page->arena, side)));

    Node *line = node_add(card, "div.line");
    Node *field = node_set(node_add(line, "input.secret"), "readonly", "readonly");
    node_set(field, "aria-label", "Link for %s", name);
    node_set(field, "value", "%s", page_cell(links, row, "link"));
    if (!own)
        form_one_button(page, line, "links revoke",
                        PAIRS({"holder", page_cell(links, row, "id")}, {"url", page->site->url}),
                        "Revoke");
}

void links_page(Page *page)
{
    page->title = "Private links";
    const Doc *doc = page_ask(page, "links", PAIRS({"url", page->site->url}));
    if (doc == NULL) {
        page_add_answer(page, page->main, "links", NO_PAIRS);
        return;
    }
    Node *lede = node_add_text(page->main, "p.lede",
                               "Send each link to its holder alone. Revoking one ends it at once "
                               "and makes another. Each ");
    page_link(lede, "a", "/players", "named player");
    node_text(lede, " gets one too.");
    Node *list = node_add(page->main, "ul.cards");
    for (int row = 0; row < doc->main->rows.count; row++)
        add_link(page, list, doc->main, row);
}
