/* The orders that one reading of a sentence comes to: one for each of its subjects, and any that
 * those need besides. */
#ifndef INTEL_EXPANSION_H
#define INTEL_EXPANSION_H

#include "intel/placeholder.h"
#include "intel/sentence.h"

/* Appends them. Returns NULL, or else the cause. */
const char *expansion_of(const NameResolver *resolver, OrderReading *reading,
                         InstructionList *list);

#endif
