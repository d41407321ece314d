/* The steps in reading a sentence that have files of their own. */
#ifndef INTEL_SENTENCE_PARTS_H
#define INTEL_SENTENCE_PARTS_H

#include "intel/instruction.h"
#include "intel/placeholder.h"

/* Appends the orders that a reading comes to: one for each of its subjects, and any that those need
 * besides. Returns NULL, or else the cause. */
const char *expansion_of(const NameResolver *resolver, OrderReading *reading,
                         InstructionList *list);

/* Whether the sentence has words that any march may add to its phrase: "via Utica, then to Buffalo,
 * and dig in". */
bool onward_is_in(Arena *arena, const char *sentence);

/* Reads one phrase of the grammar. Unless it `explains`, the cause that it returns may be empty. */
typedef const char *PhraseReader(const NameResolver *resolver, const char *sentence, bool explains,
                                 InstructionList *list);

/* Sets the list to the orders of a sentence with such words. Returns NULL, or else the cause. */
const char *onward_read(const NameResolver *resolver, const char *sentence, PhraseReader *read,
                        bool explains, InstructionList *list);

#endif
