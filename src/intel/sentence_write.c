/* The part of intel/sentence.h that writes. */
#include "intel/sentence.h"

#include "base/buffer.h"
#include "intel/phrasebook.h"
#include "intel/placeholder.h"
#include "model/itinerary.h"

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
                               const OrderWriting *writing, bool *said)
{
    Buffer group = {.arena = resolver->arena};
    bool wanted = first->optional == 0;
    for (const PhraseTerm *term = first; term < first + max_int(first->optional, 1); term++) {
        const Placeholder *placeholder =
            term->placeholder != NULL ? placeholder_named(term->placeholder) : NULL;
        const char *text = placeholder != NULL ? placeholder->write(resolver, placeholder, writing)
                                               : word_for(resolver, term, writing->order);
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
                                const OrderWriting *writing)
{
    const Order *order = writing->order;
    const Phrase *phrase = parsed->phrase;
    const PhraseTermList terms = parsed->terms;
    const char *sentence = "";
    bool said[PLACEHOLDER_DETAIL + 1] = {false};
    for (int at = 0; at < terms.count; at += max_int(terms.at[at].optional, 1)) {
        const char *group = write_group(resolver, &terms.at[at], writing, said);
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

static const char *write_plain(const NameResolver *resolver, const OrderWriting *writing)
{
    const Order *order = writing->order;
    FOR_ITEMS (const ParsedPhrase, parsed, phrasebook_of(resolver)->phrases) {
        const bool apt = parsed->phrase->verb == order->verb && parsed->phrase == parsed->usual;
        const char *sentence = apt ? write_phrase(resolver, parsed, writing) : NULL;
        if (sentence != NULL)
            return sentence;
    }
    return TEXT_JOIN(resolver->arena, " ", word_of(&verb_words, (int)order->verb), order->subject,
                     order->object, order->detail);
}

static TextList names_of(const NameResolver *resolver, TextList keys, const OrderWriting *writing)
{
    const Placeholder *place = placeholder_named("CITY");
    FOR_ITEMS (const char *, key, keys) {
        const Order stage = {.detail = *key};
        *key = place->write(resolver, place, &(OrderWriting){&stage, writing->quotes_names});
    }
    return keys;
}

/* A march's itinerary follows its phrase. */
static const char *write_order(const NameResolver *resolver, const OrderWriting *writing)
{
    Arena *arena = resolver->arena;
    Order march = *writing->order;
    if (!verb_is_march(march.verb))
        return write_plain(resolver, writing);
    const Itinerary itinerary = itinerary_read(arena, march.detail);
    const TextList via = names_of(resolver, itinerary.via, writing);
    const TextList then = names_of(resolver, itinerary.then, writing);
    march.detail = "";
    const char *sentence = write_plain(resolver, &(OrderWriting){&march, writing->quotes_names});
    if (via.count > 0)
        sentence = TEXT_JOIN(arena, " via ", sentence, text_series(arena, via, "and"));
    FOR_ITEMS (const char *const, name, then)
        sentence = TEXT_JOIN(arena, " then to ", sentence, *name);
    return sentence;
}

bool sentence_says(const NameResolver *resolver, const char *sentence, const Order *order)
{
    const NameResolver scratch = resolver_with_scratch(resolver);
    InstructionList read;
    const bool says = sentence_try(&scratch, sentence, &read) && read.count == 1 &&
                      !read.at[0].cancel && order_same(&read.at[0].order, order);
    arena_free(scratch.arena);
    return says;
}

/* Names go in quotes only if the sentence would be misread without them. */
const char *sentence_write(const NameResolver *resolver, const Order *order)
{
    const NameResolver scratch = resolver_with_scratch(resolver);
    const char *sentence = write_order(&scratch, &(OrderWriting){order});
    if (!sentence_says(&scratch, sentence, order)) {
        const char *quoted = write_order(&scratch, &(OrderWriting){order, .quotes_names = true});
        sentence = sentence_says(&scratch, quoted, order) ? quoted : sentence;
    }
    sentence = text_copy(resolver->arena, sentence);
    arena_free(scratch.arena);
    return sentence;
}
