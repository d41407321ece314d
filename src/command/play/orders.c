/* Giving orders, one at a time or by the file. */
#include "report/orders/orders.h"
#include "command/call.h"
#include "engine/forces/forces.h"
#include "intel/prospect.h"

typedef struct {
    Side side;
    Review review;
} Reviewed;

/* How much sense a file of orders makes as one side's: a near miss counts for something. */
static int sense_of(const Review *review)
{
    int sense = 3 * review->understood - review->mistakes;
    FOR_ITEMS (const Finding, finding, review->findings)
        sense += finding->kind == FINDING_MISTAKE && text_ends_with(finding->remark, "?");
    return sense;
}

/* The umpire need not name the side where only one of them could have written it. */
static bool review_for_caller(Call *call, OrderFile lines, Reviewed *reviewed)
{
    const Picture *picture = call_picture(call);
    if (picture->side != SIDE_NONE) {
        *reviewed = (Reviewed){picture->side, review_order_file(picture, lines)};
        return true;
    }
    Review reviews[SIDE_COUNT];
    FOR_SIDES (side)
        reviews[side] = review_order_file(picture_narrowed(picture, side_audience(side)), lines);
    if (reviews[SIDE_US].mistakes + reviews[SIDE_BRITISH].mistakes == 0 &&
        reviews[SIDE_US].understood == reviews[SIDE_BRITISH].understood &&
        (reviews[SIDE_US].understood > 0 || reviews[SIDE_US].is_template))
        return FAIL_AS(ERROR_USAGE, call->error,
                       "Either side could give these orders. Add {--side} us or {--side} british.");
    const Side side =
        sense_of(&reviews[SIDE_BRITISH]) > sense_of(&reviews[SIDE_US]) ? SIDE_BRITISH : SIDE_US;
    *reviewed = (Reviewed){side, reviews[side]};
    return true;
}

static void refuse_finding(Call *call, const Finding *finding, const char *path, const char *remark)
{
    if (finding->line == 0)
        error_add(call->error, "%s%s%s", path != NULL ? path : "", path != NULL ? ": " : "",
                  remark);
    else
        error_add(call->error, "{file %s}, line %d: '%s': %s",
                  finding->part != NULL ? finding->part : path, finding->line, finding->text,
                  remark);
}

/* `path` is NULL for an order that was typed alone. */
static bool refuse_mistakes(Call *call, const Review *review, const char *path)
{
    const char *told = "";
    FOR_ITEMS (const Finding, finding, review->findings) {
        /* One sentence may be several orders, which fail alike. */
        if (finding->kind != FINDING_MISTAKE || (path == NULL && text_equal(told, finding->remark)))
            continue;
        refuse_finding(call, finding, path, finding->remark);
        told = finding->remark;
    }
    if (review->mistakes > 0 && path != NULL)
        error_add(call->error, "%s, so none of these orders is given.%s",
                  text_counted(call->arena, review->mistakes, "mistake", "mistakes"),
                  review->findings.at->line > 0 ? " A line that is no order can start with #."
                                                : "");
    return review->mistakes == 0;
}

/* Its writer may believe that it holds some, so it says what became of the first lines. */
static bool refuse_if_no_orders(Call *call, const Review *review, const char *path)
{
    enum { LINES_TOLD_MAX = 20 };
    if (review->understood > 0 || review->is_template)
        return true;
    for (int i = 0; i < min_int(review->findings.count, LINES_TOLD_MAX); i++)
        refuse_finding(call, &review->findings.at[i], path, review->findings.at[i].remark);
    return FAIL(call->error,
                "No new order was found, so nothing is given. Write each order on a line "
                "of its own, outside any quoted text. To send no orders, use {muster ready}.");
}

/* Cancellations first, so that a file may clear the slate wherever it says so. */
static void give_orders(Call *call, Campaign *campaign, const Reviewed *reviewed)
{
    World *world = campaign->world;
    const Date month = prospect_orders_month(call_picture(call));
    FOR_ITEMS (const Finding, finding, reviewed->review.findings) {
        if (finding->kind == FINDING_CANCELLED)
            organise_cancel(world, &finding->instruction.order);
    }
    FOR_ITEMS (const Finding, finding, reviewed->review.findings) {
        const Order *order = &finding->instruction.order;
        if (finding->kind == FINDING_NEW ||
            (finding->kind == FINDING_STANDING &&
             world_find(world, RECORD_ORDER, order_key(call->arena, order)) == NULL))
            organise_give(world, order);
    }
    world_nation(world, reviewed->side)->orders_in = month;
    if (call->viewer.player != NULL)
        EDIT(world, call->viewer.player)->orders_in = month;
    call_forget_picture(call);
}

/* For the history. One sentence may be many orders, as when it forms a force. */
static const char *in_a_line(Arena *arena, const Review *review)
{
    const Finding *first = review->findings.at;
    if (review->findings.count == 0)
        return "No order";
    const int others = review->findings.count - 1;
    return text_format(arena, "%s: %s%s",
                       first->kind == FINDING_CANCELLED ? "Cancelled" : "Ordered", first->text,
                       others > 0 ? text_format(arena, ", and %d more", others) : "");
}

static bool run_order(Call *call, Campaign *campaign)
{
    OrderLine line = {.text = call_joined(call, "sentence", " ")};
    Reviewed reviewed;
    if (*line.text == '\0')
        return FAIL_AS(ERROR_USAGE, call->error,
                       "Say what the order is. {muster orders help} lists them.");
    if (!review_for_caller(call, (OrderFile){{&line, 1, 1}}, &reviewed) ||
        !refuse_mistakes(call, &reviewed.review, NULL))
        return false;
    give_orders(call, campaign, &reviewed);
    report_review(call->doc, &reviewed.review);
    call_summary(call, side_audience(reviewed.side), "%s",
                 in_a_line(call->arena, &reviewed.review));
    return true;
}

static const Parameter order_parameters[] = {
    {REST("sentence", "SENTENCE", "The order, in plain words"), .required = true},
};

const Command command_order = {
    .name = "order",
    .summary = "Give one order",
    .help = "An order stands until it is done, changed or cancelled. {muster orders help} lists "
            "them all. "
            "The umpire may leave out {--side} where the order names the side's own troops.",
    .example = "--side us order move Northern Army to Plattsburgh",
    PARAMETERS(order_parameters),
    .access = ACCESS_CHANGE,
    .run_on = run_order,
};

static bool review_file(Call *call, Reviewed *reviewed)
{
    OrderFile lines;
    const char *path = NULL;
    if (!call_order_file(call, &lines, &path) || !review_for_caller(call, lines, reviewed))
        return false;
    report_review(call->doc, &reviewed->review); /* which a page shows beside a refusal too */
    return refuse_mistakes(call, &reviewed->review, path) &&
           refuse_if_no_orders(call, &reviewed->review, path);
}

static bool run_check(Call *call)
{
    Reviewed reviewed;
    if (!review_file(call, &reviewed))
        return false;
    doc_paragraph(call->doc, "%s and no mistakes. Nothing is given until they are submitted.",
                  text_counted(call->arena, reviewed.review.orders, "order", "orders"));
    return true;
}

static bool run_submit(Call *call, Campaign *campaign)
{
    Reviewed reviewed;
    if (!review_file(call, &reviewed))
        return false;
    give_orders(call, campaign, &reviewed);
    const char *count = text_counted(call->arena, reviewed.review.orders, "order", "orders");
    doc_paragraph(call->doc, "%s for the %s side.", count, side_adjective(reviewed.side));
    call_summary(call, side_audience(reviewed.side), "Sent in %s", count);
    return true;
}

static const Parameter file_parameters[] = {
    {ARGUMENT("file", "FILE",
              "Text, a pasted e-mail or CSV; {muster orders check -} reads standard input"),
     .required = true},
    {OPTION("with", "FILE", "More orders, which are judged together with those")},
};

const Command command_orders_check = {
    .name = "orders check",
    .summary = "Explain each line of a file of orders, and give none",
    .example = "--side us orders check june.txt",
    PARAMETERS(file_parameters),
    .access = ACCESS_READ,
    .run = run_check,
};

const Command command_orders_submit = {
    .name = "orders submit",
    .summary = "Give a file of orders: all of them, or none if any is mistaken",
    .example = "--side us orders submit june.txt",
    PARAMETERS(file_parameters),
    .access = ACCESS_CHANGE,
    .run_on = run_submit,
};

static bool run_orders(Call *call)
{
    doc_title(call->doc, "Standing orders");
    report_orders(call->doc, call_picture(call), call_flag(call, "all"));
    return true;
}

static const Parameter list_parameters[] = {
    {FLAG("all", "With {--player}, the whole side's")},
    {FILTER("verb", "VERB", "Only orders of this kind"), .words = &verb_words},
};

const Command command_orders = {
    .name = "orders",
    .summary = "List the standing orders",
    .example = "--side british orders",
    PARAMETERS(list_parameters),
    .access = ACCESS_READ,
    .run = run_orders,
};

static bool run_template(Call *call)
{
    const Picture *picture = call_picture(call);
    const Format format = call->request->format;
    if (format != FORMAT_DEFAULT && format != FORMAT_TEXT) {
        report_template(call->doc, picture);
        return true;
    }
    const char *text = report_template_text(picture);
    call_document(call,
                  text_format(call->arena, "orders-%s-%s.txt", side_key(picture->side),
                              date_key(call->arena, picture->war->date)),
                  "text/plain; charset=utf-8", text, strlen(text));
    return true;
}

const Command command_orders_template = {
    .name = "orders template",
    .summary = "Write next turn's file of orders, filled in",
    .example = "--side us orders template -o june.txt",
    .role = ROLE_SIDE,
    .access = ACCESS_READ,
    .run = run_template,
};

static bool run_help(Call *call)
{
    doc_title(call->doc, "The orders");
    report_grammar(call->doc);
    return true;
}

const Command command_orders_help = {
    .name = "orders help",
    .summary = "List every order and its wording",
    .example = "orders help",
    .run = run_help,
};
