#include "web/pages/turn_panel.h"

#include "intel/order_check.h"
#include "intel/prospect.h"
#include "report/state/situation.h"

void turn_panel_add_ready(Page *page, Node *parent)
{
    const Picture *picture = page->picture;
    const Player *player = picture->viewer.player;
    const Date marked =
        player != NULL ? player->ready : picture_nation(picture, picture->side)->ready;
    const char *month = date_name(page->arena, prospect_orders_month(picture));
    Node *row = node_add(node_add(parent, "ul.rows"), "li");
    if (picture->war->state == WAR_OVER) {
        page_link(row, "a", page_url(page, "/victory", NO_PAIRS), "The war is over.");
    } else if (marked == prospect_orders_month(picture)) {
        node_add_text(row, "span.good", "You are ready for %s.", month);
        form_one_button(page, row, "ready", PAIRS({"not", "yes"}), "Not yet");
    } else {
        node_add_text(row, "span", "All your orders in?");
        node_set(form_one_button(page, row, "ready", NO_PAIRS, "Ready"), "class", "primary");
    }
}

static void add_readiness(const Page *page, Node *list, const char *name, Date orders_in,
                          Date ready)
{
    const Date now = prospect_orders_month(page->picture);
    Node *row = node_add(list, "li");
    node_text(node_add(row, "span"), name);
    if (ready == now)
        node_text(node_add(row, "span.good"), "Ready");
    else
        node_text(node_add(row, "span.note"), orders_in == now ? "Orders in" : "Nothing yet");
}

void turn_panel_add_readiness(const Page *page, Node *parent)
{
    Node *list = node_add(parent, "ul.rows.readiness");
    FOR_EACH (const Nation, nation, page->picture->nations) {
        bool played = false;
        FOR_EACH (const Player, player, page->picture->players) {
            if (player->side != nation->side)
                continue;
            add_readiness(
                page, list,
                text_format(page->arena, "%s (%s)", player->name, side_adjective(player->side)),
                player->orders_in, player->ready);
            played = true;
        }
        if (nation->computer)
            add_readiness(
                page, list,
                text_format(page->arena, "The computer (%s)", side_adjective(nation->side)),
                NO_DATE, prospect_orders_month(page->picture));
        else if (!played)
            add_readiness(page, list, side_name(nation->side), nation->orders_in, nation->ready);
    }
}

void turn_panel_add_battles(const Page *page, Node *parent)
{
    Node *list = NULL;
    FOR_EACH (const Battle, battle, page->picture->battles) {
        if (battle->state != BATTLE_DECLARED)
            continue;
        if (list == NULL)
            list = node_add(page_section(parent, "Battles to fight"), "ul.rows.battles");
        Node *entry = node_add(node_add(list, "li"), "span");
        page_link_record(page, entry, &battle->record);
        node_add_text(entry, "small", "%s attack, %s", side_adjective(battle->attacker),
                      date_name(page->arena, battle->date));
    }
}

void turn_panel_add_verdict(const Page *page, Node *parent)
{
    Doc *doc = doc_new(page->arena);
    report_verdict(doc, page->picture);
    page_add_doc(page, node_add(parent, "div.outcome"), doc, false);
}

void turn_panel_add_way_on(const Page *page, Node *parent)
{
    if (page->side == NULL && page->picture->war->state == WAR_WAITING)
        page_link(node_add(parent, "p"), "a.button.primary", "/umpire", "Go on with the turn");
}

int turn_panel_add_orders(Page *page, Node *parent, VerbSet verbs)
{
    const NameResolver resolver = resolver_of(page->picture);
    Node *list = node_add(parent, "ul.rows");
    int count = 0;
    FOR_EACH (const Order, order, page->picture->orders) {
        if ((verbs & VERB_BIT(order->verb)) == 0 || !order_is_viewers(&resolver, order))
            continue;
        count++;
        const char *sentence = sentence_write(&resolver, order);
        Node *row = node_add(list, "li");
        node_text(node_add(row, "span"), text_capitalised(page->arena, sentence));
        form_one_button(page, row, "order",
                        PAIRS({"sentence", TEXT_JOIN(page->arena, " ", "cancel", sentence)}),
                        "Cancel");
    }
    return count;
}
