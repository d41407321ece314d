/* The grammar, parsed, with its phrases indexed by the word that says what each is for. */
#ifndef INTEL_PHRASEBOOK_H
#define INTEL_PHRASEBOOK_H

#include "intel/grammar.h"

typedef struct {
    const Phrase *phrase;
    const Phrase *usual; /* the way to say it that help shows */
    PhraseTermList terms;
    bool verbless;
} ParsedPhrase;

typedef LIST(int) PhraseNumberList;

typedef struct Phrasebook {
    LIST(ParsedPhrase) phrases; /* in the grammar's order */
    Index keywords;             /* a PhraseNumberList for each, with and without its -s */
    SuggestionList verbs;
} Phrasebook;

const Phrasebook *phrasebook_of(const NameResolver *resolver);

/* The phrases whose first word that cannot be left out is this one. */
PhraseNumberList phrasebook_find(const Phrasebook *book, const char *folded_word);

/* Whether the word is one of the term's. "march" is also "marches", so that a force can be the
 * subject of its sentence. */
bool term_takes(const PhraseTerm *term, const char *folded_word);

#endif
