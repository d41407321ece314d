/* Memory with one lifetime. An arena serves a command and is freed whole, so nothing that
 * lives in one has a destructor. Running out of memory ends the process. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* Forgets every allocation, but keeps a block for the next round of a loop. */
void arena_reset(Arena *arena);

/* Zeroed, aligned for any type, and never NULL. */
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull, malloc));

/* The same but not zeroed, for a caller that writes whatever it will read. */
void *arena_take(Arena *arena, size_t size) __attribute__((returns_nonnull, malloc));
void *arena_copy(Arena *arena, const void *source, size_t size) __attribute__((returns_nonnull));

/* Doubles an array's capacity. The old array stays readable, so a loop over it is safe. */
void *arena_grow(Arena *arena, const void *items, int *capacity, size_t item_size)
    __attribute__((returns_nonnull));

#define NEW(arena, Type) ((Type *)arena_alloc((arena), sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), sizeof(Type) * (size_t)(count)))

#endif
