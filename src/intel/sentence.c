#include "intel/sentence.h"

#include "base/quotation.h"
#include "intel/cancellation.h"
#include "intel/grammar.h"
#include "intel/new_force.h"
#include "intel/placeholder.h"

enum { CAUSES_WEIGHED_MAX = 3 };

static void add_order(const NameResolver *resolver, Order order, const char *subject,
                      InstructionList *list)
{
    order.subject = subject;
    LIST_PUSH(resolver->arena, list, (Instruction){.order = order});
}

static const char *add_garrison(const NameResolver *resolver, const Order *order,
                                const Record *place, InstructionList *list)
{
    const int first = list->count;
    int busy = 0;
    FOR_EACH (const Unit, unit, resolver->picture->units) {
        if (&unit->place->record != place || unit->force != NULL || !unit_is_serving(unit) ||
            unit->host != NULL)
            continue;
        if (unit_is_training(unit) || unit->yard != NULL)
            busy++;
        else
            add_order(resolver, *order, unit->key, list);
    }
    for (int i = first; i < list->count && busy > 0; i++)
        list->at[i].note =
            text_format(resolver->arena, "That leaves %s in training or in the yard.",
                        text_counted(resolver->arena, busy, "regiment", "regiments"));
    if (list->count > first)
        return NULL;
    return text_format(resolver->arena,
                       "this side has no regiment at %s that is outside a force, and not in "
                       "training or in the yard.",
                       place->name);
}

static const char *leads_no_force(const NameResolver *resolver, const Leader *leader)
{
    Arena *arena = resolver->arena;
    if (leader->killed != NO_DATE)
        return text_format(arena, "%s was killed in %s.", leader->name,
                           date_name(arena, leader->killed));
    if (leader->arrives != NO_DATE)
        return text_format(arena, "%s does not arrive until %s.", leader->name,
                           date_name(arena, leader->arrives));
    const Order join = {.verb = VERB_JOIN, .subject = leader->key, .object = "FORCE", .detail = ""};
    return text_format(arena, "%s leads no force. Say '%s'.", leader->name,
                       sentence_write(resolver, &join));
}

/* A force's only regiment speaks for it, unless it has such an order of its own already. */
static const Record *spoken_for(const NameResolver *resolver, Order order, const Unit *unit)
{
    order.subject = unit->key;
    return unit_is_whole_force(resolver->picture, unit) &&
                   resolver_standing(resolver, &order) == NULL
               ? &unit->force->record
               : &unit->record;
}

/* In a task or a stance, a leader speaks for his force. */
static const char *add_subject(const NameResolver *resolver, const OrderReading *reading,
                               const Record *subject, InstructionList *list)
{
    Order order = reading->order;
    const bool for_force = verb_is_task(order.verb) || verb_is_stance(order.verb);
    if (order.verb == VERB_JOIN)
        order.amount = subject == reading->leader;
    if (subject->record_kind == RECORD_PLACE && (verb_types[order.verb].subject & A_PLACE) == 0)
        return add_garrison(resolver, &order, subject, list);
    if (for_force && subject->record_kind == RECORD_LEADER) {
        const Leader *leader = (const Leader *)subject;
        if (leader->force == NULL)
            return leads_no_force(resolver, leader);
        subject = &leader->force->record;
    } else if (for_force && subject->record_kind == RECORD_UNIT) {
        subject = spoken_for(resolver, order, (const Unit *)subject);
    }
    add_order(resolver, order, subject->key, list);
    return NULL;
}

/* A new force stands where its first regiment does, and each member has an order to join it. */
static const char *add_new_force(const NameResolver *resolver, OrderReading *reading,
                                 InstructionList *list)
{
    Order *form = &reading->order;
    if (*form->object == '\0' && reading->subjects.count == 0)
        return "a new force needs a place or regiments. Say 'form NAME from REGIMENT, REGIMENT'.";
    FOR_EACH (const Record, member, reading->subjects) {
        if (*form->object == '\0' && member->record_kind != RECORD_LEADER)
            form->object = record_place(member)->key;
    }
    if (*form->object == '\0')
        form->object = record_place(reading->subjects.at[0])->key;
    add_order(resolver, *form, form->subject, list);
    form->verb = VERB_JOIN;
    form->object = form->subject;
    form->detail = "";
    return NULL;
}

static const Record *first_leader(SubjectList subjects)
{
    FOR_EACH (const Record, subject, subjects) {
        if (subject->record_kind == RECORD_LEADER)
            return subject;
    }
    return NULL;
}

static const char *expand(const NameResolver *resolver, OrderReading *reading,
                          InstructionList *list)
{
    const char *fault = NULL;
    if (reading->order.verb == VERB_JOIN && reading->order.amount > 0)
        reading->leader = first_leader(reading->subjects);
    if (reading->order.verb == VERB_FORM)
        fault = add_new_force(resolver, reading, list);
    else if (reading->subjects.count == 0)
        LIST_PUSH(resolver->arena, list, (Instruction){reading->order, reading->restores_default});
    FOR_EACH (const Record, subject, reading->subjects) {
        const Record *source = reading->source;
        if (source != NULL && source != (const Record *)record_force(subject) &&
            source != (const Record *)record_place(subject))
            return text_format(resolver->arena, "%s is not in %s.", subject->name, source->name);
        if (fault == NULL)
            fault = add_subject(resolver, reading, subject, list);
    }
    return fault;
}

/* How much is wanted of a sentence that cannot be read. */
typedef enum { WANT_NOTHING, WANT_MERIT, WANT_CAUSE } Curiosity;

/* How far a fit got, so that the mistake that is reported is the one that was made. */
typedef struct {
    OrderReading reading;
    const char *fault;
    int merit;
} Attempt;

static Attempt read_fit(const NameResolver *resolver, const PhraseMatch *fit, Curiosity curiosity)
{
    const Phrase *phrase = fit->phrase;
    Attempt attempt = {.reading.order = {.side = resolver->picture->side,
                                         .verb = phrase->verb,
                                         .subject = "",
                                         .object = "",
                                         .amount = phrase->amount,
                                         .detail = phrase->detail != NULL ? phrase->detail : "",
                                         .reason = "",
                                         .player = resolver->picture->viewer.player},
                       .reading.explains = curiosity == WANT_CAUSE,
                       .merit = fit->words_matched};
    for (int i = 0; i < fit->filled_count && (attempt.fault == NULL || curiosity == WANT_MERIT);
         i++) {
        const Placeholder *placeholder = placeholder_named(fit->filled[i].placeholder);
        const char *fault =
            placeholder->read(resolver, placeholder, fit->filled[i].text, &attempt.reading);
        if (fault == NULL)
            attempt.merit += 2;
        else
            attempt.fault = fault;
    }
    if (attempt.fault == NULL && phrase->verb == VERB_FORM) {
        attempt.fault = new_force_christen(resolver, &attempt.reading);
        attempt.merit -= attempt.fault != NULL;
    }
    return attempt;
}

static const char *no_such_order(Arena *arena, const char *advice)
{
    return text_format(arena, "that is not an order. %s",
                       advice != NULL ? advice : "'orders help' lists them.");
}

/* Of several fits that fail, one that can say what was meant is preferred. */
static const char *word_fault(const NameResolver *resolver, const PhraseMatch *const *fits,
                              int count)
{
    const char *cause = read_fit(resolver, fits[0], WANT_CAUSE).fault;
    for (int i = 1; i < count && !text_ends_with(cause, "?"); i++) {
        const char *other = read_fit(resolver, fits[i], WANT_CAUSE).fault;
        cause = text_ends_with(other, "?") ? other : cause;
    }
    const bool ended = text_ends_with(cause, ".") || text_ends_with(cause, "?");
    return ended ? cause : TEXT_JOIN(resolver->arena, "", cause, ".");
}

/* The fault of the fit that got furthest. One with no verb counts only if it names something, and
 * the sentence has no verb either. */
static const char *explain(const NameResolver *resolver, const char *sentence, PhraseMatchList fits)
{
    const PhraseMatch *furthest[CAUSES_WEIGHED_MAX];
    int count = 0;
    int best = 0;
    FOR_ITEMS (const PhraseMatch, fit, fits) {
        const int merit = read_fit(resolver, fit, WANT_MERIT).merit;
        count = merit > best ? 0 : count;
        best = max_int(best, merit);
        if (merit == best && count < CAUSES_WEIGHED_MAX)
            furthest[count++] = fit;
    }
    if (count == 0 || furthest[0]->verbless) {
        const char *advice = grammar_advice(resolver, sentence);
        if (count == 0 || advice != NULL || best == furthest[0]->words_matched)
            return no_such_order(resolver->arena, advice);
    }
    return word_fault(resolver, furthest, count);
}

static const char *read_order(const NameResolver *resolver, const char *sentence,
                              Curiosity curiosity, InstructionList *list)
{
    const PhraseMatchList fits = grammar_fit(resolver, sentence);
    Attempt best = {0};
    FOR_ITEMS (const PhraseMatch, fit, fits) {
        const Attempt attempt = read_fit(resolver, fit, WANT_NOTHING);
        if (attempt.fault == NULL && attempt.merit > best.merit)
            best = attempt;
    }
    if (best.merit > 0)
        return expand(resolver, &best.reading, list);
    return curiosity == WANT_CAUSE ? explain(resolver, sentence, fits) : "";
}

/* An order for what is gone cannot be read, but is known by the words that it is listed in. */
static InstructionList cancel_stranded(const NameResolver *resolver, const char *sentence)
{
    const OrderList stranded = cancellation_stranded(resolver, sentence);
    InstructionList list = {0};
    FOR_ITEMS (const Order, order, stranded) {
        if (text_alike(resolver->arena, sentence, sentence_write(resolver, order)))
            LIST_PUSH(resolver->arena, &list, (Instruction){*order, .cancel = true});
    }
    return list;
}

/* "all orders", "orders for X", or an order in full. */
static const char *read_cancel(const NameResolver *resolver, const char *what, Curiosity curiosity,
                               InstructionList *list)
{
    const Cancellation named = cancellation_by_name(resolver, what);
    FOR_ITEMS (const Order, order, named.orders)
        LIST_PUSH(resolver->arena, list, (Instruction){*order, .cancel = true, .sweeping = true});
    if (named.understood)
        return list->count > 0 ? NULL : "there is no such order to cancel.";
    if (grammar_fit(resolver, named.rest).count == 0)
        return curiosity == WANT_CAUSE
                   ? resolver_miss(resolver, CANCELLED_KINDS, "order for", named.rest)
                   : "";
    const char *fault = read_order(resolver, named.rest, curiosity, list);
    FOR_ITEMS (Instruction, instruction, *list)
        instruction->cancel = true;
    if (fault == NULL)
        return NULL;
    *list = cancel_stranded(resolver, named.rest);
    return list->count > 0 ? NULL : fault;
}

static const char *read_sentence(const NameResolver *resolver, const char *sentence,
                                 Curiosity curiosity, InstructionList *list)
{
    Arena *arena = resolver->arena;
    size_t length = strlen(sentence);
    while (length > 0 && strchr(" .!;", sentence[length - 1]) != NULL)
        length--;
    sentence = text_slice(arena, sentence, length);
    const size_t first = strcspn(sentence, " ");
    const bool opens_with_name = quotation_length(sentence) > 0 && !quotation_is_whole(sentence);
    if (opens_with_name || !grammar_is_cancel(text_fold(arena, text_slice(arena, sentence, first))))
        return read_order(resolver, sentence, curiosity, list);
    return first < length ? read_cancel(resolver, sentence + first + 1, curiosity, list)
                          : "say what to cancel: an order, 'orders for FORCE' or 'all orders'.";
}

static InstructionList copy_instructions(Arena *arena, InstructionList list)
{
    list.at = arena_copy(arena, list.at, sizeof *list.at * (size_t)list.count);
    list.capacity = list.count;
    FOR_ITEMS (Instruction, instruction, list) {
        Order *order = &instruction->order;
        order->subject = text_copy(arena, order->subject);
        order->object = text_copy(arena, order->object);
        order->detail = text_copy(arena, order->detail);
        if (instruction->note != NULL)
            instruction->note = text_copy(arena, instruction->note);
    }
    return list;
}

static const char *read_tidily(const NameResolver *resolver, const char *sentence,
                               Curiosity curiosity, InstructionList *instructions)
{
    const NameResolver scratch = resolver_with_scratch(resolver);
    InstructionList list = {0};
    const char *fault = read_sentence(&scratch, sentence, curiosity, &list);
    *instructions = fault == NULL ? copy_instructions(resolver->arena, list) : (InstructionList){0};
    if (fault != NULL)
        fault = curiosity == WANT_CAUSE ? text_copy(resolver->arena, fault) : "";
    arena_free(scratch.arena);
    return fault;
}

const char *sentence_read(const NameResolver *resolver, const char *sentence,
                          InstructionList *instructions)
{
    return read_tidily(resolver, sentence, WANT_CAUSE, instructions);
}

bool sentence_try(const NameResolver *resolver, const char *sentence, InstructionList *instructions)
{
    return read_tidily(resolver, sentence, WANT_NOTHING, instructions) == NULL;
}
