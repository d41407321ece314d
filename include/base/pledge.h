/* The hash of its secret seed that a campaign publishes when it starts. It is plain SHA-256, so
 * that a player can check a revealed seed with `printf %s SEED | sha256sum`. */
#ifndef BASE_PLEDGE_H
#define BASE_PLEDGE_H

#include "base/arena.h"

/* 64 hexadecimal digits. */
const char *pledge_of_seed(Arena *arena, const char *seed);

#endif
