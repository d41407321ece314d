#include "base/word.h"

static int find_exactly(const Vocabulary *vocabulary, const char *text)
{
    for (int value = 0; value < vocabulary->count; value++) {
        if (*vocabulary->words[value] == *text && text_equal(vocabulary->words[value], text))
            return value;
    }
    for (int i = 0; i < vocabulary->synonym_count; i++) {
        if (text_equal(vocabulary->synonyms[i].word, text))
            return vocabulary->synonyms[i].value;
    }
    return -1;
}

int word_find(Arena *arena, const Vocabulary *vocabulary, const char *text)
{
    const int value = find_exactly(vocabulary, text);
    if (value >= 0)
        return value;
    const char *folded = text_fold(arena, text);
    return *folded != '\0' ? find_exactly(vocabulary, folded) : -1;
}

const char *word_choices(Arena *arena, const Vocabulary *vocabulary)
{
    TextList words = {0};
    for (int value = 0; value < vocabulary->count; value++) {
        if (*vocabulary->words[value] != '\0')
            LIST_PUSH(arena, &words, vocabulary->words[value]);
    }
    return text_series(arena, words, "or");
}
