/* "Did you mean": finds the candidate nearest to a mistyped word. */
#ifndef BASE_GUESS_H
#define BASE_GUESS_H

#include <stdint.h>

#include "base/arena.h"

/* Any greater distance means that what was typed is part of a longer name. */
enum { GUESS_SLIPS_MAX = 3 };

/* A text made ready to compare, which is worth keeping if many guesses will consider it. */
typedef struct {
    const char *folded;
    int length;
    uint64_t letters;
} Spelling;

Spelling spelling_of(Arena *arena, const char *text);

typedef struct {
    Arena *arena;
    Spelling typed;
    const char *best; /* NULL while nothing is near enough */
    int distance;
} Guess;

Guess guess_start(Arena *arena, const char *typed);

/* Offers `answer`, judged by how `spelling` reads. */
void guess_consider(Guess *guess, const char *spelling, const char *answer);
void guess_consider_spelling(Guess *guess, const Spelling *spelling, const char *answer);

/* " Did you mean 'x'?" or nothing, to end a message with. */
const char *guess_hint(const Guess *guess);

#endif
