/* The half of intel/grammar.h that fits sentences to phrases. */
#include "intel/grammar.h"

#include <ctype.h>

#include "base/buffer.h"
#include "base/guess.h"

/* Bounds the work on a sentence such as "form of of of of ...". */
enum { FITS_A_PHRASE_MAX = 24, STEPS_A_PHRASE_MAX = 20000, WORDS_TO_THE_VERB_MAX = 12 };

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

typedef struct {
    Arena *arena;
    TextList typed;
    TextList folded;
    PhraseTermList terms;
    PhraseMatchList fits;
    int fits_left;
    int steps_left;
} Fitting;

/* "march" is also "marches", so that a force can be the subject of its sentence. */
static bool word_is(const char *typed, const char *word)
{
    if (!text_starts_with(typed, word))
        return false;
    const char *ending = typed + strlen(word);
    return *ending == '\0' ||
           (strlen(word) > 3 && (text_equal(ending, "s") || text_equal(ending, "es"))) ||
           (text_equal(word, "go") && text_equal(ending, "es"));
}

static bool term_takes(const PhraseTerm *term, const char *typed)
{
    FOR_ITEMS (const char *const, word, term->words) {
        if (word_is(typed, *word))
            return true;
    }
    return false;
}

static bool may_begin_at(const Fitting *fitting, int term, int word)
{
    if (term == fitting->terms.count)
        return word == fitting->typed.count;
    const PhraseTerm *next = &fitting->terms.at[term];
    return next->optional > 0 ||
           (word < fitting->typed.count &&
            (next->placeholder != NULL || term_takes(next, fitting->folded.at[word])));
}

/* Every way in which the terms from `term` on can take the words from `word` on. */
static void fit_from(Fitting *fitting, PhraseMatch fit, int term,
                     int word) // NOLINT(misc-no-recursion)
{
    if (fitting->fits_left == 0 || fitting->steps_left-- <= 0 || !may_begin_at(fitting, term, word))
        return;
    if (term == fitting->terms.count) {
        LIST_PUSH(fitting->arena, &fitting->fits, fit);
        fitting->fits_left--;
        return;
    }
    const PhraseTerm *next = &fitting->terms.at[term];
    PhraseMatch taken = fit;
    if (next->placeholder != NULL) {
        taken.filled[taken.filled_count++].placeholder =
            text_copy(fitting->arena, next->placeholder);
        for (int end = word + 1; end <= fitting->typed.count && fitting->steps_left > 0; end++) {
            if (!may_begin_at(fitting, term + 1, end))
                continue;
            taken.filled[fit.filled_count].text =
                text_join(fitting->arena, " ", fitting->typed.at + word, end - word);
            fitting->steps_left -= end - word;
            fit_from(fitting, taken, term + 1, end);
        }
    } else if (word < fitting->typed.count && term_takes(next, fitting->folded.at[word])) {
        taken.words_matched++;
        fit_from(fitting, taken, term + 1, word + 1);
    }
    if (next->optional > 0)
        fit_from(fitting, fit, term + next->optional, word);
}

static TextList fold_words(Arena *arena, TextList typed)
{
    TextList folded = {0};
    FOR_ITEMS (const char *, word, typed)
        LIST_PUSH(arena, &folded, text_fold(arena, *word));
    return folded;
}

/* "Please", and the "should" or "is to" of "First Brigade is to march". One with a capital may be
 * part of a name. */
static TextList without_courtesies(Arena *arena, TextList words)
{
    const Vocabulary courtesies = {WORDS("please", "should", "will", "must", "shall", "now")};
    TextList kept = {0};
    for (int i = 0; i < words.count; i++) {
        const char *word = words.at[i];
        const bool plain = i == 0 ? text_equal(text_fold(arena, word), "please")
                                  : islower((unsigned char)*word) != 0;
        if ((text_equal(word, "is") || text_equal(word, "are")) && i + 1 < words.count &&
            text_equal(words.at[i + 1], "to"))
            i++;
        else if (!plain || word_find(arena, &courtesies, word) < 0)
            LIST_PUSH(arena, &kept, word);
    }
    return kept;
}

PhraseMatchList grammar_fit(Arena *arena, const char *sentence)
{
    Fitting fitting = {.arena = arena, .typed = text_split(arena, sentence, " ")};
    if (fitting.typed.count > SENTENCE_WORDS_MAX)
        return fitting.fits;
    fitting.typed = without_courtesies(arena, fitting.typed);
    fitting.folded = fold_words(arena, fitting.typed);
    Arena *scratch = arena_new();
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        fitting.terms = phrase_terms(scratch, phrase);
        fitting.fits_left = FITS_A_PHRASE_MAX;
        fitting.steps_left = STEPS_A_PHRASE_MAX;
        fit_from(&fitting, (PhraseMatch){.phrase = phrase}, 0, 0);
    }
    arena_free(scratch);
    return fitting.fits;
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

/* How the orders that open with this word are worded, or NULL. */
static const char *usages_of(Arena *arena, const char *word)
{
    TextList usages = {0};
    const Phrase *usual = grammar;
    const Phrase *listed = NULL;
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        usual = phrase->meaning != NULL ? phrase : usual;
        const PhraseTerm leading = leading_term(phrase_terms(arena, phrase));
        if (usual != listed && term_takes(&leading, word)) {
            LIST_PUSH(arena, &usages, text_format(arena, "'%s'", phrase_usage(arena, usual)));
            listed = usual;
        }
    }
    return usages.count > 0 ? text_series(arena, usages, "or") : NULL;
}

static const char *nearest_verb(Arena *arena, const char *typed)
{
    Guess guess = guess_start(arena, typed);
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        const PhraseTerm leading = leading_term(phrase_terms(arena, phrase));
        FOR_ITEMS (const char *const, word, leading.words)
            guess_consider(&guess, *word, *word);
    }
    return guess.distance <= 2 && strlen(typed) > 3 ? guess.best : NULL;
}

static const char *advise(Arena *arena, const char *sentence)
{
    const TextList words = fold_words(arena, text_split(arena, sentence, " "));
    for (int i = 0; i < min_int(words.count, WORDS_TO_THE_VERB_MAX); i++) {
        const char *usages = usages_of(arena, words.at[i]);
        const char *meant = usages == NULL && i == 0 ? nearest_verb(arena, words.at[0]) : NULL;
        if (meant != NULL)
            return text_format(arena, "Did you mean '%s'? Say %s.", meant, usages_of(arena, meant));
        if (usages != NULL)
            return text_format(arena, "Say %s.", usages);
    }
    return NULL;
}

const char *grammar_advice(Arena *arena, const char *sentence)
{
    Arena *scratch = arena_new();
    const char *advice = advise(scratch, sentence);
    if (advice != NULL)
        advice = text_copy(arena, advice);
    arena_free(scratch);
    return advice;
}
