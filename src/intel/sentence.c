#include "intel/sentence.h"

#include "base/buffer.h"
#include "intel/grammar.h"
#include "intel/placeholder.h"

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

/* How far a fit got, so that the mistake that is reported is the one that was made. */
typedef struct {
    const char *fault;
    int merit;
} Attempt;

static Attempt read_fit(const NameResolver *resolver, const PhraseMatch *fit, OrderReading *reading)
{
    const Phrase *phrase = fit->phrase;
    *reading = (OrderReading){.order = {.side = resolver->picture->side,
                                        .verb = phrase->verb,
                                        .subject = "",
                                        .object = "",
                                        .amount = phrase->amount,
                                        .detail = phrase->detail != NULL ? phrase->detail : "",
                                        .reason = "",
                                        .player = resolver->picture->viewer.player}};
    Attempt attempt = {.merit = 2 * fit->words_matched};
    for (int i = 0; i < fit->filled_count; i++) {
        const Placeholder *placeholder = placeholder_named(fit->filled[i].placeholder);
        const char *fault = placeholder->read(resolver, placeholder, fit->filled[i].text, reading);
        if (fault == NULL)
            attempt.merit += 4;
        else if (attempt.fault == NULL)
            attempt.fault = fault;
    }
    attempt.merit += attempt.fault != NULL && text_ends_with(attempt.fault, "?");
    return attempt;
}

static const char *no_such_order(const NameResolver *resolver, const char *sentence)
{
    const char *advice = grammar_advice(resolver->arena, sentence);
    return text_format(resolver->arena, "that is not an order. %s",
                       advice != NULL ? advice : "'orders help' lists them.");
}

static const char *read_order(const NameResolver *resolver, const char *sentence,
                              InstructionList *list)
{
    const PhraseMatchList fits = grammar_fit(resolver->arena, sentence);
    Attempt best = {.merit = -1};
    OrderReading meant = {0};
    FOR_ITEMS (const PhraseMatch, fit, fits) {
        OrderReading reading;
        Attempt attempt = read_fit(resolver, fit, &reading);
        /* Any words make a name, so "form A from Typo" must not form "A from Typo". */
        if (attempt.fault == NULL && (fit->phrase->verb != VERB_FORM || fit->filled_count > 1))
            attempt.merit += SENTENCE_WORDS_MAX;
        if (attempt.merit > best.merit) {
            best = attempt;
            meant = reading;
        }
    }
    if (best.merit < 0)
        return no_such_order(resolver, sentence);
    if (best.fault == NULL)
        return expand(resolver, &meant, list);
    const bool ended = text_ends_with(best.fault, ".") || text_ends_with(best.fault, "?");
    return ended ? best.fault : text_format(resolver->arena, "%s.", best.fault);
}

static void cancel_standing(const NameResolver *resolver, const char *subject,
                            InstructionList *list)
{
    const Player *player = resolver->picture->viewer.player;
    FOR_EACH (const Order, order, resolver->picture->orders) {
        const bool own = player == NULL || player->commander || order->player == player;
        if (subject != NULL ? text_equal(order->subject, subject) : own)
            LIST_PUSH(resolver->arena, list, (Instruction){*order, true});
    }
}

/* "all orders", "orders for X", or an order in full. */
static const char *read_cancel(const NameResolver *resolver, const char *what,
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
    if (grammar_fit(resolver->arena, rest).count == 0)
        return resolver_miss(resolver, kinds, "order for", rest);
    const char *fault = read_order(resolver, rest, list);
    FOR_ITEMS (Instruction, instruction, *list)
        instruction->cancel = true;
    return fault;
}

const char *sentence_read(const NameResolver *resolver, const char *sentence,
                          InstructionList *instructions)
{
    const Vocabulary cancel = {WORDS("cancel", "countermand")};
    size_t length = strlen(sentence);
    while (length > 0 && strchr(" .!;", sentence[length - 1]) != NULL)
        length--;
    sentence = text_slice(resolver->arena, sentence, length);
    const size_t first = strcspn(sentence, " ");
    *instructions = (InstructionList){0};
    if (word_find(resolver->arena, &cancel, text_slice(resolver->arena, sentence, first)) < 0)
        return read_order(resolver, sentence, instructions);
    return first < length ? read_cancel(resolver, sentence + first + 1, instructions)
                          : "say what to cancel: an order, 'orders for FORCE' or 'all orders'.";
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
static const char *write_phrase(const NameResolver *resolver, const Phrase *phrase,
                                const Order *order)
{
    const PhraseTermList terms = phrase_terms(resolver->arena, phrase);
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

const char *sentence_write(const NameResolver *resolver, const Order *order)
{
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        const char *sentence = phrase->verb == order->verb && phrase->meaning != NULL
                                   ? write_phrase(resolver, phrase, order)
                                   : NULL;
        if (sentence != NULL)
            return sentence;
    }
    return TEXT_JOIN(resolver->arena, " ", word_of(&verb_words, (int)order->verb), order->subject,
                     order->object, order->detail);
}
