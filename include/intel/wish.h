/* Whether words that are no order are chat, which is passed over, or may be an order gone wrong. */
#ifndef INTEL_WISH_H
#define INTEL_WISH_H

#include "intel/prose_search.h"

/* Gives CUE_VERB to the verbs of one sentence. An everyday word, such as "call" or "support", is
 * one only where it is said of troops or of a place. */
void wish_mark_verbs(ProseReader *reader, Lexeme *first, const Lexeme *end);

bool wish_may_be_in(const ProseSentence *sentence, const Lexeme *first, const Lexeme *end);

/* Whether these words, next to an order in its sentence, leave it meaning what it says. `before` is
 * the order that they follow, or NULL. */
bool wish_is_harmless(const ProseSentence *sentence, const Lexeme *first, const Lexeme *end,
                      const FoundOrder *before);

#endif
