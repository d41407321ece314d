#include "web/pages/player_panel.h"

#include "intel/order_check.h"
#include "intel/prospect.h"
#include "report/state/brief.h"
#include "web/pages/pages.h"
#include "web/pages/turn_panel.h"

/* The way to where an item of the brief is dealt with. */
static Argument errand_link(const Page *page, Errand errand, const char *subject)
{
    const Picture *picture = page->picture;
    const Force *force = picture_find(picture, RECORD_FORCE, subject);
    switch (errand) {
    case ERRAND_ORDER:
        return (Argument){"Give orders", map_page_url(page, force->place, subject)};
    case ERRAND_MAP:
        return (Argument){"Map",
                          map_page_url(page, picture_find(picture, RECORD_PLACE, subject), NULL)};
    case ERRAND_BATTLE:
        return (Argument){"The battle", page_record_url(page, subject, NULL)};
    case ERRAND_YARD:
        return (Argument){
            "Spend supply",
            TEXT_JOIN(page->arena, "#",
                      page_url(page, "/orders",
                               PAIRS({"phrase", "spend-number-supply-at-port"}, {"port", subject})),
                      "write")};
    case ERRAND_DECIDE:
        return (Argument){"Answer", page_url(page, "/decide", NO_PAIRS)};
    case ERRAND_FORCES:
        return (Argument){"Your forces", page_url(page, "/forces", NO_PAIRS)};
    case ERRAND_UPCOMING:
        return (Argument){"What's coming", page_url(page, "/upcoming", NO_PAIRS)};
    case ERRAND_PLAYERS:
        return (Argument){"Players", page_url(page, "/players", NO_PAIRS)};
    case ERRAND_VICTORY:
        return (Argument){"The score", page_url(page, "/victory", NO_PAIRS)};
    case ERRAND_ORDERS:
        return (Argument){"Orders", page_url(page, "/orders", NO_PAIRS)};
    case ERRAND_PROPOSALS:
        return (Argument){"Answer", page_url(page, "/proposals", NO_PAIRS)};
    case ERRAND_DEADLINE:
        return (Argument){"Reminders", page_url(page, "/notify", NO_PAIRS)};
    case ERRAND_NEWS:
        break;
    }
    return (Argument){"News", page_url(page, "/news", NO_PAIRS)};
}

void player_panel_add_brief(Page *page, Node *parent)
{
    const Doc *brief = page_ask(page, "brief", NO_PAIRS);
    const char *section = "";
    Node *list = NULL;
    for (int row = 0; brief != NULL && row < brief->main->rows.count; row++) {
        if (!text_equal(section, page_cell(brief->main, row, "section"))) {
            section = page_cell(brief->main, row, "section");
            list = node_add(page_section(parent, section), "ul");
        }
        const int errand =
            word_find(page->arena, &errand_words, page_cell(brief->main, row, "errand"));
        const Argument link =
            errand_link(page, (Errand)errand, page_cell(brief->main, row, "subject"));
        Node *item = page_add_text(page, node_add(list, "li"), page_cell(brief->main, row, "text"));
        node_text(item, " ");
        page_link(item, "a.errand", link.value, link.name);
    }
}

static bool is_of_this_turn(const Picture *picture, const Order *order)
{
    return order->given >= picture->war->date ||
           (verb_is_task(order->verb) && order->verb != VERB_HOLD);
}

/* Gives where to say more of it. */
static Node *add_order(Page *page, Node *list, const NameResolver *resolver, const Order *order)
{
    const char *sentence = sentence_write(resolver, order);
    Node *row = node_add(list, "li");
    Node *text =
        page_add_text(page, node_add(row, "span"), text_capitalised(page->arena, sentence));
    form_one_button(page, row, "order",
                    PAIRS({"sentence", TEXT_JOIN(page->arena, " ", "cancel", sentence)}), "Cancel");
    return text;
}

int player_panel_add_standing(Page *page, Node *parent, VerbSet verbs)
{
    const NameResolver resolver = resolver_of(page->picture);
    Node *list = node_add(parent, "ul.rows");
    int count = 0;
    FOR_EACH (const Order, order, page->picture->orders) {
        if ((verbs & VERB_BIT(order->verb)) != 0 && !is_of_this_turn(page->picture, order) &&
            order_is_viewers(&resolver, order)) {
            add_order(page, list, &resolver, order);
            count++;
        }
    }
    return count;
}

static void add_arrival(const Page *page, Node *parent, const Prospect *prospect)
{
    if (prospect == NULL || prospect->goal == NULL)
        return;
    if (prospect->arrives == NO_DATE)
        node_text(node_add(parent, "small.wrong"), prospect_obstacle(page->arena, prospect));
    else
        node_add_text(parent, "small", "Reaches %s in %s.", prospect->goal->name,
                      date_name(page->arena, prospect->arrives));
    if (prospect->arrives != NO_DATE && prospect->setback.date != NO_DATE)
        node_add_text(parent, "small.wrong", "In %s, %s",
                      date_name(page->arena, prospect->setback.date), prospect->setback.text);
}

static void add_earlier(const Page *page, Node *section, TextList sentences)
{
    enum { NAMED_MAX = 4 };
    if (sentences.count == 0)
        return;
    const char *told =
        sentences.count <= NAMED_MAX
            ? text_join(page->arena, "; ", sentences.at, sentences.count)
            : text_format(page->arena, "%d orders, such as stances and yards", sentences.count);
    Node *line = node_add_text(section, "p.note", "Still standing from earlier turns: ");
    page_link(line, "a",
              TEXT_JOIN(page->arena, "#", page_url(page, "/orders", NO_PAIRS), "standing"), told);
    node_text(line, ".");
}

static void add_ordered(Page *page, Node *section)
{
    const NameResolver resolver = resolver_of(page->picture);
    const Outlook outlook = outlook_of(page->picture);
    Node *list = node_add(section, "ul.rows");
    TextList earlier = {0};
    FOR_EACH (const Order, order, page->picture->orders) {
        if (!order_is_viewers(&resolver, order))
            continue;
        if (is_of_this_turn(page->picture, order))
            add_arrival(page, add_order(page, list, &resolver, order),
                        verb_is_march(order->verb) ? outlook_find(&outlook, order->subject) : NULL);
        else
            LIST_PUSH(page->arena, &earlier, sentence_write(&resolver, order));
    }
    if (list->first_child == NULL)
        node_add_text(section, "p.empty", "You have ordered nothing yet.");
    add_earlier(page, section, earlier);
}

static void add_idle(const Page *page, Node *section)
{
    const ForceList idle = brief_idle_forces(page->picture);
    TextList names = {0};
    FOR_EACH (const Force, force, idle)
        LIST_PUSH(page->arena, &names, force->name);
    if (names.count > 0)
        page_add_text(page, node_add(section, "p.note"),
                      text_format(page->arena, "With no orders, %s will stay where %s.",
                                  text_series(page->arena, names, "and"),
                                  names.count == 1 ? "it is" : "they are"));
}

static void add_ready(Page *page, Node *parent)
{
    const Picture *picture = page->picture;
    const Player *player = picture->viewer.player;
    const Date marked =
        player != NULL ? player->ready : picture_nation(picture, picture->side)->ready;
    Node *row = node_add(node_add(parent, "ul.rows"), "li");
    if (picture->war->state == WAR_WAITING) {
        node_add_text(row, "span.note", "The turn is half played. Say Ready once it is done.");
        return;
    }
    if (marked == prospect_orders_month(picture)) {
        node_add_text(row, "span.good", "You are ready for %s.", date_name(page->arena, marked));
        form_one_button(page, row, "ready", PAIRS({"not", "yes"}), "Not yet");
        return;
    }
    node_add_text(row, "span", "Is that all?");
    Form form = form_of_values(page, row, "ready", NO_PAIRS);
    form_make_final(&form);
    form_button(&form, "Ready");
}

void player_panel_add_summary(Page *page, Node *parent)
{
    if (page->picture->war->state == WAR_OVER) {
        page_link(node_add(parent, "p"), "a", page_url(page, "/victory", NO_PAIRS),
                  "The war is over.");
        return;
    }
    Node *section = page_section(
        parent, text_format(page->arena, "Your orders for %s",
                            date_name(page->arena, prospect_orders_month(page->picture))));
    node_set(section, "class", "summary");
    add_ordered(page, section);
    add_idle(page, section);
    if (page_viewer_has_role(page, ROLE_TURN))
        turn_panel_add(page, parent);
    else
        add_ready(page, section);
}
