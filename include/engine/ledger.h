/* The only ways in which supply and victory points change, so that the ledgers always add up. */
#ifndef ENGINE_LEDGER_H
#define ENGINE_LEDGER_H

#include "engine/turn.h"

/* A side never spends more than it has: look first. */
void ledger_supply(Turn *turn, Side side, int points, const char *reason, ...) PRINTF_LIKE(4);

/* Moves the total in this side's favour, or against it for negative points. */
void ledger_victory(Turn *turn, Side side, int points, Audience audience, const char *reason, ...)
    PRINTF_LIKE(5);

#endif
