#include "intel/sentence.h"

#include "base/buffer.h"
#include "intel/phrasebook.h"
#include "intel/placeholder.h"

enum { CAUSES_WEIGHED_MAX = 3 };

static void add_order(const NameResolver *resolver, Order order, const char *subject,
                      InstructionList *list)
{
    order.subject = subject;
    LIST_PUSH(resolver->arena, list, (Instruction){.order = order});
}

static int units_in(const Picture *picture, const Force *force)
{
    int count = 0;
    FOR_EACH (const Unit, unit, picture->units)
        count += unit->force == force;
    return count;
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

/* A leader speaks for his force, and so does its only regiment. */
static const char *add_subject(const NameResolver *resolver, const Order *order,
                               const Record *subject, InstructionList *list)
{
    const bool for_force = verb_is_task(order->verb) || verb_is_stance(order->verb);
    if (subject->record_kind == RECORD_PLACE && (verb_types[order->verb].subject & A_PLACE) == 0)
        return add_garrison(resolver, order, subject, list);
    if (for_force && subject->record_kind == RECORD_LEADER) {
        const Force *force = ((const Leader *)subject)->force;
        if (force == NULL)
            return text_format(resolver->arena, "%s leads no force. Say 'join %s to FORCE'.",
                               subject->name, subject->name);
        subject = &force->record;
    } else if (for_force && subject->record_kind == RECORD_UNIT) {
        const Force *force = ((const Unit *)subject)->force;
        if (force != NULL && units_in(resolver->picture, force) == 1)
            subject = &force->record;
    }
    add_order(resolver, *order, subject->key, list);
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

static const char *expand(const NameResolver *resolver, OrderReading *reading,
                          InstructionList *list)
{
    const char *fault = NULL;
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
            fault = add_subject(resolver, &reading->order, subject, list);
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
    /* Any words make a name, so "form A from Typo" must not form "A from Typo". */
    if (attempt.fault == NULL && (phrase->verb != VERB_FORM || fit->filled_count > 1))
        attempt.merit += SENTENCE_WORDS_MAX;
    return attempt;
}

static const char *no_such_order(const NameResolver *resolver, const char *sentence)
{
    const char *advice = grammar_advice(resolver, sentence);
    return text_format(resolver->arena, "that is not an order. %s",
                       advice != NULL ? advice : "'orders help' lists them.");
}

/* The fault of the fit that got furthest; and of several, one that can say what was meant. */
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
    const char *cause = NULL;
    for (int i = 0; i < count; i++) {
        const char *fault = read_fit(resolver, furthest[i], WANT_CAUSE).fault;
        if (fault != NULL && text_ends_with(fault, "?"))
            return fault;
        cause = cause != NULL ? cause : fault;
    }
    if (cause == NULL)
        return no_such_order(resolver, sentence);
    return text_ends_with(cause, ".") ? cause : TEXT_JOIN(resolver->arena, "", cause, ".");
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
    const bool bare_name = best.merit < SENTENCE_WORDS_MAX && fits.count > 1;
    if (best.merit > 0 && !bare_name)
        return expand(resolver, &best.reading, list);
    return curiosity == WANT_CAUSE ? explain(resolver, sentence, fits) : "";
}

static void cancel_standing(const NameResolver *resolver, const char *subject,
                            InstructionList *list)
{
    const Player *player = resolver->picture->viewer.player;
    FOR_EACH (const Order, order, resolver->picture->orders) {
        const bool own = player == NULL || player->commander || order->player == player;
        if (subject != NULL ? text_equal(order->subject, subject) : own)
            LIST_PUSH(resolver->arena, list, (Instruction){*order, .cancel = true, .sweeping = true});
    }
}

/* "all orders", "orders for X", or an order in full. */
static const char *read_cancel(const NameResolver *resolver, const char *what, Curiosity curiosity,
                               InstructionList *list)
{
    const Vocabulary all = {WORDS("all", "all-orders", "everything")};
    const Vocabulary filler = {WORDS("all", "the", "order", "orders", "for", "of", "to")};
    const KindSet kinds = ~KIND_BIT(RECORD_TRIBE);
    TextList words = text_split(resolver->arena, what, " ");
    for (; words.count > 1 && word_find(resolver->arena, &filler, words.at[0]) >= 0; words.count--)
        words.at++;
    const char *rest = text_join(resolver->arena, " ", words.at, words.count);
    const Record *subject = resolver_find(resolver, kinds, rest);
    if (subject != NULL || word_find(resolver->arena, &all, what) >= 0) {
        const Force *force = subject != NULL ? record_force(subject) : NULL;
        cancel_standing(resolver, subject != NULL ? subject->key : NULL, list);
        if (list->count == 0 && force != NULL && units_in(resolver->picture, force) == 1)
            cancel_standing(resolver, force->key, list);
        return list->count > 0 ? NULL : "there is no such order to cancel.";
    }
    if (grammar_fit(resolver, rest).count == 0)
        return curiosity == WANT_CAUSE ? resolver_miss(resolver, kinds, "order for", rest) : "";
    const char *fault = read_order(resolver, rest, curiosity, list);
    FOR_ITEMS (Instruction, instruction, *list)
        instruction->cancel = true;
    return fault;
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
    if (!grammar_is_cancel(text_fold(arena, text_slice(arena, sentence, first))))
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

static NameResolver with_scratch(const NameResolver *resolver)
{
    NameResolver scratch = *resolver;
    scratch.arena = arena_new();
    return scratch;
}

static const char *read_tidily(const NameResolver *resolver, const char *sentence,
                               Curiosity curiosity, InstructionList *instructions)
{
    const NameResolver scratch = with_scratch(resolver);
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

/* "1 victory point": a term's second word may be the singular of its first. */
static const char *word_for(const NameResolver *resolver, const PhraseTerm *term,
                            const Order *order)
{
    const TextList words = term->words;
    const bool has_singular =
        words.count > 1 &&
        text_equal(words.at[0], TEXT_JOIN(resolver->arena, "", words.at[1], "s"));
    return words.at[has_singular && order->amount == 1];
}

/* Words that may be left out are, unless they lead to a placeholder that has something in it. */
static const char *write_group(const NameResolver *resolver, const PhraseTerm *first,
                               const Order *order, bool *said)
{
    Buffer group = {.arena = resolver->arena};
    bool wanted = first->optional == 0;
    for (const PhraseTerm *term = first; term < first + max_int(first->optional, 1); term++) {
        const Placeholder *placeholder =
            term->placeholder != NULL ? placeholder_named(term->placeholder) : NULL;
        const char *text = placeholder != NULL ? placeholder->write(resolver, placeholder, order)
                                               : word_for(resolver, term, order);
        if (text == NULL)
            return first->optional > 0 ? "" : NULL;
        if (placeholder != NULL)
            wanted = said[placeholder->part] = true;
        buffer_add_item(&group, " ", text);
    }
    return wanted ? buffer_text(&group) : "";
}

/* NULL if the phrase cannot say all that the order does. */
static const char *write_phrase(const NameResolver *resolver, const ParsedPhrase *parsed,
                                const Order *order)
{
    const Phrase *phrase = parsed->phrase;
    const PhraseTermList terms = parsed->terms;
    const char *sentence = "";
    bool said[PLACEHOLDER_DETAIL + 1] = {false};
    for (int at = 0; at < terms.count; at += max_int(terms.at[at].optional, 1)) {
        const char *group = write_group(resolver, &terms.at[at], order, said);
        if (group == NULL)
            return NULL;
        sentence = TEXT_JOIN(resolver->arena, " ", sentence, group);
    }
    const bool amount_said = said[PLACEHOLDER_AMOUNT] || order->amount == phrase->amount;
    const bool detail_said =
        said[PLACEHOLDER_DETAIL] ||
        text_equal(order->detail, phrase->detail != NULL ? phrase->detail : "");
    return amount_said && detail_said ? sentence : NULL;
}

static const char *write_order(const NameResolver *resolver, const Order *order)
{
    FOR_ITEMS (const ParsedPhrase, parsed, phrasebook_of(resolver)->phrases) {
        const bool apt = parsed->phrase->verb == order->verb && parsed->phrase == parsed->usual;
        const char *sentence = apt ? write_phrase(resolver, parsed, order) : NULL;
        if (sentence != NULL)
            return sentence;
    }
    return TEXT_JOIN(resolver->arena, " ", word_of(&verb_words, (int)order->verb), order->subject,
                     order->object, order->detail);
}

const char *sentence_write(const NameResolver *resolver, const Order *order)
{
    const NameResolver scratch = with_scratch(resolver);
    const char *sentence = text_copy(resolver->arena, write_order(&scratch, order));
    arena_free(scratch.arena);
    return sentence;
}
