/* A stretch of a player's own words, and what was made of it. */
#ifndef INTEL_CLAUSE_H
#define INTEL_CLAUSE_H

#include "intel/instruction.h"
#include "intel/order_file.h"

typedef enum { CLAUSE_ORDER, CLAUSE_NEGATED, CLAUSE_UNREAD, CLAUSE_CHAT } ClauseKind;

typedef struct {
    ClauseKind kind;
    const OrderLine *line; /* that it begins on */
    const char *text;
    InstructionList instructions; /* of an order, or of one that is negated */
    const char *fault;            /* of one that is unread */
} Clause;

typedef LIST(Clause) ClauseList;

#endif
