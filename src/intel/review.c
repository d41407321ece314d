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

static Stretch read_text(const Staff *staff, const char *text, int lines)
{
    Stretch stretch = {.text = text, .lines = lines};
    stretch.fault = sentence_read(staff, text, &stretch.instructions);
    return stretch;
}

/* Mail programs wrap long lines, so a line that is no order may be the rest of the one before. */
static Stretch read_stretch(const Staff *staff, const LetterLine *first, const LetterLine *end)
{
    Stretch stretch = read_text(staff, first->text, 1);
    const char *text = first->text;
    for (const LetterLine *next = first + 1; next < end && next - first < WRAPPED_LINES_MAX;
         next++) {
        if (next->number != next[-1].number + 1 || next->quoted != first->quoted ||
            read_text(staff, next->text, 1).fault == NULL)
            break;
        text = TEXT_JOIN(staff->arena, " ", text, next->text);
        const Stretch longer = read_text(staff, text, (int)(next - first) + 1);
        if (longer.fault == NULL)
            stretch = longer;
    }
    return stretch;
}

static bool may_form(Arena *arena, const char *text)
{
    const FitList fits = grammar_fit(arena, text);
    FOR_ITEMS (const Fit, fit, fits) {
        if (fit->phrase->verb == VERB_FORM)
            return true;
    }
    return false;
}

/* Again while it finds more, since one new force may be formed from another. */
static void expect_new_forces(Staff *staff, Letter letter)
{
    for (int known = -1; known < staff->forming.count;) {
        known = staff->forming.count;
        FOR_ITEMS (const LetterLine, line, letter) {
            if (line->quoted || !may_form(staff->arena, line->text))
                continue;
            const Stretch stretch = read_stretch(staff, line, line_end);
            const Instruction *first = stretch.instructions.at;
            if (stretch.fault == NULL && first->order.verb == VERB_FORM && !first->cancel)
                staff_expect_force(staff, &first->order);
        }
    }
}

/* Whether a name of these kinds begins at one of the first so many words. */
static bool names_any(const Staff *staff, KindSet kinds, TextList words, int within)
{
    for (int from = 0; from < min_int(words.count, within); from++) {
        for (int count = 1; count <= min_int(words.count - from, NAME_WORDS_MAX); count++) {
            if (staff_find(staff, kinds, text_join(staff->arena, " ", words.at + from, count)) !=
                NULL)
                return true;
        }
    }
    return false;
}

/* An e-mail's chat is passed over, but never a line that looks like an order gone wrong: one that
 * opens with the side's troops, or opens with a verb and names, or nearly names, something. */
static bool is_talk(const Staff *staff, const LetterLine *line, const char *fault)
{
    const KindSet things = FORCE_OR_UNIT | KIND_BIT(RECORD_PLACE) | KIND_BIT(RECORD_REGION) |
                           KIND_BIT(RECORD_LAKE) | KIND_BIT(RECORD_TRIBE);
    if (text_ends_with(line->text, ":") && line->number > 0)
        return true;
    const TextList words = text_split(staff->arena, line->text, " ");
    if (!line->may_be_talk || text_ends_with(fault, "?") ||
        names_any(staff, FORCE_OR_UNIT, words, 3))
        return false;
    return grammar_advice(staff->arena, words.at[0]) == NULL ||
           !names_any(staff, things, words, NAME_WORDS_MAX);
}

static bool says_what_stands(const Staff *staff, const Order *order)
{
    const Order *standing = staff_standing(staff, order);
    if (standing != NULL)
        return order_same(standing, order);
    if (picture_find(staff->picture, RECORD_UNIT, order->subject) != NULL)
        return false;
    Order join = *order;
    join.verb = VERB_JOIN;
    return order->verb == VERB_STAND ||
           (order->verb == VERB_HOLD && staff_standing(staff, &join) == NULL);
}

static Finding judge(const Staff *staff, int line, const Instruction *instruction)
{
    const Opinion opinion = instruction->cancel ? order_check_cancel(staff, &instruction->order)
                                                : order_check(staff, &instruction->order);
    const Record *subject = staff_by_key(staff, ANY_MEMBER, instruction->order.subject);
    Finding finding = {line,
                       sentence_write(staff, &instruction->order),
                       subject != NULL ? subject->name : NULL,
                       FINDING_NEW,
                       *instruction,
                       opinion.remark,
                       opinion.kind == OPINION_DOUBTFUL};
    if (instruction->note != NULL && opinion.kind != OPINION_REFUSED)
        finding.remark = TEXT_JOIN(staff->arena, " ", finding.remark, instruction->note);
    if (instruction->cancel) {
        const Order *standing = staff_standing(staff, &instruction->order);
        finding.kind = FINDING_CANCELLED;
        finding.text = standing != NULL && opinion.kind != OPINION_REFUSED
                           ? sentence_write(staff, standing)
                           : finding.text;
        if (standing == NULL && instruction->order.verb == VERB_APPROACH)
            finding.text = "any choice of tribes";
    } else if (says_what_stands(staff, &instruction->order)) {
        finding.kind = FINDING_STANDING;
    }
    if (opinion.kind != OPINION_REFUSED)
        return finding;
    /* The template must always pass, though events have overtaken an order in it. */
    finding.warning =
        finding.kind == FINDING_STANDING && staff_standing(staff, &instruction->order) != NULL;
    finding.kind = finding.warning ? FINDING_PASSED_OVER : FINDING_MISTAKE;
    return finding;
}

static int review_stretch(const Staff *staff, const LetterLine *line, const LetterLine *end,
                          Review *review)
{
    const Stretch stretch = read_stretch(staff, line, end);
    Finding finding = {line->number, stretch.text, .kind = FINDING_PASSED_OVER,
                       .remark = "This is not an order."};
    if (stretch.fault == NULL && !line->quoted) {
        FOR_ITEMS (const Instruction, instruction, stretch.instructions)
            LIST_PUSH(staff->arena, &review->findings, judge(staff, line->number, instruction));
        review->understood += stretch.instructions.count;
        return stretch.lines;
    }
    if (line->quoted) {
        finding.remark = "This is quoted from an earlier message.";
    } else if (!is_talk(staff, line, stretch.fault)) {
        finding.kind = FINDING_MISTAKE;
        finding.remark = text_capitalised(staff->arena, stretch.fault);
    }
    LIST_PUSH(staff->arena, &review->findings, finding);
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
static Letter weigh_quotations(const Staff *staff, Letter letter)
{
    FOR_ITEMS (const LetterLine, line, letter) {
        if (line->quoted)
            continue;
        const char *fault = read_text(staff, line->text, 1).fault;
        if (fault == NULL || !is_talk(staff, line, fault))
            return letter;
    }
    Letter unquoted = {0};
    FOR_ITEMS (const LetterLine, line, letter)
        LIST_PUSH(staff->arena, &unquoted,
                  (LetterLine){line->number, line->text, line->may_be_talk});
    return unquoted;
}

Review review_letter(const Picture *picture, Letter letter)
{
    Staff staff = staff_of(picture);
    Review review = {0};
    letter = weigh_quotations(&staff, letter);
    expect_new_forces(&staff, letter);
    for (int at = 0; at < letter.count;)
        at += review_stretch(&staff, &letter.at[at], LIST_END(letter), &review);
    settle_rivals(staff.arena, &review);
    FOR_ITEMS (const Finding, finding, review.findings) {
        review.mistakes += finding->kind == FINDING_MISTAKE;
        review.orders += finding->kind <= FINDING_CANCELLED;
    }
    return review;
}
