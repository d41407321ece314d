#include "intel/review.h"

#include "base/index.h"
#include "intel/grammar.h"

enum { WRAPPED_LINES_MAX = 8, NAME_WORDS_MAX = 8 };

const Vocabulary finding_words = {WORDS("new", "standing", "cancelled", "passed-over", "mistake")};

typedef struct {
    const char *text;
    InstructionList instructions;
    const char *fault;
    int lines; /* that it takes up */
} Stretch;

static Stretch read_text(const NameResolver *resolver, const char *text, int lines)
{
    Stretch stretch = {.text = text, .lines = lines};
    stretch.fault = sentence_read(resolver, text, &stretch.instructions);
    return stretch;
}

/* Mail programs wrap long lines, so a line that is no order may be the rest of the one before. */
static Stretch read_stretch(const NameResolver *resolver, const OrderLine *first,
                            const OrderLine *end)
{
    Stretch stretch = read_text(resolver, first->text, 1);
    const char *text = first->text;
    for (const OrderLine *next = first + 1; next < end && next - first < WRAPPED_LINES_MAX;
         next++) {
        if (next->number != next[-1].number + 1 || next->role != first->role ||
            read_text(resolver, next->text, 1).fault == NULL)
            break;
        text = TEXT_JOIN(resolver->arena, " ", text, next->text);
        const Stretch longer = read_text(resolver, text, (int)(next - first) + 1);
        if (longer.fault == NULL)
            stretch = longer;
    }
    return stretch;
}

static bool may_form(const NameResolver *resolver, const char *text)
{
    const PhraseMatchList fits = grammar_fit(resolver, text);
    FOR_ITEMS (const PhraseMatch, fit, fits) {
        if (fit->phrase->verb == VERB_FORM)
            return true;
    }
    return false;
}

/* Again while it finds more, since one new force may be formed from another. */
static void expect_new_forces(NameResolver *resolver, OrderFile lines)
{
    for (int known = -1; known < resolver->forming.count;) {
        known = resolver->forming.count;
        FOR_ITEMS (const OrderLine, line, lines.lines) {
            if (line->role > LINE_PROSE || !may_form(resolver, line->text))
                continue;
            const Stretch stretch = read_stretch(resolver, line, line_end);
            const Instruction *first = stretch.instructions.at;
            if (stretch.fault == NULL && first->order.verb == VERB_FORM && !first->cancel)
                resolver_expect_force(resolver, &first->order);
        }
    }
}

/* Whether a name of these kinds begins at one of the first so many words. */
static bool names_any(const NameResolver *resolver, KindSet kinds, TextList words, int within)
{
    for (int from = 0; from < min_int(words.count, within); from++) {
        for (int count = 1; count <= min_int(words.count - from, NAME_WORDS_MAX); count++) {
            if (resolver_find(resolver, kinds,
                              text_join(resolver->arena, " ", words.at + from, count)) != NULL)
                return true;
        }
    }
    return false;
}

/* An e-mail's chat is passed over, but never a line that looks like an order gone wrong: one that
 * opens with the side's troops, or opens with a verb and names, or nearly names, something. */
static bool is_talk(const NameResolver *resolver, const OrderLine *line, const char *fault)
{
    const KindSet things = FORCE_OR_UNIT | KIND_BIT(RECORD_PLACE) | KIND_BIT(RECORD_REGION) |
                           KIND_BIT(RECORD_LAKE) | KIND_BIT(RECORD_TRIBE);
    if (text_ends_with(line->text, ":") && line->number > 0)
        return true;
    const TextList words = text_split(resolver->arena, line->text, " ");
    if (line->role == LINE_ORDER || text_ends_with(fault, "?") ||
        names_any(resolver, FORCE_OR_UNIT, words, 3))
        return false;
    return grammar_advice(resolver, words.at[0]) == NULL ||
           !names_any(resolver, things, words, NAME_WORDS_MAX);
}

static bool says_what_stands(const NameResolver *resolver, const Order *order)
{
    const Order *standing = resolver_standing(resolver, order);
    if (standing != NULL)
        return order_same(standing, order);
    if (picture_find(resolver->picture, RECORD_UNIT, order->subject) != NULL)
        return false;
    Order join = *order;
    join.verb = VERB_JOIN;
    return order->verb == VERB_STAND ||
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

static int review_stretch(const NameResolver *resolver, const OrderLine *line, const OrderLine *end,
                          Review *review)
{
    const Stretch stretch = read_stretch(resolver, line, end);
    Finding finding = {line->number, stretch.text, .kind = FINDING_PASSED_OVER,
                       .remark = "This is not an order."};
    if (stretch.fault == NULL && line->role <= LINE_PROSE) {
        FOR_ITEMS (const Instruction, instruction, stretch.instructions)
            LIST_PUSH(resolver->arena, &review->findings,
                      judge(resolver, line->number, instruction));
        review->understood += stretch.instructions.count;
        return stretch.lines;
    }
    if (line->role > LINE_PROSE) {
        finding.remark = "This is quoted from an earlier message.";
    } else if (!is_talk(resolver, line, stretch.fault)) {
        finding.kind = FINDING_MISTAKE;
        finding.remark = text_capitalised(resolver->arena, stretch.fault);
    }
    LIST_PUSH(resolver->arena, &review->findings, finding);
    return stretch.lines;
}

/* Joining a force and having a task of one's own exclude each other too. */
static const char *matter_of(Arena *arena, Order order)
{
    if (order.verb == VERB_JOIN)
        order.verb = VERB_HOLD;
    return order_key(arena, &order);
}

static void give_way(Arena *arena, Finding *finding, const Finding *winner)
{
    finding->kind = FINDING_PASSED_OVER;
    finding->warning = false;
    finding->remark = text_format(arena, "Line %d stands in its place.", winner->line);
}

static void settle_rivals(Arena *arena, Review *review)
{
    Index matters = {.arena = arena};
    FOR_ITEMS (Finding, finding, review->findings) {
        if (finding->kind != FINDING_NEW && finding->kind != FINDING_STANDING)
            continue;
        const char *matter = matter_of(arena, finding->instruction.order);
        Finding *rival = index_get(&matters, matter);
        if (rival == NULL) {
            index_put(&matters, matter, finding);
        } else if (finding->kind == FINDING_STANDING ||
                   order_same(&rival->instruction.order, &finding->instruction.order)) {
            give_way(arena, finding, rival);
        } else if (rival->kind == FINDING_STANDING) {
            give_way(arena, rival, finding);
            index_put(&matters, matter, finding);
        } else {
            finding->kind = FINDING_MISTAKE;
            finding->remark = text_format(arena, "Line %d says '%s'. Keep one of the two.",
                                          rival->line, rival->text);
        }
    }
    FOR_ITEMS (Finding, finding, review->findings) {
        const Finding *again =
            finding->kind == FINDING_CANCELLED
                ? index_get(&matters, matter_of(arena, finding->instruction.order))
                : NULL;
        if (again != NULL) {
            finding->remark = text_format(arena, "But line %d says '%s', which stands.",
                                          again->line, again->text);
            finding->warning = true;
        }
    }
}

/* A reply may be written above last month's orders, or inside the quoted text. */
static OrderFile weigh_quotations(const NameResolver *resolver, OrderFile lines)
{
    FOR_ITEMS (const OrderLine, line, lines.lines) {
        if (line->role > LINE_PROSE)
            continue;
        const char *fault = read_text(resolver, line->text, 1).fault;
        if (fault == NULL || !is_talk(resolver, line, fault))
            return lines;
    }
    OrderFile unquoted = {0};
    FOR_ITEMS (const OrderLine, line, lines.lines)
        LIST_PUSH(resolver->arena, &unquoted.lines,
                  (OrderLine){line->number, line->text, LINE_PROSE});
    return unquoted;
}

Review review_order_file(const Picture *picture, OrderFile lines)
{
    NameResolver resolver = resolver_of(picture);
    Review review = {0};
    lines = weigh_quotations(&resolver, lines);
    expect_new_forces(&resolver, lines);
    for (int at = 0; at < lines.lines.count;)
        at += review_stretch(&resolver, &lines.lines.at[at], LIST_END(lines.lines), &review);
    settle_rivals(resolver.arena, &review);
    FOR_ITEMS (const Finding, finding, review.findings) {
        review.mistakes += finding->kind == FINDING_MISTAKE;
        review.orders += finding->kind <= FINDING_CANCELLED;
    }
    return review;
}
