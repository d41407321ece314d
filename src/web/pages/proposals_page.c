/* With no umpire: what waits for the other side's answer, and the way to ask for an undo. */
#include "web/pages/pages.h"

static void add_proposal(Page *page, Node *card, const Table *proposals, int row)
{
    const ArgumentList which = PAIRS({"id", page_cell(proposals, row, "id")});
    const bool own = text_equal(page_cell(proposals, row, "side"), page->side);
    node_text(node_add(card, "h2"), own ? "You have proposed" : "The other side proposes");
    page_add_text(page, node_add(card, "p"), page_cell(proposals, row, "terms"));
    Node *line = node_add(card, "div.line");
    if (!own) {
        Form form = form_of_values(page, line, "confirm", which);
        form_make_final(&form);
        form_button(&form, "Confirm it");
    }
    form_one_button(page, line, "refuse", which, own ? "Withdraw it" : "Refuse it");
}

static bool are_made_here(const Page *page)
{
    return page->picture->war->seating == SEATING_NO_UMPIRE && page->side != NULL && !page->guest;
}

void proposals_panel_add(Page *page, Node *parent, const char *subject)
{
    const Doc *doc = are_made_here(page) ? page_ask(page, "proposals", NO_PAIRS) : NULL;
    for (int row = 0; doc != NULL && row < doc->main->rows.count; row++) {
        if (subject == NULL || text_equal(page_cell(doc->main, row, "subject"), subject))
            add_proposal(page, node_add(parent, "section.card.proposal"), doc->main, row);
    }
}

void proposals_page(Page *page)
{
    page->title = "Proposals";
    if (!are_made_here(page)) {
        node_add_text(page->main, "p.empty", "Only a campaign with no umpire has proposals.");
        return;
    }
    proposals_panel_add(page, page->main, NULL);
    if (page->main->first_child == NULL)
        node_add_text(page->main, "p.empty", "No proposal waits for an answer.");
    Node *section = page_section(page->main, "Going back");
    node_add_text(section, "p",
                  "If both sides agree, the last turn or battle is undone, with any orders given "
                  "since. Played again, it has the same dice.");
    form_one_button(page, section, "undo", NO_PAIRS, "Propose to undo it");
}
