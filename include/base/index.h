/* A hash table from strings to pointers. It keeps the caller's strings, not copies.
 * `(Index){.arena = arena}` is an empty one. */
#ifndef BASE_INDEX_H
#define BASE_INDEX_H

#include <stdint.h>

#include "base/arena.h"

typedef struct {
    const char *key;
    void *value;
    uint32_t hash;
} IndexSlot;

typedef struct {
    Arena *arena;
    IndexSlot *slots;
    uint32_t capacity;
    uint32_t used; /* slots, which a removed key still takes up */
    int count;     /* keys that are present */
} Index;

/* NULL if the key is absent. */
void *index_get(const Index *index, const char *key);

/* Adds or replaces, and gives what was there before. Putting NULL removes. */
void *index_put(Index *index, const char *key, void *value);

#endif
