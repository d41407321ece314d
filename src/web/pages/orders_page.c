/* A side's orders: those that stand, and a form for each kind. */
#include "report/orders/orders.h"
#include "web/forms/forms.h"
#include "web/forms/order_form.h"
#include "web/pages/pages.h"
#include "web/pages/player_panel.h"
#include "web/pages/turn_panel.h"

static const struct {
    VerbGroup group;
    const char *title;
} headings[] = {
    {GROUP_STANCE, "Stances"},
    {GROUP_SQUADRON, "Lake squadrons"},
    {GROUP_TASK, "Marches and attacks"},
    {GROUP_ORGANISATION, "Forming forces"},
    {GROUP_GOVERNMENT, "Tribes, supply and reinforcements"},
    {GROUP_YARD, "Shipyards"},
    {GROUP_MUSTER, "Musters"},
};

static void add_phrases(const Page *page, Node *parent, VerbGroup group, const char *title)
{
    Node *list = node_add(page_fold(parent, title, false), "ul.rows");
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        if (!grammar_offers(page->picture->rules, phrase) ||
            verb_types[phrase->verb].group != group)
            continue;
        Node *entry = node_add(node_add(list, "li"), "span");
        const char *url =
            page_url(page, page->path, PAIRS({"phrase", order_form_key(page->arena, phrase)}));
        page_link(entry, "a", TEXT_JOIN(page->arena, "#", url, "write"),
                  order_form_title(page->arena, phrase));
        node_text(node_add(entry, "small"), phrase->meaning);
    }
}

static void add_order_box(Page *page, Node *parent)
{
    const Phrase *chosen = order_form_find(page->arena, page_value(page, "phrase"));
    const Phrase *phrase =
        chosen != NULL && grammar_offers(page->picture->rules, chosen) ? chosen : grammar;
    Node *card = node_set(node_add(parent, "section.card"), "id", "write");
    node_text(node_add(card, "h2"), order_form_title(page->arena, phrase));
    node_add_text(card, "p.note", "%s. %s", phrase->meaning, report_supply_in_hand(page->picture));
    order_form_add(page, card, phrase);

    Node *others = page_section(parent, "Other orders");
    for (int i = 0; i < COUNT_OF(headings); i++)
        add_phrases(page, others, headings[i].group, headings[i].title);

    Node *letter = page_section(parent, "In your own words");
    order_form_add_box(page, letter);
    Node *help = node_add_text(letter, "p.note", "See ");
    page_link(help, "a", page_url(page, "/orders/help", NO_PAIRS), "how orders are worded");
    node_text(help, ", or start from ");
    page_link(help, "a", page_url(page, "/orders/template", NO_PAIRS), "this turn's template");
    node_text(help, ".");
}

static void add_standing_orders(Page *page, Node *parent)
{
    enum { UNFOLDED_MAX = 8 };
    Node *section = node_new(page->arena, "section");
    node_text(node_add(node_set(section, "id", "standing"), "h2"),
              "Orders that stand from earlier turns");
    int total = 0;
    for (int i = 0; i < COUNT_OF(headings); i++) {
        Node *orders = node_new(page->arena, "");
        const int count =
            player_panel_add_standing(page, orders, verbs_in_group(headings[i].group));
        total += count;
        if (count > 0)
            node_append(page_fold(section,
                                  text_format(page->arena, "%s (%d)", headings[i].title, count),
                                  total <= UNFOLDED_MAX),
                        orders);
    }
    if (total > 0)
        node_append(parent, section);
}

void orders_page(Page *page)
{
    page->title = "Orders";
    decision_form_add(page, page->main);
    Node *columns = node_add(page->main, "div.columns");
    Node *standing = node_add(columns, "div");
    player_panel_add_summary(page, standing);
    if (!page_viewer_has_role(page, ROLE_TURN))
        turn_panel_add_battles(page, standing);
    add_standing_orders(page, standing);
    add_order_box(page, node_add(columns, "div"));
}

void ready_page(Page *page)
{
    page->title = "Ready";
    player_panel_add_summary(page, page->main);
}

void decisions_page(Page *page)
{
    page->title = "What the turn asks";
    decision_form_add(page, page->main);
    if (page->picture->decisions.count == 0)
        node_add_text(page->main, "p.empty", "The turn waits for no decision and no dice.");
    turn_panel_add_way_on(page, page->main);
}
