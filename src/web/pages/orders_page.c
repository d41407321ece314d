/* A side's orders: those that stand, a form for each kind, and the check that follows the typing.
 */
#include "intel/review.h"
#include "rules/route.h"
#include "web/forms/forms.h"
#include "web/forms/order_form.h"
#include "web/pages/pages.h"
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
        if (phrase->meaning == NULL || verb_types[phrase->verb].group != group)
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
    const Phrase *phrase = chosen != NULL ? chosen : grammar;
    Node *card = node_set(node_add(parent, "section.card"), "id", "write");
    node_text(node_add(card, "h2"), order_form_title(page->arena, phrase));
    node_add_text(card, "p.note", "%s.", phrase->meaning);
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
    Node *section = page_section(parent, "Standing orders");
    int total = 0;
    for (int i = 0; i < COUNT_OF(headings); i++) {
        Node *orders = node_new(page->arena, "");
        const int count = turn_panel_add_orders(page, orders, verbs_in_group(headings[i].group));
        total += count;
        if (count > 0)
            node_append(page_fold(section,
                                  text_format(page->arena, "%s (%d)", headings[i].title, count),
                                  total <= UNFOLDED_MAX),
                        orders);
    }
    if (total == 0)
        node_add_text(section, "p.empty", "None. Forces hold, and all else takes its default.");
}

void orders_page(Page *page)
{
    page->title =
        text_format(page->arena, "Orders for %s", date_name(page->arena, page->picture->war->date));
    decision_form_add(page, page->main);
    Node *columns = node_add(page->main, "div.columns");
    Node *standing = node_add(columns, "div");
    turn_panel_add_ready(page, standing);
    turn_panel_add_battles(page, standing);
    add_standing_orders(page, standing);
    add_order_box(page, node_add(columns, "div"));
}

/* The keys of the places on the way, for the map to draw. */
static const char *route_of(const NameResolver *resolver, const Order *order)
{
    const Picture *picture = resolver->picture;
    const Record *subject = resolver_by_key(resolver, FORCE_OR_UNIT, order->subject);
    const Place *to = picture_find(picture, RECORD_PLACE, order->object);
    if (subject == NULL || record_place(subject) == NULL)
        return "";
    const Force lone = {.side = picture->side, .place = record_place(subject)};
    const Force *force = record_force(subject) != NULL ? record_force(subject) : &lone;
    if (to == NULL)
        return force->place->key;

    const int squadrons = picture_nation(picture, picture->side)->squadrons;
    const Journey journey = {resolver->roads, picture->side, picture->war->date,
                             route_passage(force, order->verb, to, squadrons)};
    const Route route = forecast_arrival(resolver->arena, &journey, force, to).route;
    const char *keys = to->key;
    for (int i = route.links.count - 1; i >= 0; i--) {
        to = link_other_end(route.links.at[i], to);
        keys = TEXT_JOIN(resolver->arena, " ", to->key, keys);
    }
    return keys;
}

static bool are_alike(const Finding *a, const Finding *b)
{
    return a->line == b->line && a->kind == b->kind && text_equal(a->remark, b->remark);
}

/* One sentence may be many orders, such as a whole garrison's. Gives how many it has told of. */
static int add_findings(Node *parent, const Finding *first, const Finding *end)
{
    int count = 1;
    while (first + count < end && are_alike(first, first + count))
        count++;
    if (first->kind == FINDING_PASSED_OVER)
        return count;
    const bool wrong = first->kind == FINDING_MISTAKE;
    Node *line = node_add(parent, wrong ? "p.wrong" : first->warning ? "p.warning" : "p.good");
    node_add_text(line, "em", "%s%s. ", text_capitalised(parent->arena, first->text),
                  count > 1 ? text_format(parent->arena, ", and %d more alike", count - 1) : "");
    node_text(line, text_capitalised(parent->arena, first->remark));
    return count;
}

/* A force that has been picked, but not yet a place, is shown where it stands. */
static void check_unfinished(Page *page, Node *verdict, const Error *error)
{
    const NameResolver resolver = resolver_of(page->picture);
    const char *halt = TEXT_JOIN(page->arena, " ", "hold", page_value(page, "force"));
    InstructionList read = {0};
    if (sentence_read(&resolver, halt, &read) != NULL || read.count == 0)
        return;
    node_set(verdict, "data-route", "%s", route_of(&resolver, &read.at[0].order));
    FOR_ITEMS (const Message, fault, error->messages)
        wording_add_fault(node_add(verdict, "p.note"), fault);
}

void order_check_part(Page *page)
{
    Node *verdict = node_set(node_add(page->main, "div"), "data-route", "%s", "");
    Error error = {.arena = page->arena};
    const char *text = http_find(page->query, "file");
    if (text == NULL)
        text = order_form_sentence(page->arena, page->query, &error);
    if (text == NULL) {
        check_unfinished(page, verdict, &error);
        return;
    }
    const Review review = review_order_file(page->picture, order_file_from_text(page->arena, text));
    const Finding *first = review.findings.at;
    const Finding *end = LIST_END(review.findings);
    for (const Finding *finding = first; finding != end;)
        finding += add_findings(verdict, finding, end);
    if (first != end && (first->kind == FINDING_NEW || first->kind == FINDING_STANDING)) {
        const NameResolver resolver = resolver_of(page->picture);
        node_set(verdict, "data-route", "%s", route_of(&resolver, &first->instruction.order));
    }
}
