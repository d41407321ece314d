/* Every way to word an order. One table serves for reading orders, writing them and explaining
 * them. In a phrase, `a|b` is either word, `[...]` may be left out, and CAPITALS are a placeholder
 * to fill: see intel/placeholder.h. */
#ifndef INTEL_GRAMMAR_H
#define INTEL_GRAMMAR_H

#include "base/text.h"
#include "intel/name_resolver.h"
#include "model/order.h"

/* The amount of a phrase that is known only so that it can be told what it lacks. */
enum { ODDS_UNSAID = -1 };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that its table reads
typedef struct {
    Verb verb;
    const char *text;
    const char *meaning; /* NULL for another way to say the phrase above it */
    int amount;          /* unless a placeholder gives one */
    const char *detail;  /* likewise; may be NULL */
} Phrase;

/* Ends with a NULL text. */
extern const Phrase grammar[];

/* What the verb needs that these rules do not have, such as "scouting"; or NULL. */
const char *grammar_lacks(const Rules *rules, Verb verb);

/* Whether the phrase has a form: it is the usual wording of an order that these rules have. */
bool grammar_offers(const Rules *rules, const Phrase *phrase);

/* One word or placeholder of a phrase. */
typedef struct {
    TextList words;          /* the first is the one that is written; none in a placeholder */
    const char *placeholder; /* NULL in a word */
    int optional;            /* how many terms, from this one, may be left out together */
} PhraseTerm;
typedef LIST(PhraseTerm) PhraseTermList;

PhraseTermList phrase_terms(Arena *arena, const Phrase *phrase);

/* As help shows it: "move FORCE to PLACE". */
const char *phrase_usage(Arena *arena, const Phrase *phrase);

enum { PLACEHOLDERS_MAX = 4, SENTENCE_WORDS_MAX = 400 };

/* One way in which a sentence fits a phrase, before any name has been looked up. */
typedef struct {
    const Phrase *phrase;
    struct {
        const char *placeholder;
        const char *text;
    } filled[PLACEHOLDERS_MAX];
    int filled_count;
    int words_matched;
    bool verbless; /* "FORCE to PLACE", which much that is no order fits too */
} PhraseMatch;
typedef LIST(PhraseMatch) PhraseMatchList;

/* A name may hold words such as "to" and "of", so there can be several. Words in double quotes are
 * never a phrase's own. */
PhraseMatchList grammar_fit(const NameResolver *resolver, const char *sentence);

/* For a sentence that fits nothing: how the order that it seems to mean is worded, or NULL. */
const char *grammar_advice(const NameResolver *resolver, const char *sentence);

/* Whether the word says what an order is for: "move", "marches" or "cancel". */
bool grammar_is_verb(const NameResolver *resolver, const char *folded_word);
bool grammar_is_cancel(const char *folded_word);

#endif
