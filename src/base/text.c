#include "base/text.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>

enum { QUOTED_BYTES_MAX = 60 };

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    const size_t length = strlen(text);
    const size_t tail = strlen(suffix);
    return length >= tail && text_equal(text + length - tail, suffix);
}

bool text_listed(TextList list, const char *text)
{
    FOR_ITEMS (const char *const, item, list) {
        if (text_equal(*item, text))
            return true;
    }
    return false;
}

char *text_slice(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_take(arena, length + 1);
    copy[length] = '\0';
    return length > 0 ? memcpy(copy, text, length) : copy;
}

char *text_copy(Arena *arena, const char *text)
{
    return text_slice(arena, text, strlen(text));
}

char *text_vformat(Arena *arena, const char *format, va_list arguments)
{
    char usual[256];
    va_list again;
    va_copy(again, arguments);
    const size_t length = (size_t)max_int(0, vsnprintf(usual, sizeof usual, format, arguments));
    char *text = arena_alloc(arena, length + 1);
    if (length < sizeof usual)
        memcpy(text, usual, length);
    else
        (void)vsnprintf(text, length + 1, format, again);
    va_end(again);
    return text;
}

char *text_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

/* A separator is a byte or two, for which a loop is quicker than a call. */
char *text_join(Arena *arena, const char *separator, const char *const *parts, int count)
{
    const size_t gap = strlen(separator);
    size_t size = 1;
    for (int i = 0; i < count; i++)
        size += *parts[i] != '\0' ? strlen(parts[i]) + gap : 0;

    char *joined = arena_take(arena, size);
    char *end = joined;
    *end = '\0';
    for (int i = 0; i < count; i++) {
        if (*parts[i] == '\0')
            continue;
        for (const char *at = separator; end > joined && *at != '\0'; at++)
            *end++ = *at;
        end = stpcpy(end, parts[i]);
    }
    return joined;
}

TextList text_split(Arena *arena, const char *text, const char *separators)
{
    return text_split_by(arena, text, separators, strcspn);
}

TextList text_split_by(Arena *arena, const char *text, const char *separators, PartLength *measure)
{
    TextList parts = {0};
    while (*text != '\0') {
        text += strspn(text, " ");
        const size_t span = measure(text, separators);
        size_t length = span;
        while (length > 0 && text[length - 1] == ' ')
            length--;
        if (length > 0)
            LIST_PUSH(arena, &parts, text_slice(arena, text, length));
        text += span + (text[span] != '\0');
    }
    return parts;
}

char *text_series(Arena *arena, TextList items, const char *conjunction)
{
    if (items.count < 2)
        return text_join(arena, "", items.at, items.count);
    const char *leading = text_join(arena, ", ", items.at, items.count - 1);
    return TEXT_JOIN(arena, " ", leading, conjunction, items.at[items.count - 1]);
}

static char *spell_number(Arena *arena, long long number, bool grouped)
{
    char digits[32];
    char *start = digits + sizeof digits;
    unsigned long long rest = (unsigned long long)number;
    if (number < 0)
        rest = 0 - rest;
    for (int place = 0; place == 0 || rest > 0; place++, rest /= 10) {
        if (grouped && place > 0 && place % 3 == 0)
            *--start = ',';
        *--start = (char)('0' + rest % 10);
    }
    if (number < 0)
        *--start = '-';
    return text_slice(arena, start, (size_t)(digits + sizeof digits - start));
}

char *text_number(Arena *arena, long long number)
{
    return spell_number(arena, number, false);
}

char *text_grouped(Arena *arena, long long number)
{
    return spell_number(arena, number, true);
}

char *text_ordinal(Arena *arena, int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool plain = number % 10 > 3 || number % 100 / 10 == 1 || number < 0;
    return TEXT_JOIN(arena, "", text_number(arena, number), endings[plain ? 0 : number % 10]);
}

char *text_counted(Arena *arena, long long number, const char *one, const char *many)
{
    return TEXT_JOIN(arena, " ", text_grouped(arena, number), number == 1 ? one : many);
}

char *text_capitalised(Arena *arena, const char *text)
{
    char *copy = text_copy(arena, text);
    copy[0] = (char)toupper((unsigned char)copy[0]);
    return copy;
}

char *text_quoted(Arena *arena, const char *text)
{
    size_t length = strnlen(text, QUOTED_BYTES_MAX);
    while (((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    return text_format(arena, "'%.*s%s'", (int)length, text, text[length] != '\0' ? "..." : "");
}

char *text_fingerprint(Arena *arena, const char *bytes, size_t size)
{
    unsigned char hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)bytes, size, NULL, 0);
    return sodium_bin2hex(arena_alloc(arena, sizeof hash + 1), sizeof hash + 1, hash,
                          sizeof hash / 2);
}
