/* "Did you mean": finds the candidate nearest to a mistyped word. */
#ifndef BASE_GUESS_H
#define BASE_GUESS_H

#include "base/arena.h"

typedef struct {
    Arena *arena;
    const char *typed; /* folded */
    const char *best;  /* NULL while nothing is near enough */
    int distance;
} Guess;

Guess guess_start(Arena *arena, const char *typed);

/* Offers `answer`, judged by how `spelling` reads. */
void guess_consider(Guess *guess, const char *spelling, const char *answer);

/* " Did you mean 'x'?" or nothing, to end a message with. */
const char *guess_hint(const Guess *guess);

#endif
