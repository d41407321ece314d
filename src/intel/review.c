#include "intel/review.h"

#include "intel/prose.h"
#include "intel/prospect.h"

const Vocabulary finding_words = {WORDS("new", "standing", "cancelled", "passed-over", "mistake")};

static bool is_senders_own(const OrderLine *line)
{
    return line->role == LINE_ORDER || line->role == LINE_PROSE;
}

/* Reading */

static ReadParagraphList split_into_paragraphs(ProseReader *reader, OrderFile file)
{
    ReadParagraphList paragraphs = {0};
    const OrderLine *end = LIST_END(file.lines);
    for (const OrderLine *line = file.lines.at; line != end;) {
        const bool own = is_senders_own(line);
        const Paragraph paragraph = own ? prose_paragraph(reader, line, end) : (Paragraph){line, 1};
        LIST_PUSH(reader->resolver->arena, &paragraphs, (ReadParagraph){paragraph, own});
        line += paragraph.count;
    }
    return paragraphs;
}

static ReadParagraphList read_file(ProseReader *reader, OrderFile file)
{
    const ReadParagraphList paragraphs = split_into_paragraphs(reader, file);
    prose_expect_new_forces(reader, paragraphs);
    FOR_ITEMS (ReadParagraph, each, paragraphs) {
        if (each->counts)
            prose_read(reader, each->paragraph, &each->clauses);
    }
    return paragraphs;
}

static bool is_all_chat(ReadParagraphList paragraphs)
{
    FOR_ITEMS (const ReadParagraph, each, paragraphs) {
        FOR_ITEMS (const Clause, clause, each->clauses) {
            if (clause->kind != CLAUSE_CHAT)
                return false;
        }
    }
    return true;
}

/* Orders may be written inside the quoted text. They are taken to be if the sender wrote nothing
 * else, or points to them. */
static bool points_to_quoted_text(ProseReader *reader, ReadParagraphList paragraphs)
{
    bool wrote = false;
    FOR_ITEMS (const ReadParagraph, each, paragraphs) {
        wrote = wrote || each->counts;
        if (each->counts && (prose_cues(reader, each->paragraph) & CUE_POINTS_DOWN) != 0)
            return true;
    }
    return !wrote;
}

/* False if there is none. */
static bool set_aside_forwarded_lines(Arena *arena, OrderFile *file)
{
    file->lines.at =
        arena_copy(arena, file->lines.at, sizeof(OrderLine) * (size_t)file->lines.count);
    bool any = false;
    FOR_ITEMS (OrderLine, line, file->lines) {
        any = any || line->forwarded;
        line->role = line->forwarded && is_senders_own(line) ? LINE_EARLIER : line->role;
    }
    return any;
}

/* Of an earlier message, only this turn's template can hold anything new. */
static bool adopt_quoted_lines(Arena *arena, OrderFile *file, Date month)
{
    OrderFile adopted = {.heading = file->heading};
    bool any = false;
    FOR_ITEMS (const OrderLine, line, file->lines) {
        OrderLine copy = *line;
        if (line->role == LINE_QUOTED || (line->role == LINE_EARLIER && line->heading == month)) {
            copy.role = LINE_PROSE;
            adopted.heading = line->heading != NO_DATE ? line->heading : adopted.heading;
            any = true;
        }
        LIST_PUSH(arena, &adopted.lines, copy);
    }
    *file = adopted;
    return any;
}

/* What is forwarded or quoted counts only if the message has no order of its own. */
static ReadParagraphList read_what_counts(ProseReader *reader, OrderFile *file, Date month)
{
    Arena *arena = reader->resolver->arena;
    OrderFile own = *file;
    if (own.lines.count > 0 && set_aside_forwarded_lines(arena, &own)) {
        const ReadParagraphList paragraphs = read_file(reader, own);
        if (!is_all_chat(paragraphs))
            return paragraphs;
    }
    const ReadParagraphList paragraphs = read_file(reader, *file);
    const bool quoted = file->heading == NO_DATE && is_all_chat(paragraphs) &&
                        points_to_quoted_text(reader, paragraphs) &&
                        adopt_quoted_lines(arena, file, month);
    return quoted ? read_file(reader, *file) : paragraphs;
}

/* Judging */

/* Troops with no order hold, and stand too unless the rules let them fall back. */
static bool says_what_stands(const NameResolver *resolver, const Order *order)
{
    const Order *standing = resolver_standing(resolver, order);
    if (standing != NULL)
        return order_same(standing, order);
    if (picture_find(resolver->picture, RECORD_UNIT, order->subject) != NULL)
        return false;
    Order join = *order;
    join.verb = VERB_JOIN;
    const WarRules *rules = &resolver->picture->rules->war;
    return (order->verb == VERB_STAND && rules->fall_back_percent == 0) ||
           (order->verb == VERB_HOLD && resolver_standing(resolver, &join) == NULL);
}

static Finding judge(const NameResolver *resolver, int line, const Instruction *instruction)
{
    const Opinion opinion = instruction->cancel ? order_check_cancel(resolver, &instruction->order)
                                                : order_check(resolver, &instruction->order);
    const Record *subject = resolver_by_key(resolver, ANY_MEMBER, instruction->order.subject);
    Finding finding = {line,
                       sentence_write(resolver, &instruction->order),
                       subject != NULL ? subject->name : NULL,
                       FINDING_NEW,
                       *instruction,
                       opinion.remark,
                       opinion.kind == OPINION_DOUBTFUL};
    if (instruction->note != NULL && opinion.kind != OPINION_REFUSED)
        finding.remark = TEXT_JOIN(resolver->arena, " ", finding.remark, instruction->note);
    if (instruction->cancel) {
        const Order *standing = resolver_standing(resolver, &instruction->order);
        finding.kind = FINDING_CANCELLED;
        finding.text = standing != NULL && opinion.kind != OPINION_REFUSED
                           ? sentence_write(resolver, standing)
                           : finding.text;
        if (standing == NULL && instruction->order.verb == VERB_APPROACH)
            finding.text = "any choice of tribes";
        if (standing == NULL && instruction->order.verb == VERB_ATTACK_ONLY &&
            opinion.kind != OPINION_REFUSED)
            finding.text = TEXT_JOIN(resolver->arena, " ", "any odds set for", finding.subject);
    } else if (says_what_stands(resolver, &instruction->order)) {
        finding.kind = FINDING_STANDING;
    }
    if (opinion.kind != OPINION_REFUSED)
        return finding;
    /* The template must always pass, though events have overtaken an order in it. */
    finding.warning = finding.kind == FINDING_STANDING &&
                      resolver_standing(resolver, &instruction->order) != NULL;
    finding.kind = finding.warning ? FINDING_PASSED_OVER : FINDING_MISTAKE;
    return finding;
}

static Finding judge_negation(const NameResolver *resolver, const Clause *clause)
{
    Finding finding = {clause->line->number,
                       clause->text,
                       .kind = FINDING_PASSED_OVER,
                       .remark = "This says what not to do, so no order is given for it.",
                       .warning = true,
                       .forbidden = clause->instructions};
    FOR_ITEMS (const Instruction, instruction, clause->instructions) {
        const Order *standing = resolver_standing(resolver, &instruction->order);
        if (!instruction->cancel && standing != NULL && order_same(standing, &instruction->order)) {
            finding.kind = FINDING_MISTAKE;
            finding.remark =
                text_format(resolver->arena, "That order stands now. To end it, say 'cancel %s'.",
                            sentence_write(resolver, standing));
        }
    }
    finding.kind = finding.line == 0 ? FINDING_MISTAKE : finding.kind;
    return finding;
}

static void add_finding(Arena *arena, Review *review, const OrderLine *line, Finding finding)
{
    finding.line = line->number;
    finding.part = line->part;
    LIST_PUSH(arena, &review->findings, finding);
}

static void judge_clause(const NameResolver *resolver, const Clause *clause, Review *review)
{
    Arena *arena = resolver->arena;
    Finding finding = {
        .text = clause->text, .kind = FINDING_PASSED_OVER, .remark = "This is not an order."};
    if (clause->kind == CLAUSE_ORDER) {
        FOR_ITEMS (const Instruction, instruction, clause->instructions)
            add_finding(arena, review, clause->line,
                        judge(resolver, clause->line->number, instruction));
        review->understood += clause->instructions.count;
        return;
    }
    if (clause->kind == CLAUSE_NEGATED) {
        finding = judge_negation(resolver, clause);
    } else if (clause->kind == CLAUSE_UNREAD) {
        finding.kind = FINDING_MISTAKE;
        finding.remark = text_capitalised(arena, clause->fault);
    }
    add_finding(arena, review, clause->line, finding);
}

static bool would_change_something(const NameResolver *resolver, const char *text)
{
    InstructionList read;
    if (!sentence_try(resolver, text, &read))
        return false;
    FOR_ITEMS (const Instruction, instruction, read) {
        if (instruction->cancel || !says_what_stands(resolver, &instruction->order))
            return true;
    }
    return false;
}

/* An order that its writer may think has been sent is passed over with a warning. */
static void pass_over(const NameResolver *resolver, const OrderLine *line, Review *review)
{
    const bool aside = line->role == LINE_ASIDE;
    const bool may_be_meant =
        aside || line->forwarded || line->heading == prospect_orders_month(resolver->picture);
    add_finding(
        resolver->arena, review, line,
        (Finding){.text = line->text,
                  .kind = FINDING_PASSED_OVER,
                  .remark = aside ? "A subject, a signature, a title or a note holds no orders."
                                  : "This is quoted from an earlier message.",
                  .warning = may_be_meant && would_change_something(resolver, line->text)});
}

/* Each order is then judged by what will come of it once all are given. */
static void expect_orders(NameResolver *resolver, ReadParagraphList paragraphs)
{
    FOR_ITEMS (const ReadParagraph, each, paragraphs) {
        FOR_ITEMS (const Clause, clause, each->clauses) {
            for (int i = 0; clause->kind == CLAUSE_ORDER && i < clause->instructions.count; i++)
                prospect_expect(resolver, &clause->instructions.at[i]);
        }
    }
}

static void check_heading(Arena *arena, Date heading, Date month, Review *review)
{
    if (heading == NO_DATE || heading >= month)
        return;
    LIST_PUSH(
        arena, &review->findings,
        (Finding){.text = TEXT_JOIN(arena, " ", "orders for", date_name(arena, heading)),
                  .kind = FINDING_MISTAKE,
                  .remark = text_format(
                      arena,
                      "This is headed for %s, an earlier turn, and orders are now for %s. Start "
                      "from a new template, or if you still mean these, change the heading.",
                      date_name(arena, heading), date_name(arena, month))});
}

Review review_order_file(const Picture *picture, OrderFile file)
{
    NameResolver resolver = resolver_of(picture);
    ProseReader reader = prose_open(&resolver);
    const Date month = prospect_orders_month(picture);
    const ReadParagraphList paragraphs = read_what_counts(&reader, &file, month);
    prose_close(&reader);
    expect_orders(&resolver, paragraphs);

    Review review = {.is_template = file.heading != NO_DATE};
    check_heading(resolver.arena, file.heading, month, &review);
    const bool stale = review.findings.count > 0;
    for (int i = 0; !stale && i < paragraphs.count; i++) {
        const ReadParagraph *each = &paragraphs.at[i];
        if (!each->counts)
            pass_over(&resolver, each->paragraph.first, &review);
        FOR_ITEMS (const Clause, clause, each->clauses)
            judge_clause(&resolver, clause, &review);
    }
    review_settle_clashes(&resolver, &review);
    FOR_ITEMS (const Finding, finding, review.findings) {
        review.mistakes += finding->kind == FINDING_MISTAKE;
        review.orders += finding->kind <= FINDING_CANCELLED;
    }
    return review;
}
