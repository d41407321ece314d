/* The words that spell an enumeration in files, options and output. */
#ifndef BASE_WORD_H
#define BASE_WORD_H

#include <stdbool.h>

#include "base/error.h"

typedef struct {
    const char *word;
    int value;
} Synonym;

typedef struct {
    const char *const *words; /* by value; "" spells "none" */
    int count;
    const Synonym *synonyms; /* further spellings that are read but never written; may be NULL */
    int synonym_count;
} Vocabulary;

#define WORDS(...)                                                                                 \
    .words = (const char *const[]){__VA_ARGS__},                                                   \
    .count = COUNT_OF(((const char *const[]){__VA_ARGS__}))
#define SYNONYMS(...)                                                                              \
    .synonyms = (const Synonym[]){__VA_ARGS__},                                                    \
    .synonym_count = COUNT_OF(((const Synonym[]){__VA_ARGS__}))

static inline const char *word_of(const Vocabulary *vocabulary, int value)
{
    return vocabulary->words[value];
}

/* The value that `text` spells, in any case, or -1. */
int word_find(Arena *arena, const Vocabulary *vocabulary, const char *text);

/* "green, veteran or elite" */
const char *word_choices(Arena *arena, const Vocabulary *vocabulary);

#endif
