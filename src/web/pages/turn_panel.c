#include "web/pages/turn_panel.h"

#include "command/clerk/schedule.h"
#include "report/state/readiness.h"
#include "report/state/situation.h"
#include "web/forms/forms.h"
#include "web/forms/submit.h"

static void add_readiness(const Page *page, Node *parent)
{
    static const char *const words[] = {[READINESS_SILENT] = "Nothing yet",
                                        [READINESS_ORDERS_IN] = "Orders in",
                                        [READINESS_READY] = "Ready",
                                        [READINESS_COMPUTER] = "Ready"};
    Node *list = node_add(parent, "ul.rows.readiness");
    const ChairList chairs = readiness_chairs(page->picture);
    FOR_ITEMS (const Chair, chair, chairs) {
        const Side side = viewer_side(chair->viewer);
        const bool whole = chair->viewer.player == NULL && chair->readiness != READINESS_COMPUTER;
        Node *row = node_add(list, "li");
        if (whole)
            node_text(node_add(row, "span"), side_name(side));
        else
            node_add_text(row, "span", "%s (%s)",
                          chair->viewer.player != NULL ? chair->name : "The computer",
                          side_adjective(side));
        node_text(node_add(row, chair->readiness >= READINESS_READY ? "span.good" : "span.note"),
                  words[chair->readiness]);
    }
}

static void add_battle(Page *page, Node *list, const Battle *battle)
{
    Node *entry = node_add(node_add(list, "li"), "div");
    page_link_record(page, entry, &battle->record);
    node_add_text(entry, "small", "%s attack, %s", side_adjective(battle->attacker),
                  date_name(page->arena, battle->date));
    if (!page_viewer_has_role(page, ROLE_AGREED))
        return;
    Node *line = node_add(entry, "div.line");
    page_link(line, "a.button.primary", page_record_url(page, battle->key, NULL),
              *battle->table.rules != '\0' ? "Give its result" : "Take it to the table");
    if (battle_has_game(page, battle->key))
        return;
    Form form = form_of_values(page, line, resolve_composer.name,
                               PAIRS({"battle", battle->key}, {"rules", "quick"}));
    form_make_final(&form);
    node_set(
        form_agreed_button(&form, "Let the program fight it", "Propose that the program fights it"),
        "class", "plain");
}

static Node *list_battles(Page *page)
{
    Node *list = node_new(page->arena, "ul.rows.battles");
    FOR_EACH (const Battle, battle, page->picture->battles) {
        if (battle->state == BATTLE_DECLARED)
            add_battle(page, list, battle);
    }
    return list;
}

void turn_panel_add_battles(Page *page, Node *parent)
{
    Node *list = list_battles(page);
    if (list->first_child != NULL)
        node_append(page_section(parent, "Battles to fight"), list);
}

static const char *way_on(const Picture *picture)
{
    if (picture->combatants.count > 0)
        return "Settle each below, or choose to stop for none and play on.";
    if (picture->decisions.count > 0)
        return "When you play on, whatever is left blank is rolled or takes its default.";
    return picture_is_umpires(picture) && picture->war->state == WAR_READY &&
                   readiness_late(picture).count > 0
               ? "If you play without them, their standing orders hold."
               : "";
}

static const char *what_is_awaited(const Page *page)
{
    const Picture *picture = page->picture;
    const Schedule schedule = cached_schedule(page->cached);
    const bool plays = page_viewer_has_role(page, ROLE_TURN);
    const bool told = picture_is_umpires(picture) || (plays && picture->war->state == WAR_WAITING);
    return TEXT_JOIN(page->arena, " ", told ? readiness_in_words(picture) : "",
                     plays ? way_on(picture) : "",
                     schedule_in_words(page->arena, &schedule, picture->war));
}

void turn_panel_add(Page *page, Node *parent)
{
    const War *war = page->picture->war;
    Node *card = node_set(node_add(parent, "section.card.turn"), "id", "turn");
    if (war->state == WAR_OVER) {
        turn_panel_add_verdict(page, card);
        return;
    }
    node_text(node_add(card, "h2"), date_name(page->arena, war->date));
    node_text(node_add(card, "p.awaited"), what_is_awaited(page));
    node_append(card, list_battles(page));
    if (war->state == WAR_READY && picture_is_umpires(page->picture))
        add_readiness(page, card);
    if (page_viewer_has_role(page, ROLE_TURN))
        turn_form_add(page, card);
}

void turn_panel_add_verdict(const Page *page, Node *parent)
{
    Doc *doc = doc_new(page->arena);
    report_verdict(doc, page->picture);
    page_add_doc(page, node_add(parent, "div.outcome"), doc, false);
    if (page->side != NULL)
        page_link(node_add(parent, "p"), "a.button", "/?side=" BOTH_SIDES,
                  "Open the whole record, and replay the war");
}

void turn_panel_add_way_on(const Page *page, Node *parent)
{
    if (page_viewer_has_role(page, ROLE_TURN) && page->picture->war->state == WAR_WAITING)
        page_link(node_add(parent, "p"), "a.button.primary",
                  page->side == NULL ? "/umpire" : "/#turn", "Go on with the turn");
}
