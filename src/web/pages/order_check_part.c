/* The check that follows the typing of an order. It gives the text to the code that the form's
 * button would, so the two cannot disagree. */
#include "intel/course.h"
#include "intel/review.h"
#include "report/orders/orders.h"
#include "rules/position.h"
#include "web/forms/order_form.h"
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
                                                                                  : "p.good");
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
static void check_file(Page *page, Node *verdict, File file)
{
    Request request = page_request(page, command_find("orders check"));
    Reply reply = {0};
    Error error = {.arena = page->arena};
    LIST_PUSH(page->arena, &request.uploads, file);
    LIST_PUSH(page->arena, &request.arguments, (Argument){"file", file.name});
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

/* A force that has been picked, but not yet a place, is shown where it stands. */
static void check_unfinished(Page *page, Node *verdict, ArgumentList fields, const Error *error)
{
    const NameResolver resolver = resolver_of(page->picture);
    const char *halt = TEXT_JOIN(page->arena, " ", "hold", http_value(fields, "force"));
    InstructionList read = {0};
    if (sentence_read(&resolver, halt, &read) != NULL || read.count == 0)
        return;
    node_set(verdict, "data-route", "%s", route_of(&resolver, &read.at[0].order));
    FOR_ITEMS (const Message, fault, error->messages)
        wording_add_fault(node_add(verdict, "p.note"), fault);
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
    const ArgumentList fields =
        page->request->method == METHOD_POST ? page->request->form : page->query;
    const File *upload = files_find(page->request->uploads, "file");
    const char *typed = http_find(fields, "file");
    Error error = {.arena = page->arena};
    if (upload != NULL || typed != NULL) {
        if (upload != NULL || typed[strspn(typed, " \t\r\n")] != '\0')
            check_file(page, verdict,
                       upload != NULL ? *upload : (File){"file", typed, strlen(typed)});
        return;
    }
    const char *sentence = order_form_sentence(page->arena, fields, &error);
    if (sentence != NULL)
        check_sentence(page, verdict, sentence);
    else
        check_unfinished(page, verdict, fields, &error);
}
