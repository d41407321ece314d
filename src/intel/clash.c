/* Orders of one file that cannot all be obeyed, of intel/review.h. */
#include "intel/review.h"

#include "model/itinerary.h"

static bool is_given(const Finding *finding)
{
    return finding->kind == FINDING_NEW || finding->kind == FINDING_STANDING;
}

static void give_way(Arena *arena, Finding *finding, const Finding *winner)
{
    finding->kind = FINDING_PASSED_OVER;
    finding->warning = false;
    finding->remark = text_format(arena, "Line %d stands in its place.", winner->line);
}

static void refuse_both(Arena *arena, Finding *a, Finding *b)
{
    Finding *later = a > b ? a : b;
    const Finding *earlier = a > b ? b : a;
    const char *said =
        TEXT_JOIN(arena, " ", earlier->instruction.cancel ? "cancel" : "", earlier->text);
    later->kind = FINDING_MISTAKE;
    later->remark =
        earlier->line > 0
            ? text_format(arena, "Line %d says '%s'. Keep one of the two.", earlier->line, said)
            : text_format(arena, "'%s' and '%s' cannot both be done.", said, later->text);
}

/* Rivals: two orders on one matter, such as a force's task. */

/* Joining a force and having a task of one's own exclude each other too. */
static const char *matter_of(Arena *arena, Order order)
{
    if (order.verb == VERB_JOIN)
        order.verb = VERB_HOLD;
    return order_key(arena, &order);
}

/* Gives the one that stands. */
static Finding *settle_pair(Arena *arena, Finding *earlier, Finding *later)
{
    if (later->kind == FINDING_STANDING ||
        order_same(&earlier->instruction.order, &later->instruction.order))
        give_way(arena, later, earlier);
    else if (earlier->kind == FINDING_STANDING)
        give_way(arena, earlier, later);
    else
        refuse_both(arena, earlier, later);
    return is_given(earlier) ? earlier : later;
}

/* A file may clear the slate and give an order again, but not cancel by name what it also gives. */
static void settle_cancellation(Arena *arena, Finding *cancelled, Finding *again)
{
    const Instruction *instruction = &cancelled->instruction;
    if (!instruction->sweeping && order_same(&instruction->order, &again->instruction.order)) {
        refuse_both(arena, cancelled, again);
        return;
    }
    cancelled->remark =
        text_format(arena, "But line %d says '%s', which stands.", again->line, again->text);
    cancelled->warning = true;
}

static void settle_negation(Arena *arena, const Index *matters, Finding *negation)
{
    FOR_ITEMS (const Instruction, forbidden, negation->forbidden) {
        Finding *given = index_get(matters, matter_of(arena, forbidden->order));
        if (!forbidden->cancel && given != NULL && given->kind == FINDING_NEW &&
            order_same(&given->instruction.order, &forbidden->order))
            refuse_both(arena, negation, given);
    }
}

static void settle_rivals(Arena *arena, Review *review)
{
    Index matters = {.arena = arena};
    FOR_ITEMS (Finding, finding, review->findings) {
        if (!is_given(finding))
            continue;
        const Order *order = &finding->instruction.order;
        const char *const keys[] = {matter_of(arena, *order), order_key(arena, order)};
        for (int i = 0; i < 1 + (order->verb == VERB_JOIN) && is_given(finding); i++) {
            Finding *rival = index_get(&matters, keys[i]);
            index_put(&matters, keys[i],
                      rival != NULL && is_given(rival) ? settle_pair(arena, rival, finding)
                                                       : finding);
        }
    }
    FOR_ITEMS (Finding, finding, review->findings) {
        Finding *again = finding->kind == FINDING_CANCELLED
                             ? index_get(&matters, matter_of(arena, finding->instruction.order))
                             : NULL;
        if (again != NULL && is_given(again))
            settle_cancellation(arena, finding, again);
        settle_negation(arena, &matters, finding);
    }
}

/* Orders on different matters, of which one takes away what the other needs. */

#define FORCE_LASTS "force"
#define UNIT_SERVES_ALONE "alone"
#define UNIT_MAY_MARCH "march"
#define DRAW_IS_RAISED "draw"
#define YARD_BUILDS "yard"

typedef struct {
    const char *at[4];
    int count;
} NeedList;

static void add_need(Arena *arena, NeedList *needs, const char *need, const char *key)
{
    needs->at[needs->count++] = TEXT_JOIN(arena, "/", need, key);
}

static NeedList needs_of(Arena *arena, const Order *order)
{
    const VerbType *type = &verb_types[order->verb];
    const bool marches = verb_is_march(order->verb) || order->verb == VERB_SUPPORT;
    NeedList needs = {0};
    if (verb_is_task(order->verb) || verb_is_stance(order->verb))
        add_need(arena, &needs, FORCE_LASTS, order->subject);
    if (marches)
        add_need(arena, &needs, UNIT_MAY_MARCH, order->subject);
    if (marches || order->verb == VERB_JOIN || type->slot == VERB_WORK)
        add_need(arena, &needs, UNIT_SERVES_ALONE, order->subject);
    if ((type->object & A_FORCE) != 0)
        add_need(arena, &needs, FORCE_LASTS, order->object);
    if (type->object == A_UNIT)
        add_need(arena, &needs, UNIT_SERVES_ALONE, order->object);
    if (type->object == A_PORT || (order->verb == VERB_SPEND && order->amount > 0))
        add_need(arena, &needs, YARD_BUILDS,
                 type->object == A_PORT ? order->object : order->subject);
    if (order->verb == VERB_CALL_OUT)
        add_need(arena, &needs, FORCE_LASTS, order->detail);
    else if (type->group == GROUP_MUSTER && order->verb != VERB_DECLINE &&
             (order->verb != VERB_TRAIN || order->amount == 1))
        add_need(arena, &needs, DRAW_IS_RAISED,
                 TEXT_JOIN(arena, "/", order->subject, order->object));
    return needs;
}

/* NULL if it takes away nothing. */
static const char *what_it_takes_away(const NameResolver *resolver, const Instruction *instruction)
{
    Arena *arena = resolver->arena;
    const Order *order = &instruction->order;
    const VerbType *type = &verb_types[order->verb];
    const char *need = NULL;
    if (instruction->cancel)
        need = order->verb == VERB_FORM ? FORCE_LASTS : NULL;
    else if (order->verb == VERB_DETACH &&
             resolver_by_key(resolver, A_FORCE, order->subject) != NULL)
        need = FORCE_LASTS;
    else if (type->object == A_UNIT && *order->object != '\0')
        need = UNIT_SERVES_ALONE;
    else if (type->slot == VERB_WORK)
        need = UNIT_MAY_MARCH;
    else if (order->verb == VERB_BUILD && text_equal(order->detail, "never"))
        need = YARD_BUILDS;
    else if (order->verb == VERB_DECLINE && order->amount == 1)
        return TEXT_JOIN(arena, "/", DRAW_IS_RAISED, order->subject, order->object);
    return need != NULL ? TEXT_JOIN(arena, "/", need, order->subject) : NULL;
}

static bool marches_to_its_yard(const NameResolver *resolver, const Order *march, const Order *work)
{
    const Port *port = picture_find(resolver->picture, RECORD_PORT, work->object);
    return verb_is_march(march->verb) && verb_types[work->verb].slot == VERB_WORK && port != NULL &&
           text_equal(port->place->key, march->object) &&
           itinerary_read(resolver->arena, march->detail).then.count == 0;
}

static void settle_needs(const NameResolver *resolver, Review *review)
{
    Arena *arena = resolver->arena;
    Index takers = {.arena = arena};
    FOR_ITEMS (Finding, finding, review->findings) {
        const bool counts = is_given(finding) || finding->kind == FINDING_CANCELLED;
        const char *taken = counts ? what_it_takes_away(resolver, &finding->instruction) : NULL;
        if (taken != NULL)
            index_put(&takers, taken, finding);
    }
    FOR_ITEMS (Finding, finding, review->findings) {
        const Order *order = &finding->instruction.order;
        const NeedList needs =
            takers.count > 0 && is_given(finding) ? needs_of(arena, order) : (NeedList){0};
        FOR_ITEMS (const char *const, need, needs) {
            Finding *taker = index_get(&takers, *need);
            if (taker == NULL || !is_given(finding) || taker->kind == FINDING_MISTAKE ||
                marches_to_its_yard(resolver, order, &taker->instruction.order))
                continue;
            if (finding->kind == FINDING_NEW)
                refuse_both(arena, taker, finding);
            else if (taker->kind != FINDING_STANDING)
                give_way(arena, finding, taker);
        }
    }
}

/* A force joins at most one other, so following the joins from each finds every circle. */
static void settle_circles(Arena *arena, Review *review)
{
    Index joins = {.arena = arena};
    Index reached_from = {.arena = arena};
    FOR_ITEMS (Finding, finding, review->findings) {
        if (finding->kind == FINDING_NEW && finding->instruction.order.verb == VERB_JOIN)
            index_put(&joins, finding->instruction.order.subject, finding);
    }
    FOR_ITEMS (Finding, start, review->findings) {
        Finding *last = NULL;
        Finding *join =
            start->kind == FINDING_NEW ? index_get(&joins, start->instruction.order.subject) : NULL;
        for (; join != NULL && index_get(&reached_from, join->instruction.order.subject) == NULL;
             join = index_get(&joins, join->instruction.order.object)) {
            index_put(&reached_from, join->instruction.order.subject, start);
            last = join;
        }
        if (join != NULL && last != NULL &&
            index_get(&reached_from, join->instruction.order.subject) == start)
            refuse_both(arena, join, last);
    }
}

void review_settle_clashes(const NameResolver *resolver, Review *review)
{
    settle_rivals(resolver->arena, review);
    settle_needs(resolver, review);
    settle_circles(resolver->arena, review);
}
