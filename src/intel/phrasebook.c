#include "intel/phrasebook.h"

#include <ctype.h>

#include "base/buffer.h"

enum { WORDS_TO_THE_VERB_MAX = 12 };

PhraseTermList phrase_terms(Arena *arena, const Phrase *phrase)
{
    PhraseTermList terms = {0};
    int opened = 0;
    const TextList parts = text_split(arena, phrase->text, " ");
    FOR_ITEMS (const char *, part, parts) {
        const TextList words = text_split(arena, *part, "[|]");
        const bool placeholder = isupper((unsigned char)*words.at[0]) != 0;
        if (**part == '[')
            opened = terms.count;
        LIST_PUSH(arena, &terms,
                  placeholder ? (PhraseTerm){.placeholder = words.at[0]}
                              : (PhraseTerm){.words = words});
        if (text_ends_with(*part, "]"))
            terms.at[opened].optional = terms.count - opened;
    }
    return terms;
}

const char *phrase_usage(Arena *arena, const Phrase *phrase)
{
    const PhraseTermList terms = phrase_terms(arena, phrase);
    Buffer usage = {.arena = arena};
    for (int at = 0; at < terms.count; at += max_int(terms.at[at].optional, 1)) {
        const PhraseTerm *first = &terms.at[at];
        Buffer group = {.arena = arena};
        bool has_placeholder = false;
        for (const PhraseTerm *term = first; term < first + max_int(first->optional, 1); term++) {
            has_placeholder |= term->placeholder != NULL;
            buffer_add_item(&group, " ",
                            term->placeholder != NULL ? term->placeholder : term->words.at[0]);
        }
        if (first->optional == 0)
            buffer_add_item(&usage, " ", buffer_text(&group));
        else if (has_placeholder)
            buffer_format(&usage, " [%s]", buffer_text(&group));
    }
    return buffer_text(&usage);
}

static bool word_is(const char *typed, const char *word)
{
    if (!text_starts_with(typed, word))
        return false;
    const char *ending = typed + strlen(word);
    return *ending == '\0' ||
           (strlen(word) > 3 && (text_equal(ending, "s") || text_equal(ending, "es"))) ||
           (text_equal(word, "go") && text_equal(ending, "es"));
}

bool term_takes(const PhraseTerm *term, const char *folded_word)
{
    FOR_ITEMS (const char *const, word, term->words) {
        if (**word == *folded_word && word_is(folded_word, *word))
            return true;
    }
    return false;
}

/* The word that says what a phrase is for: the first that cannot be left out. */
static PhraseTerm leading_term(PhraseTermList terms)
{
    for (int at = 0; at < terms.count; at += max_int(terms.at[at].optional, 1)) {
        if (terms.at[at].placeholder == NULL && terms.at[at].optional == 0)
            return terms.at[at];
    }
    return (PhraseTerm){0};
}

static void add_keyword(Phrasebook *book, const char *word)
{
    static const char *const endings[] = {"", "s", "es"};
    Arena *arena = book->keywords.arena;
    if (index_get(&book->keywords, word) == NULL)
        LIST_PUSH(arena, &book->verbs, (Suggestion){spelling_of(arena, word), word});
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const char *form = TEXT_JOIN(arena, "", word, endings[i]);
        if (!word_is(form, word))
            continue;
        PhraseNumberList *numbers = index_get(&book->keywords, form);
        if (numbers == NULL) {
            numbers = NEW(arena, PhraseNumberList);
            index_put(&book->keywords, form, numbers);
        }
        LIST_PUSH(arena, numbers, book->phrases.count);
    }
}

static const Phrasebook *phrasebook_new(Arena *arena)
{
    Phrasebook *book = NEW(arena, Phrasebook);
    book->keywords.arena = arena;
    const Phrase *usual = grammar;
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        usual = phrase->meaning != NULL ? phrase : usual;
        const PhraseTermList terms = phrase_terms(arena, phrase);
        const PhraseTerm leading = leading_term(terms);
        FOR_ITEMS (const char *const, word, leading.words)
            add_keyword(book, *word);
        LIST_PUSH(arena, &book->phrases,
                  (ParsedPhrase){phrase, usual, terms, term_takes(&leading, "to")});
    }
    return book;
}

const Phrasebook *phrasebook_of(const NameResolver *resolver)
{
    if (resolver->lexicon->phrasebook == NULL)
        resolver->lexicon->phrasebook = phrasebook_new(resolver->picture->arena);
    return resolver->lexicon->phrasebook;
}

PhraseNumberList phrasebook_find(const Phrasebook *book, const char *folded_word)
{
    const PhraseNumberList *numbers = index_get(&book->keywords, folded_word);
    return numbers != NULL ? *numbers : (PhraseNumberList){0};
}

bool grammar_is_cancel(const char *folded_word)
{
    return text_equal(folded_word, "cancel") || text_equal(folded_word, "countermand");
}

bool grammar_is_verb(const NameResolver *resolver, const char *folded_word)
{
    static const char *const no_verbs[] = {"never", "nevers", "not", "dont", "donts", "to"};
    if (phrasebook_find(phrasebook_of(resolver), folded_word).count == 0)
        return grammar_is_cancel(folded_word);
    for (int i = 0; i < COUNT_OF(no_verbs); i++) {
        if (text_equal(folded_word, no_verbs[i]))
            return false;
    }
    return true;
}

/* How the orders that open with this word are worded, or NULL. */
static const char *usages_of(const NameResolver *resolver, const char *word)
{
    Arena *arena = resolver->arena;
    const Phrasebook *book = phrasebook_of(resolver);
    const PhraseNumberList numbers = phrasebook_find(book, word);
    TextList usages = {0};
    const Phrase *listed = NULL;
    FOR_ITEMS (const int, number, numbers) {
        const Phrase *usual = book->phrases.at[*number].usual;
        if (usual != listed)
            LIST_PUSH(arena, &usages, text_format(arena, "'%s'", phrase_usage(arena, usual)));
        listed = usual;
    }
    return usages.count > 0 ? text_series(arena, usages, "or") : NULL;
}

static const char *nearest_verb(const NameResolver *resolver, const char *typed)
{
    const SuggestionList verbs = phrasebook_of(resolver)->verbs;
    Guess guess = guess_start(resolver->arena, typed);
    FOR_ITEMS (const Suggestion, verb, verbs)
        guess_consider_spelling(&guess, &verb->spelling, verb->text);
    if (guess.distance > 2 || strlen(typed) <= 3)
        return NULL;
    /* "Second" is two slips from "send", but a slip seldom makes a word half as long again. */
    return 2 * strlen(typed) < 3 * strlen(guess.best) ? guess.best : NULL;
}

const char *grammar_advice(const NameResolver *resolver, const char *sentence)
{
    Arena *arena = resolver->arena;
    const TextList words = text_split(arena, sentence, " ");
    for (int i = 0; i < min_int(words.count, WORDS_TO_THE_VERB_MAX); i++) {
        const char *word = text_fold(arena, words.at[i]);
        const char *usages = grammar_is_verb(resolver, word) ? usages_of(resolver, word) : NULL;
        if (usages != NULL)
            return text_format(arena, "Say %s.", usages);
        const char *meant = i == 0 ? nearest_verb(resolver, word) : NULL;
        if (meant != NULL && !text_equal(meant, word))
            return text_format(arena, "Did you mean '%s'? Say %s.", meant,
                               usages_of(resolver, meant));
    }
    return NULL;
}
