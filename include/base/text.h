/* UTF-8 strings: building them, cleaning them as they enter, and comparing them as people do. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/arena.h"
#include "base/list.h"

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

enum { NAME_BYTES_MAX = 200 };

static inline bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
bool text_listed(TextList list, const char *text);

char *text_copy(Arena *arena, const char *text);
char *text_slice(Arena *arena, const char *text, size_t length);
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *text_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* Joins the parts that are not empty. Far cheaper than text_format, so keys are built with it. */
char *text_join(Arena *arena, const char *separator, const char *const *parts, int count);
#define TEXT_JOIN(arena, separator, ...)                                                           \
    text_join((arena), (separator), (const char *const[]){__VA_ARGS__},                            \
              COUNT_OF(((const char *const[]){__VA_ARGS__})))

/* Splits at any of the separators, trims each part and drops the empty ones. */
TextList text_split(Arena *arena, const char *text, const char *separators);

/* The same, where a function like strcspn says how far each part runs. */
typedef size_t PartLength(const char *text, const char *separators);
TextList text_split_by(Arena *arena, const char *text, const char *separators, PartLength *measure);

/* "a, b or c", with the given last word. */
char *text_series(Arena *arena, TextList items, const char *conjunction);

char *text_number(Arena *arena, long long number);  /* 12500 */
char *text_grouped(Arena *arena, long long number); /* 12,500 */
char *text_ordinal(Arena *arena, int number);       /* 3rd */
char *text_counted(Arena *arena, long long number, const char *one, const char *many);
char *text_capitalised(Arena *arena, const char *text);

/* In quotes, for a message. The start of a long text is enough to find it by. */
char *text_quoted(Arena *arena, const char *text);

/* One tidy line in composed form: odd spaces and line breaks become single spaces, curly quotes
 * straight ones, and invisible characters go. NULL if the bytes are not UTF-8. Whatever passes
 * through here is safe to write as XML. */
char *text_clean(Arena *arena, const char *bytes, size_t length);

/* What is left to compare when case, accents and punctuation do not count: "Crysler's Farm"
 * folds to "cryslers-farm". A key folds to itself. */
char *text_fold(Arena *arena, const char *text);

/* Whether they fold to the same. */
bool text_alike(Arena *arena, const char *a, const char *b);

/* Like text_fold, but "A+" and "A-" differ. Stops, commas, quotes and inner hyphens still do not
 * count. */
char *text_fold_with_signs(Arena *arena, const char *text);

/* A key for a name: ASCII, starting with a letter, prefixed with `noun` where it would not. If it
 * cannot hold all the name's letters it ends in a hash, so names that fold apart have different
 * keys. */
char *text_key(Arena *arena, const char *name, const char *noun);
/* Sixteen hexadecimal digits, which differ for different bytes. */
char *text_fingerprint(Arena *arena, const char *bytes, size_t size);

bool text_is_key(const char *text);

/* Terminal columns that the first `length` bytes take. */
int text_width(const char *text, size_t length);

#endif
