/* The check that follows the typing of an order. It gives the text to the code that the form's
 * button would, so the two cannot disagree. */
#include "intel/course.h"
#include "intel/prospect.h"
#include "intel/review.h"
#include "report/orders/orders.h"
#include "rules/position.h"
#include "web/forms/order_form.h"
#include "web/forms/submit.h"
#include "web/pages/pages.h"

/* The keys of the places on the way, for the map to draw. A march that begins between two places
 * begins with "force:" and the key of the force that is there. */
static const char *route_of(const NameResolver *resolver, const Order *order)
{
    Arena *arena = resolver->arena;
    const Picture *picture = resolver->picture;
    const Record *subject = resolver_by_key(resolver, FORCE_OR_UNIT, order->subject);
    if (subject == NULL || record_place(subject) == NULL)
        return "";
    const Force marchers = order_marchers(picture, subject);
    const Place *goal = picture_find(picture, RECORD_PLACE, order->object);
    const Course course = course_of(resolver, &marchers, order, goal, NULL);
    const Force *column = record_force(subject);
    Buffer keys = {.arena = arena};
    if (force_is_on_road(&picture->rules->war, column))
        buffer_format(&keys, "force:%s", column->key);
    else
        buffer_add(&keys, course.behind->key);
    FOR_EACH (const Place, stop, course.stops)
        buffer_add_item(&keys, " ", stop->key);
    return buffer_text(&keys);
}

/* The keys of the places that it can reach before the season is out. */
static const char *reach_of(const NameResolver *resolver, const char *key)
{
    const Picture *picture = resolver->picture;
    const Record *subject = resolver_by_key(resolver, FORCE_OR_UNIT, key);
    if (subject == NULL || record_place(subject) == NULL)
        return "";
    const Force marchers = order_marchers(picture, subject);
    const Date limit = date_season_start(prospect_orders_month(picture)) + MONTHS_IN_SEASON;
    Buffer keys = {.arena = resolver->arena};
    FOR_EACH (const Place, place, picture->places) {
        const Journey journey = prospect_journey(resolver, &marchers, VERB_MOVE, place, NULL);
        const Date arrives = forecast_arrival(resolver->arena, &journey, &marchers, place).arrives;
        if (arrives != NO_DATE && arrives < limit)
            buffer_add_item(&keys, " ", place->key);
    }
    return buffer_text(&keys);
}

static bool rows_alike(const Table *findings, int a, int b)
{
    static const char *const columns[] = {"line", "result", "remark"};
    bool alike = true;
    for (int i = 0; i < COUNT_OF(columns); i++)
        alike = alike &&
                text_equal(page_cell(findings, a, columns[i]), page_cell(findings, b, columns[i]));
    return alike;
}

static bool has_result(const Table *findings, int row, FindingKind kind)
{
    return text_equal(page_cell(findings, row, "result"), word_of(&finding_words, (int)kind));
}

/* One sentence may be many orders, such as a whole garrison's. Gives how many it has told of. */
static int add_finding(Node *parent, const Table *findings, int row)
{
    Arena *arena = parent->arena;
    const bool passed_over = has_result(findings, row, FINDING_PASSED_OVER);
    int count = 1;
    while (!passed_over && row + count < findings->rows.count &&
           rows_alike(findings, row, row + count))
        count++;
    const char *number = page_cell(findings, row, "line");
    Node *line =
        node_add(parent, has_result(findings, row, FINDING_MISTAKE)               ? "p.wrong"
                         : text_equal(page_cell(findings, row, "warning"), "yes") ? "p.warning"
                         : passed_over                                            ? "p.note"
                                                                                  : "p.sound");
    if (*number != '\0' && !text_equal(number, "0"))
        node_text(line, text_format(arena, "Line %s. ", number));
    node_text(line, passed_over                                    ? "Passed over: "
                    : has_result(findings, row, FINDING_CANCELLED) ? "Cancel: "
                                                                   : "");
    const char *text = page_cell(findings, row, "order");
    node_add_text(
        line, "em", "%s%s%s ", text_capitalised(arena, text),
        count > 1 ? text_format(arena, ", and %d more alike", count - 1) : "",
        strchr(".,:;!?", text[strlen(text) - (*text != '\0')]) != NULL && count == 1 ? "" : ".");
    node_text(line, text_capitalised(arena, page_cell(findings, row, "remark")));
    return count;
}

static void add_findings(Node *parent, const Table *findings)
{
    for (int row = 0; findings != NULL && row < findings->rows.count;)
        row += add_finding(parent, findings, row);
}

/* Where there are findings, they have told of all but the last fault, which sums them up. */
static void check_letter(Page *page, Node *verdict)
{
    Request request = page_request(page, command_find("orders check"));
    Reply reply = {0};
    Error error = {.arena = page->arena};
    if (!letter_composer.compose(page, &request, &error))
        return;
    const bool sound = page_run(page, &request, &reply, &error);
    add_findings(verdict, reply.doc->main);
    const bool summed_up = reply.doc->main != NULL && error.count == error.messages.count;
    if (!sound && reply.doc->main != NULL && !summed_up)
        node_text(node_add(verdict, "p.wrong"),
                  "There are mistakes, so none of these orders would be given.");
    for (int i = reply.doc->main == NULL ? 0 : error.messages.count - summed_up;
         !sound && i < error.messages.count; i++)
        wording_add_fault(node_add(verdict, "p.wrong"), &error.messages.at[i]);
}

/* A force that has been picked is shown where it stands, with its reach. */
static void show_force(Page *page, Node *verdict, const char *force)
{
    const NameResolver resolver = resolver_of(page->picture);
    InstructionList read = {0};
    if (sentence_read(&resolver, TEXT_JOIN(page->arena, " ", "hold", force), &read) != NULL ||
        read.count == 0)
        return;
    node_set(verdict, "data-route", "%s", route_of(&resolver, &read.at[0].order));
    node_set(verdict, "data-reach", "%s", reach_of(&resolver, read.at[0].order.subject));
}

static void check_sentence(Page *page, Node *verdict, const char *sentence)
{
    OrderLine line = {.text = text_clean(page->arena, sentence, strlen(sentence))};
    const Review review = review_order_file(page->picture, (OrderFile){{&line, 1, 1}});
    Doc *doc = doc_new(page->arena);
    report_review(doc, &review);
    add_findings(verdict, doc->main);
    const Finding *first = review.findings.at;
    if (first != NULL && (first->kind == FINDING_NEW || first->kind == FINDING_STANDING)) {
        const NameResolver resolver = resolver_of(page->picture);
        node_set(verdict, "data-route", "%s", route_of(&resolver, &first->instruction.order));
    }
}

void order_check_part(Page *page)
{
    Node *verdict = node_set(node_add(page->main, "div"), "data-route", "%s", "");
    const ArgumentList fields = http_fields(page->request);
    if (http_find(fields, "file") != NULL || page->request->uploads.count > 0) {
        check_letter(page, verdict);
        return;
    }
    Error error = {.arena = page->arena};
    const char *force = http_value(fields, "force");
    const char *sentence = order_form_sentence(page->arena, fields, &error);
    if (*force != '\0')
        show_force(page, verdict, force);
    if (sentence != NULL)
        check_sentence(page, verdict, sentence);
    else if (*force != '\0')
        wording_add_fault(node_add(verdict, "p.note"), error.messages.at);
}
