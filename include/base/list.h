/* Growable arrays in an arena, and the small arithmetic that every layer needs. */
#ifndef BASE_LIST_H
#define BASE_LIST_H

#include <stdbool.h>
#include <stddef.h>

#include "base/arena.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A zeroed list is empty. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *at;                                                                                  \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

/* Appends an item, which may be a compound literal. */
#define LIST_PUSH(arena, list, ...)                                                                \
    ((list)->at = (list)->count < (list)->capacity                                                 \
                      ? (list)->at                                                                 \
                      : arena_grow((arena), (list)->at, &(list)->capacity, sizeof *(list)->at),    \
     (list)->at[(list)->count] = (__VA_ARGS__), (void)(list)->count++)

#define LIST_END(list) ((list).count > 0 ? (list).at + (list).count : (list).at)

/* Points `item` at each element that the list held when the loop began. */
#define FOR_ITEMS(Type, item, list)                                                                \
    for (__typeof__(Type) *item = (list).at, *item##_end = LIST_END(list); item != item##_end;     \
         item++)

typedef LIST(const char *) TextList;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* The three divisions take amounts that are not negative, and cannot overflow on the way. */
static inline int divide_up(int amount, int divisor)
{
    return amount / divisor + (amount % divisor != 0);
}

/* amount * numerator / denominator, rounded down. */
static inline int scale_down(int amount, int numerator, int denominator)
{
    return (int)((long long)amount * numerator / denominator);
}

/* amount * numerator / denominator, with halves rounded up. */
static inline int scale_nearest(int amount, int numerator, int denominator)
{
    return (int)((2LL * amount * numerator + denominator) / (2LL * denominator));
}

#endif
