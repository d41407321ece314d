/* Orders as plain sentences, and back again. Reading only finds what a sentence means: whether
 * it may be done is for intel/order_check.h. Each function leaves only its result in the
 * resolver's arena. */
#ifndef INTEL_SENTENCE_H
#define INTEL_SENTENCE_H

#include "intel/instruction.h"
#include "intel/name_resolver.h"

/* For one side. A sentence with several subjects is several orders. Returns NULL, or else
 * the cause, as a sentence without its capital. */
const char *sentence_read(const NameResolver *resolver, const char *sentence,
                          InstructionList *instructions);

/* The same without the cause, and so far quicker on what is no order. */
bool sentence_try(const NameResolver *resolver, const char *sentence,
                  InstructionList *instructions);

/* Whether the sentence gives this order, and no other. */
bool sentence_says(const NameResolver *resolver, const char *sentence, const Order *order);

/* "move Northern Army to Plattsburgh", which sentence_read reads as the same order. */
const char *sentence_write(const NameResolver *resolver, const Order *order);

/* Odds in percent as an order words them: "3 to 2". */
const char *sentence_odds(Arena *arena, int percent);

#endif
