/* Where an order begins and ends, in one sentence of a player's own words. */
#ifndef INTEL_PROSE_SEARCH_H
#define INTEL_PROSE_SEARCH_H

#include "intel/clause.h"
#include "intel/paragraph.h"

typedef struct {
    ProseReader *reader;
    const Lexeme *first;
    const Lexeme *end;
    long tried; /* words, over all the stretches that were tried as orders */
    ClauseList *clauses;
} ProseSentence;

/* An order, and the words that it takes up with their courtesies. */
typedef struct {
    const Lexeme *start; /* of the order itself */
    const Lexeme *end;
    InstructionList instructions;
    bool negated;
} FoundOrder;

/* The order that opens this clause, after any courtesies. */
bool prose_find_order(ProseSentence *sentence, const Lexeme *clause, FoundOrder *found);

/* The longest order that starts at this word, and ends with a clause or its courtesies. */
bool prose_find_from(ProseSentence *sentence, const Lexeme *start, FoundOrder *found);

/* Why these words are no order. NULL if they are one after all. */
const char *prose_fault_of(const ProseSentence *sentence, const Lexeme *first, const Lexeme *end);

const Lexeme *prose_end_of_clause(const ProseSentence *sentence, const Lexeme *word);
const Lexeme *prose_past_lead_in(const Lexeme *first, const Lexeme *end);

/* Whether what was read from this word on only seems to be an order. */
bool prose_is_figure_of_speech(const Lexeme *first, InstructionList read);

#endif
