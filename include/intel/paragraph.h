/* What a reader of prose knows before it looks for orders: where a paragraph ends, and which words
 * are names. */
#ifndef INTEL_PARAGRAPH_H
#define INTEL_PARAGRAPH_H

#include "intel/cue.h"
#include "intel/name_resolver.h"

/* Lines that are read together, because a mail program may have wrapped one into the next. */
typedef struct {
    const OrderLine *first;
    int count;
} Paragraph;

typedef struct {
    NameResolver *resolver;
    Index cues;       /* see intel/cue.h */
    Index name_words; /* each word of a name that the side knows, and each pair of neighbours */
    Arena *scratch;
    bool quiet; /* the faults of unread clauses are not wanted, and so not worded */
} ProseReader;

ProseReader prose_open(NameResolver *resolver);

/* Fills in its indexes, which a single order that can be read as it stands does not need. */
void prose_prepare(ProseReader *reader);

void prose_close(ProseReader *reader);

/* Takes note of a force that is to be formed, in the resolver too. */
void prose_expect_force(ProseReader *reader, const Order *form);

/* The paragraph that opens with this line. */
Paragraph prose_paragraph(ProseReader *reader, const OrderLine *first, const OrderLine *end);

/* Those of all its words. */
unsigned prose_cues(ProseReader *reader, Paragraph paragraph);

enum {
    NAMED_KINDS =
        ANY_MEMBER | A_PLACE | A_PORT | A_REGION | A_LAKE | A_REINFORCEMENT | KIND_BIT(RECORD_TRIBE)
};

bool prose_may_be_in_a_name(const ProseReader *reader, const Lexeme *word);

/* Whether a name of these kinds begins at the first of these words, and at any of them. */
bool prose_opens_with_name(ProseReader *reader, KindSet kinds, const Lexeme *first,
                           const Lexeme *end);
bool prose_names_any(ProseReader *reader, KindSet kinds, const Lexeme *first, const Lexeme *end);

#endif
