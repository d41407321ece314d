#include "base/dice.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"

_Static_assert(sizeof(Dice) == crypto_shorthash_KEYBYTES, "a Dice is one SipHash key");

enum { USUAL_KEY_BYTES = 256, COUNT_BYTES = 4, SECRET_BYTES = 16 };

static Dice hash_to_dice(const char *text, const Dice *parent)
{
    Dice dice;
    crypto_generichash(dice.secret, sizeof dice.secret, (const unsigned char *)text, strlen(text),
                       parent != NULL ? parent->secret : NULL, parent != NULL ? sizeof *parent : 0);
    return dice;
}

Dice dice_from_seed(const char *seed)
{
    return hash_to_dice(seed, NULL);
}

Dice dice_derive(const Dice *dice, const char *purpose)
{
    return hash_to_dice(purpose, dice);
}

/* SipHash-2-4 of the count, as four little-endian bytes, and then the key. */
static uint64_t keyed_bits(const Dice *dice, const char *key, int count)
{
    unsigned char usual[USUAL_KEY_BYTES];
    const size_t length = strlen(key);
    Arena *spill = COUNT_BYTES + length >= sizeof usual ? arena_new() : NULL;
    unsigned char *message = spill != NULL ? arena_alloc(spill, COUNT_BYTES + length + 1) : usual;
    for (int i = 0; i < COUNT_BYTES; i++)
        message[i] = (unsigned char)((unsigned)count >> (8 * i));
    memcpy(message + COUNT_BYTES, key, length + 1);

    unsigned char hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, message, COUNT_BYTES + length, dice->secret);
    arena_free(spill);

    uint64_t bits = 0;
#pragma GCC unroll 8 /* which makes it one load */
    for (size_t i = 0; i < sizeof hash; i++)
        bits |= (uint64_t)hash[i] << (8 * i);
    return bits;
}

/* The remainder's bias is under one part in 10^17 for any die in the game. */
int dice_roll(const Dice *dice, const char *key, int count, int sides)
{
    return 1 + (int)(keyed_bits(dice, key, count) % (uint64_t)sides);
}

Random random_from(const Dice *dice, const char *key, int count)
{
    return (Random){keyed_bits(dice, key, count)};
}

const char *dice_mismatch(Arena *arena, const Dice *dice, const char *key, int sides,
                          const char *shown)
{
    const TextList faces = text_split(arena, shown, " ,");
    bool same = faces.count > 0;
    TextList rolled = {0};
    for (int i = 0; i < max_int(faces.count, 1); i++) {
        const int die = dice_roll(dice, key, i, sides);
        int pips = 0;
        same = same && number_parse(faces.at[i], &pips) == NULL && pips == die;
        LIST_PUSH(arena, &rolled, text_number(arena, die));
    }
    return same ? NULL : text_join(arena, " ", rolled.at, rolled.count);
}

const char *dice_new_secret(Arena *arena)
{
    if (sodium_init() < 0)
        abort();
    unsigned char bytes[SECRET_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    const size_t size = 2 * sizeof bytes + 1;
    return sodium_bin2hex(arena_alloc(arena, size), size, bytes, sizeof bytes);
}

const char *seed_hash(Arena *arena, const char *seed)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)seed, strlen(seed));
    const size_t size = 2 * sizeof hash + 1;
    return sodium_bin2hex(arena_alloc(arena, size), size, hash, sizeof hash);
}
