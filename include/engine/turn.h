/* What every rule of the engine works with, and how it throws dice, asks a player and
 * keeps the ledgers. It makes news through engine/news.h. */
#ifndef ENGINE_TURN_H
#define ENGINE_TURN_H

#include "base/dice.h"
#include "model/rules.h"
#include "model/world.h"
#include "rules/roll.h"

typedef struct Turn Turn;
struct Turn {
    World *world;
    const Rules *rules;
    const Dice *dice;
    Arena *scratch; /* may be emptied after any phase; what a record keeps goes in world->arena */

    bool resolve_battles;      /* with the quick model, instead of waiting for them */
    int games;                 /* or, if above 0, wait only for so many of the best in a month */
    bool ask;                  /* stop for the players' choices */
    bool by_hand[TABLE_COUNT]; /* stop for real dice on these tables */
    bool rehearsed;            /* it is played on one side's knowledge, so no enemy turns out */

    /* Lets computer players give their orders as each month opens. May be NULL. */
    void (*plan)(Turn *turn);
    void *planner;      /* for `plan` to keep what it likes in */
    TextList stand_ins; /* the keys of sides and players whose orders `plan` gives for now */

    const struct Roads *roads; /* worked out when first needed, by engine/field/theatre.h */

    LIST(Decision) unanswered; /* met in the present phase */
};

static inline Date turn_date(const Turn *turn)
{
    return world_date(turn->world);
}

/* Gives the roll its key and its dice: real ones if they have been entered, else the seed's. */
void turn_throw(Turn *turn, Roll *roll);

/* Every thrown roll is logged once, with its result, which is not worked out in a quiet world. */
#define LOG_ROLL(turn, roll, result)                                                               \
    ((turn)->world->quiet ? (void)0 : turn_log_roll((turn), (roll), (result)))
void turn_log_roll(Turn *turn, const Roll *roll, const char *result);

/* True if a choice may have an answer, so that it is worth wording the question. */
bool turn_is_asking(const Turn *turn);

/* The answer if there is one, and otherwise NULL, upon which the rule goes on with its default.
 * If the turn stops for choices, the phase is then taken back, and run again once the answer is
 * in. The dice being keyed, it comes to the same point. */
const char *turn_ask(Turn *turn, const Decision *question);

/* For an answer that other answers have made illegal. A computer player is never asked. */
void turn_ask_again(Turn *turn, const Decision *question);

/* The only ways in which supply and victory points change, so that the ledgers always add up. */

/* A side never spends more than it has: look first. */
void ledger_supply(Turn *turn, Side side, int points, const char *reason, ...) PRINTF_LIKE(4);

/* Moves the total in this side's favour, or against it for negative points. */
void ledger_victory(Turn *turn, Side side, int points, Audience audience, const char *reason, ...)
    PRINTF_LIKE(5);

#endif
