/* The words that any march may have beyond its phrase: "via Utica, then to Buffalo, and dig in". */
#ifndef INTEL_ONWARD_H
#define INTEL_ONWARD_H

#include "intel/sentence.h"

/* Reads one phrase of the grammar. Unless it `explains`, the cause that it returns may be empty. */
typedef const char *PhraseReader(const NameResolver *resolver, const char *sentence, bool explains,
                                 InstructionList *list);

/* Whether the sentence has any such words. */
bool onward_is_in(Arena *arena, const char *sentence);

/* Sets the list to the orders of such a sentence. Returns NULL, or else the cause. */
const char *onward_read(const NameResolver *resolver, const char *sentence, PhraseReader *read,
                        bool explains, InstructionList *list);

#endif
