/* The part of intel/grammar.h that fits sentences to phrases. */
#include "intel/grammar.h"

#include "base/quotation.h"
#include "intel/phrasebook.h"

/* Bounds the work on a sentence such as "form of of of of ...". */
enum { FITS_A_PHRASE_MAX = 24, STEPS_A_PHRASE_MAX = 20000 };

typedef struct {
    Arena *arena;
    TextList typed;
    TextList folded;
    PhraseTermList terms;
    PhraseMatchList fits;
    int fits_left;
    int steps_left;
} Fitting;

static bool may_begin_at(const Fitting *fitting, int term, int word)
{
    for (; term < fitting->terms.count; term += fitting->terms.at[term].optional) {
        const PhraseTerm *next = &fitting->terms.at[term];
        if (word < fitting->typed.count &&
            (next->placeholder != NULL || term_takes(next, fitting->folded.at[word])))
            return true;
        if (next->optional == 0)
            return false;
    }
    return word == fitting->typed.count;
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
        taken.filled[taken.filled_count++].placeholder = next->placeholder;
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

/* "Please", and the "should" of "First Brigade should march". One with a capital may be part of a
 * name. */
static bool is_courtesy(const char *typed, const char *folded, bool first)
{
    static const char *const courtesies[] = {"please", "should", "will", "must", "shall", "now"};
    if (first)
        return text_equal(folded, "please");
    for (int i = 0; i < COUNT_OF(courtesies); i++) {
        if (*courtesies[i] == *typed && text_equal(courtesies[i], folded))
            return true;
    }
    return false;
}

/* All but the courtesies, and the "is to" of "First Brigade is to march". */
static void take_words(Fitting *fitting, TextList words)
{
    for (int i = 0; i < words.count; i++) {
        const char *word = words.at[i];
        const char *folded = quotation_length(word) > 0 ? "" : text_fold(fitting->arena, word);
        if (i + 1 < words.count && text_equal(words.at[i + 1], "to") &&
            (text_equal(word, "is") || text_equal(word, "are"))) {
            i++;
        } else if (!is_courtesy(word, folded, i == 0)) {
            LIST_PUSH(fitting->arena, &fitting->typed, word);
            LIST_PUSH(fitting->arena, &fitting->folded, folded);
        }
    }
}

/* Only a phrase whose keyword is among the words is worth trying. */
static PhraseMatchList fit_words(Arena *arena, const Phrasebook *book, TextList words)
{
    Fitting fitting = {.arena = arena};
    if (words.count > SENTENCE_WORDS_MAX)
        return fitting.fits;
    take_words(&fitting, words);
    bool *keyed = NEW_ARRAY(arena, bool, book->phrases.count);
    FOR_ITEMS (const char *const, word, fitting.folded) {
        const PhraseNumberList numbers = phrasebook_find(book, *word);
        FOR_ITEMS (const int, number, numbers)
            keyed[*number] = true;
    }
    for (int number = 0; number < book->phrases.count; number++) {
        if (!keyed[number])
            continue;
        const ParsedPhrase *parsed = &book->phrases.at[number];
        fitting.terms = parsed->terms;
        fitting.fits_left = FITS_A_PHRASE_MAX;
        fitting.steps_left = STEPS_A_PHRASE_MAX;
        fit_from(&fitting, (PhraseMatch){parsed->phrase, .verbless = parsed->verbless}, 0, 0);
    }
    return fitting.fits;
}

PhraseMatchList grammar_fit(const NameResolver *resolver, const char *sentence)
{
    Arena *arena = resolver->arena;
    const Phrasebook *book = phrasebook_of(resolver);
    const PhraseMatchList fits = fit_words(arena, book, quotation_split(arena, sentence, " "));
    if (fits.count > 0 || *sentence != '"')
        return fits;
    /* It is the order itself that is in quotes. */
    return fit_words(arena, book, text_split(arena, sentence, " "));
}
