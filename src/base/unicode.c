/* The half of base/text.h that needs to know about Unicode. */
#include "base/text.h"

#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <utf8proc.h>

enum { KEY_LETTERS_MAX = 64, MARK_DIGITS = 12, CASE_BIT = 'a' - 'A' };

typedef utf8proc_int32_t Codepoint;

static bool is_plain_ascii(const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)bytes[i] < ' ' || (unsigned char)bytes[i] > '~')
            return false;
    }
    return true;
}

/* NULL if the text is not UTF-8. */
static char *map_unicode(Arena *arena, const char *bytes, size_t length, int options,
                         utf8proc_custom_func replace)
{
    utf8proc_uint8_t *mapped = NULL;
    const utf8proc_ssize_t size =
        utf8proc_map_custom((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)length, &mapped,
                            (utf8proc_option_t)(options | UTF8PROC_STABLE), replace, NULL);
    char *text = size < 0 ? NULL : text_slice(arena, (const char *)mapped, (size_t)size);
    free(mapped);
    return text;
}

static Codepoint plain_form(Codepoint point, void *unused)
{
    enum { ZERO_WIDTH_SPACE = 0x200B }; /* which UTF8PROC_IGNORE then drops */
    (void)unused;
    if (point >= 0x2018 && point <= 0x201B)
        return '\'';
    if (point >= 0x201C && point <= 0x201F)
        return '"';
    if (point == 0x2212 || point == 0x2010 || point == 0x2011)
        return '-';
    if (point == 0xFFFE || point == 0xFFFF)
        return ZERO_WIDTH_SPACE;

    switch (utf8proc_category(point)) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return ' ';
    case UTF8PROC_CATEGORY_CC:
        return point >= '\t' && point <= '\r' ? ' ' : ZERO_WIDTH_SPACE;
    default:
        return point;
    }
}

static char *squeeze_spaces(char *text)
{
    char *end = text;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at != ' ' || (end > text && at[1] != ' ' && at[1] != '\0'))
            *end++ = *at;
    }
    *end = '\0';
    return text;
}

char *text_clean(Arena *arena, const char *bytes, size_t length)
{
    char *text =
        is_plain_ascii(bytes, length)
            ? text_slice(arena, bytes, length)
            : map_unicode(arena, bytes, length, UTF8PROC_COMPOSE | UTF8PROC_IGNORE, plain_form);
    return text != NULL ? squeeze_spaces(text) : NULL;
}

static Codepoint plain_dashes(Codepoint point, void *unused)
{
    return utf8proc_category(point) == UTF8PROC_CATEGORY_PD ? '-' : plain_form(point, unused);
}

/* Lower-cases in place, and leaves one hyphen for each run of anything but letters and digits. */
static char *hyphenate(char *text, bool ascii_only)
{
    char *end = text;
    bool gap = false;
    for (const char *at = text; *at != '\0'; at++) {
        const unsigned char byte = (unsigned char)*at;
        const bool letter = (byte | CASE_BIT) >= 'a' && (byte | CASE_BIT) <= 'z';
        if (letter || (byte >= '0' && byte <= '9') || (byte > 0x7F && !ascii_only)) {
            if (gap && end > text)
                *end++ = '-';
            *end++ = (char)(letter ? byte | CASE_BIT : byte);
            gap = false;
        } else if (byte != '\'') {
            gap = true;
        }
    }
    *end = '\0';
    return text;
}

char *text_fold(Arena *arena, const char *text)
{
    const int options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                        UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
    const size_t length = strlen(text);
    char *plain = is_plain_ascii(text, length)
                      ? NULL
                      : map_unicode(arena, text, length, options, plain_dashes);
    return hyphenate(plain != NULL ? plain : text_slice(arena, text, length), false);
}

static bool is_small_letter_or_digit(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
}

/* Most pairs are settled where they first differ, with no folding. */
bool text_alike(Arena *arena, const char *a, const char *b)
{
    size_t at = 0;
    while (a[at] == b[at] && a[at] != '\0')
        at++;
    if (a[at] == b[at])
        return true;
    if (is_small_letter_or_digit(a[at]) && is_small_letter_or_digit(b[at]))
        return false;
    return text_equal(text_fold(arena, a), text_fold(arena, b));
}

char *text_fold_with_signs(Arena *arena, const char *text)
{
    char *signs = arena_alloc(arena, strlen(text) + 1);
    char *end = signs;
    for (const char *at = text; *at != '\0'; at++) {
        const bool joins = *at == '-' && at > text && at[1] != '\0';
        if (ispunct((unsigned char)*at) && !joins && strchr(".,'\"", *at) == NULL)
            *end++ = *at;
    }
    return TEXT_JOIN(arena, " ", text_fold(arena, text), signs);
}

/* As much of the name as a key can hold, and a hash of the whole. Keys are stored, so the hash
 * must never change. */
static char *abridge(Arena *arena, const char *whole, const char *noun)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    char mark[MARK_DIGITS + 1];
    crypto_hash_sha256(hash, (const unsigned char *)whole, strlen(whole));
    sodium_bin2hex(mark, sizeof mark, hash, MARK_DIGITS / 2);
    char *stem = hyphenate(text_copy(arena, whole), true);
    stem[strnlen(stem, KEY_LETTERS_MAX - MARK_DIGITS - 1)] = '\0';
    return TEXT_JOIN(arena, "-", *stem != '\0' ? hyphenate(stem, true) : noun, mark);
}

char *text_key(Arena *arena, const char *name, const char *noun)
{
    char *key = text_fold(arena, name);
    const size_t length = strlen(key);
    if (length == 0)
        return *name != '\0' ? abridge(arena, name, noun) : text_copy(arena, noun);
    if (length > KEY_LETTERS_MAX || !is_plain_ascii(key, length))
        key = abridge(arena, key, noun);
    return islower((unsigned char)key[0]) ? key : TEXT_JOIN(arena, "-", noun, key);
}

bool text_is_key(const char *text)
{
    if (*text < 'a' || *text > 'z')
        return false;
    for (; *text != '\0'; text++) {
        if (!is_small_letter_or_digit(*text) && (*text != '-' || text[1] == '-' || text[1] == '\0'))
            return false;
    }
    return true;
}

int text_width(const char *text, size_t length)
{
    if (is_plain_ascii(text, length))
        return (int)length;
    int width = 0;
    for (size_t at = 0; at < length;) {
        Codepoint point = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text + at,
                                                       (utf8proc_ssize_t)(length - at), &point);
        width += size > 0 ? utf8proc_charwidth(point) : 1;
        at += size > 0 ? (size_t)size : 1;
    }
    return width;
}
