/* Dice without a stream. A die is SipHash of its key and count, under a secret drawn from the
 * campaign's seed, so one more roll changes no other and undo is never a reroll. */
#ifndef BASE_DICE_H
#define BASE_DICE_H

#include <stdint.h>

#include "base/arena.h"

typedef struct {
    unsigned char secret[16];
} Dice;

Dice dice_from_seed(const char *seed);

/* Unrelated dice for a named purpose, such as a preview that must not give away the result. */
Dice dice_derive(const Dice *dice, const char *purpose);

/* 1 to `sides`. `count` tells apart the dice of one roll, from 0. */
int dice_roll(const Dice *dice, const char *key, int count, int sides);

/* NULL if `shown`, such as "3 4", is what that roll gives; and otherwise what it does give. */
const char *dice_mismatch(Arena *arena, const Dice *dice, const char *key, int sides,
                          const char *shown);

/* 32 hexadecimal digits from the system's generator, for a seed or a token. */
const char *dice_new_secret(Arena *arena);

/* A fast stream for the inside of one simulated fight, started from one keyed die. */
typedef struct {
    uint64_t state;
} Random;

Random random_from(const Dice *dice, const char *key, int count);

/* SplitMix64, by Steele, Lea and Flood. */
static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* 1 to `sides`. */
static inline int random_die(Random *random, int sides)
{
    return 1 + (int)(((random_next(random) >> 32) * (uint64_t)sides) >> 32);
}

/* The hash of its secret seed that a campaign publishes when it starts. It is plain SHA-256, so
 * that a player can check a revealed seed with `printf %s SEED | sha256sum`. 64 hexadecimal
 * digits. */
const char *seed_hash(Arena *arena, const char *seed);

#endif
