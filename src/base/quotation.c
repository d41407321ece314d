#include "base/quotation.h"

size_t quotation_length(const char *text)
{
    if (*text != '"')
        return 0;
    for (const char *mark = strchr(text + 1, '"'); mark != NULL; mark = strchr(mark + 2, '"')) {
        if (mark[1] != '"')
            return (size_t)(mark + 1 - text);
    }
    return 0;
}

bool quotation_is_whole(const char *text)
{
    return *text == '"' && text[quotation_length(text)] == '\0';
}

const char *quotation_of(Arena *arena, const char *text)
{
    char *quotation = arena_alloc(arena, 2 * strlen(text) + sizeof "\"\"");
    char *end = quotation;
    for (*end++ = '"'; *text != '\0'; *end++ = *text++) {
        if (*text == '"')
            *end++ = '"';
    }
    *end = '"';
    return quotation;
}

const char *quotation_content(Arena *arena, const char *text)
{
    if (!quotation_is_whole(text))
        return text;
    char *content = arena_alloc(arena, strlen(text));
    size_t length = 0;
    for (text += 1 + strspn(text + 1, " "); text[1] != '\0'; text += *text == '"' ? 2 : 1)
        content[length++] = *text;
    while (length > 0 && content[length - 1] == ' ')
        content[--length] = '\0';
    return content;
}

static size_t part_length(const char *text, const char *separators)
{
    size_t length = 0;
    while (strchr(separators, text[length]) == NULL) {
        const bool opens_word = length == 0 || text[length - 1] == ' ';
        const size_t quoted = opens_word ? quotation_length(text + length) : 0;
        length += quoted > 0 ? quoted : 1;
    }
    return length;
}

TextList quotation_split(Arena *arena, const char *text, const char *separators)
{
    const bool has_quotes = strchr(text, '"') != NULL;
    return text_split_by(arena, text, separators, has_quotes ? part_length : strcspn);
}
