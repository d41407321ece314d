/* Finds the orders among a player's own words. It reads only what is plainly an order, with
 * nothing round it but courtesies and chat. Whatever else looks like a wish is left for its writer
 * to mend, since a guess would be an order that nobody gave. */
#ifndef INTEL_PROSE_H
#define INTEL_PROSE_H

#include "intel/clause.h"
#include "intel/paragraph.h"
#include "intel/sentence.h"

/* Appends what the paragraph says. */
void prose_read(ProseReader *reader, Paragraph paragraph, ClauseList *clauses);

/* A paragraph, and what was made of it. */
typedef struct {
    Paragraph paragraph;
    bool counts; /* it is the sender's own */
    ClauseList clauses;
} ReadParagraph;

typedef LIST(ReadParagraph) ReadParagraphList;

/* Comes first, since a force may be ordered about, or formed from, above the line that forms it. */
void prose_expect_new_forces(ProseReader *reader, ReadParagraphList paragraphs);

#endif
