#include "base/pledge.h"

#include <sodium.h>
#include <string.h>

const char *pledge_of_seed(Arena *arena, const char *seed)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)seed, strlen(seed));
    const size_t size = 2 * sizeof hash + 1;
    return sodium_bin2hex(arena_alloc(arena, size), size, hash, sizeof hash);
}
