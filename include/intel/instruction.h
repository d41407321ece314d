/* An order as a player words it: to be given, or to be taken back. */
#ifndef INTEL_INSTRUCTION_H
#define INTEL_INSTRUCTION_H

#include "model/order.h"

typedef struct {
    Order order;
    bool cancel;      /* take the order back, instead of giving it */
    const char *note; /* on how the sentence was taken; may be NULL */
    bool sweeping;    /* it is one of all the orders that were cancelled, and was not named */
} Instruction;
typedef LIST(Instruction) InstructionList;

#endif
