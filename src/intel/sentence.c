#include "intel/sentence.h"

#include "base/quotation.h"
#include "intel/cancellation.h"
#include "intel/grammar.h"
#include "intel/new_force.h"
#include "intel/sentence_parts.h"

enum { CAUSES_WEIGHED_MAX = 3 };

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
                       advice != NULL ? advice : "The help on orders lists them.");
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

static const char *read_phrase(const NameResolver *resolver, const char *sentence, bool explains,
                               InstructionList *list)
{
    const PhraseMatchList fits = grammar_fit(resolver, sentence);
    Attempt best = {0};
    FOR_ITEMS (const PhraseMatch, fit, fits) {
        const Attempt attempt = read_fit(resolver, fit, WANT_NOTHING);
        if (attempt.fault == NULL && attempt.merit > best.merit)
            best = attempt;
    }
    if (best.merit > 0)
        return expansion_of(resolver, &best.reading, list);
    return explains ? explain(resolver, sentence, fits) : "";
}

/* A name may hold "via" or "then", so the sentence is first tried as one phrase. */
static const char *read_order(const NameResolver *resolver, const char *sentence,
                              Curiosity curiosity, InstructionList *list)
{
    const bool explains = curiosity == WANT_CAUSE;
    const bool goes_on = onward_is_in(resolver->arena, sentence);
    const char *fault = read_phrase(resolver, sentence, explains && !goes_on, list);
    return fault != NULL && goes_on ? onward_read(resolver, sentence, read_phrase, explains, list)
                                    : fault;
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
