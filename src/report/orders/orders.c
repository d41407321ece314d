#include "report/orders/orders.h"

#include "intel/grammar.h"
#include "report/cells.h"

void report_orders(Doc *doc, const Picture *picture, bool all)
{
    static const Column columns[] = {
        {"side", "Side", COLUMN_FOR_SCRIPTS},     {"order", "Order"},
        {"verb", "Verb", COLUMN_FOR_SCRIPTS},     {"subject", "Subject", COLUMN_FOR_SCRIPTS},
        {"object", "Object", COLUMN_FOR_SCRIPTS}, {"reason", "Reason"},
        {"given", "Given", COLUMN_OPTIONAL},      {"player", "By", COLUMN_OPTIONAL},
        {"detail", "Detail", COLUMN_FOR_SCRIPTS},
    };
    Column *shown = arena_copy(doc->arena, columns, sizeof columns);
    shown[0].use = picture->side == SIDE_NONE ? COLUMN_ALWAYS : COLUMN_FOR_SCRIPTS;
    Table *table = doc_table(doc, shown, COUNT_OF(columns));
    table->when_empty = "No orders stand.";
    const NameResolver resolver = resolver_of(picture);
    FOR_EACH (const Order, order, picture->orders) {
        if (!all && !order_is_viewers(&resolver, order))
            continue;
        TABLE_ROW(
            table, cell_side(order->side), cell_text(sentence_write(&resolver, order)),
            CELL_WORD(verb_words, order->verb), cell_text(order->subject), cell_text(order->object),
            cell_text(order->reason), cell_date(doc->arena, order->given),
            cell_text(order->player != NULL ? order->player->name : ""), cell_text(order->detail));
    }
    table_sort(table, table_column(table, "order"), false);
    table_sort(table, table_column(table, "side"), false);
}

static bool reads_alike(const Finding *a, const Finding *b)
{
    const Order *first = &a->instruction.order;
    const Order *second = &b->instruction.order;
    return a->subject != NULL && b->subject != NULL && a->line == b->line && a->kind == b->kind &&
           first->verb == second->verb && first->amount == second->amount &&
           text_equal(first->object, second->object) && text_equal(first->detail, second->detail) &&
           text_equal(a->remark, b->remark);
}

/* One sentence to a whole garrison is told once. Gives the first finding that it has not told. */
static const Finding *tell_finding(Doc *doc, const Finding *finding, const Finding *end)
{
    enum { NAMES_MAX = 4 };
    static const char *const openings[] = {[FINDING_NEW] = "Ordered",
                                           [FINDING_STANDING] = "Stands",
                                           [FINDING_CANCELLED] = "Cancelled",
                                           [FINDING_PASSED_OVER] = "Passed over",
                                           [FINDING_MISTAKE] = "Mistake"};
    Arena *arena = doc->arena;
    TextList others = {0};
    const Finding *next = finding + 1;
    for (; next < end && reads_alike(finding, next); next++)
        LIST_PUSH(arena, &others, next->subject);
    if (others.count > NAMES_MAX) {
        others.at[NAMES_MAX - 1] = text_format(arena, "%d more", others.count - NAMES_MAX + 1);
        others.count = NAMES_MAX;
    }
    const char *text = others.count > 0 ? text_format(arena, "%s, and likewise %s", finding->text,
                                                      text_series(arena, others, "and"))
                                        : finding->text;
    const char *quote = finding->kind >= FINDING_PASSED_OVER ? "'" : "";
    const char *line = finding->line > 0 ? text_format(arena, "Line %d%s%s.", finding->line,
                                                       finding->part != NULL ? " of " : "",
                                                       finding->part != NULL ? finding->part : "")
                                         : "";
    const char *what =
        text_format(arena, "%s: %s%s%s.", openings[finding->kind], quote, text, quote);
    const char *told = TEXT_JOIN(arena, " ", line, what, finding->warning ? "" : finding->remark);
    (finding->line == 0 ? doc_paragraph : doc_item)(doc, "%s", told);
    if (finding->warning)
        doc_warning(doc, "%s", TEXT_JOIN(arena, " ", line, finding->remark));
    return next;
}

void report_review(Doc *doc, const Review *review)
{
    static const Column columns[] = {{"line", "Line"},     {"order", "Order"},
                                     {"result", "Result"}, {"warning", "Warning"},
                                     {"remark", "Remark"}, {"attachment", "Attachment"}};
    Table *table = DOC_DATA(doc, columns);
    FOR_ITEMS (const Finding, finding, review->findings) {
        TABLE_ROW(table, cell_optional(finding->line), cell_text(finding->text),
                  CELL_WORD(finding_words, finding->kind), cell_flag(finding->warning),
                  cell_text(finding->remark),
                  cell_text(finding->part != NULL ? finding->part : ""));
    }
    const Finding *end = LIST_END(review->findings);
    for (const Finding *finding = review->findings.at; finding != end;)
        finding = tell_finding(doc, finding, end);
}

void report_grammar(Doc *doc)
{
    static const Column columns[] = {{"order", "Order"}, {"meaning", "Meaning"}};
    Table *table = DOC_TABLE(doc, columns);
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        if (phrase->meaning != NULL)
            TABLE_ROW(table, cell_text(phrase_usage(doc->arena, phrase)),
                      cell_text(phrase->meaning));
    }
    TABLE_ROW(table, cell_text("cancel ORDER"),
              cell_text("Also: cancel orders for FORCE, cancel all orders"));
    doc_item(doc, "FORCE is a force or a single regiment, by name or key. Several may be listed: "
                  "A, B and C.");
    doc_item(doc, "Any march may add 'via PLACE, PLACE' for places on its way, and 'then to PLACE' "
                  "for where it goes next.");
    doc_item(doc, "GUARD is a FORCE, or 'the garrison of PLACE'. MEMBERS are regiments, leaders, "
                  "forces or garrisons.");
    doc_item(
        doc,
        "DRAW is militia, volunteers or recruits (both), with 'in REGION' or for every region.");
    doc_item(
        doc,
        "PORT may be 'every port', and REINFORCEMENT 'every reinforcement'. ODDS reads '2 to 1'.");
    doc_item(doc, "RESERVE is militia or volunteers, with 'in REGION'. TOWN is a place, and ARMY "
                  "and RECEIVER are forces.");
    doc_item(doc, "Scout, support, attack only, entrench and call out need house rules that a "
                  "campaign may not have. Its template names those that it has.");
}
