/* The account of a tabletop game: what happened, a line at a time. A game that is played only for
 * its result has none, and then nothing is worded. */
#ifndef TABLETOP_PLAY_ACCOUNT_H
#define TABLETOP_PLAY_ACCOUNT_H

#include "base/buffer.h"
#include "model/terms.h"

typedef struct {
    const char *text;
    int turn;
    bool detail; /* dice, modifiers and whatever came to nothing */
    Side secret; /* the only side that may read it, or SIDE_NONE */
} AccountLine;

typedef struct {
    Arena *arena;
    int turn;
    Side secret; /* of the lines that are added from now on */
    LIST(AccountLine) lines;
} Account;

void account_add(Account *account, bool detail, const char *format, ...) PRINTF_LIKE(3);

/* What follows is for this side alone, until it is called with SIDE_NONE. `account` may be NULL. */
void account_confide(Account *account, Side side);

/* `teller` is anything with an `account`, which may be NULL. */
#define TELL_AS(teller, detail, ...)                                                               \
    ((teller)->account == NULL ? (void)0 : account_add((teller)->account, (detail), __VA_ARGS__))
#define TELL(teller, ...) TELL_AS(teller, false, __VA_ARGS__)
#define DETAIL(teller, ...) TELL_AS(teller, true, __VA_ARGS__)

/* A sum of named modifiers. `(Modifiers){game->account}` is an empty one. */
typedef struct {
    Account *account;
    int total;
    const char *words;
} Modifiers;

void modifiers_word(Modifiers *modifiers, const char *name, int value);

/* One of 0 leaves no trace. */
static inline void modifiers_add(Modifiers *modifiers, const char *name, int value)
{
    modifiers->total += value;
    if (value != 0 && modifiers->account != NULL)
        modifiers_word(modifiers, name, value);
}

/* Lists them in the account under this label, and gives their total. */
int modifiers_close(const Modifiers *modifiers, const char *label);

#endif
