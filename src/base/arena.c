#include "base/arena.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer every allocation is a block of its own, so that overruns are caught. */
#ifdef MUSTER_SANITIZED
enum { BLOCK_BYTES = 0, ALIGNMENT = 1 };
#else
enum { BLOCK_BYTES = 64 * 1024, ALIGNMENT = alignof(max_align_t) };
#endif

enum { FIRST_CAPACITY = 8 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    alignas(max_align_t) char bytes[];
} ArenaBlock;

struct Arena {
    ArenaBlock *blocks;
    ArenaBlock *shared; /* the block that small allocations are cut from */
    size_t left;
};

static void *or_die(void *memory)
{
    if (memory == NULL) {
        (void)fputs("muster: out of memory; nothing was changed.\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return memory;
}

static ArenaBlock *add_block(Arena *arena, void *memory)
{
    ArenaBlock *block = or_die(memory);
    block->older = arena->blocks;
    arena->blocks = block;
    return block;
}

static void free_blocks_except(Arena *arena, ArenaBlock *kept)
{
    for (ArenaBlock *block = arena->blocks, *older = NULL; block != NULL; block = older) {
        older = block->older;
        if (block != kept)
            free(block);
    }
    arena->blocks = kept;
}

Arena *arena_new(void)
{
    return or_die(calloc(1, sizeof(Arena)));
}

void arena_free(Arena *arena)
{
    if (arena == NULL)
        return;
    free_blocks_except(arena, NULL);
    free(arena);
}

void arena_reset(Arena *arena)
{
    free_blocks_except(arena, arena->shared);
    if (arena->shared != NULL) {
        arena->shared->older = NULL;
        arena->left = BLOCK_BYTES;
    }
}

static bool is_large(size_t size)
{
    return BLOCK_BYTES == 0 || size > BLOCK_BYTES / 4;
}

/* Kept apart, so that the usual case needs no more than a few registers. */
__attribute__((noinline)) static void *take_from_new_block(Arena *arena, size_t size)
{
    if (is_large(size))
        return add_block(arena, malloc(sizeof(ArenaBlock) + size))->bytes;
    arena->shared = add_block(arena, malloc(sizeof(ArenaBlock) + BLOCK_BYTES));
    arena->left = BLOCK_BYTES - size;
    return arena->shared->bytes;
}

void *arena_take(Arena *arena, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size >= arena->left)
        return take_from_new_block(arena, size);
    void *memory = arena->shared->bytes + (BLOCK_BYTES - arena->left);
    arena->left -= size;
    return memory;
}

/* The system gives large blocks already zeroed, and only as they are touched. */
void *arena_alloc(Arena *arena, size_t size)
{
    return is_large(size) ? add_block(arena, calloc(1, sizeof(ArenaBlock) + size))->bytes
                          : memset(arena_take(arena, size), 0, size);
}

void *arena_copy(Arena *arena, const void *source, size_t size)
{
    void *copy = arena_take(arena, size);
    return size > 0 ? memcpy(copy, source, size) : copy;
}

void *arena_grow(Arena *arena, const void *items, int *capacity, size_t item_size)
{
    const size_t used = (size_t)*capacity * item_size;
    *capacity = *capacity > 0 ? *capacity * 2 : FIRST_CAPACITY;
    void *grown = arena_take(arena, (size_t)*capacity * item_size);
    return items != NULL ? memcpy(grown, items, used) : grown;
}
