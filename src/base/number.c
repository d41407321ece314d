#include "base/number.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/word.h"

enum { NUMBER_MAX = 1000000000, GROUP_DIGITS = 3 };

static const char digits[] = "0123456789";
static const char not_whole[] = "is not a whole number";
static const char too_large[] = "is too large";

static int read_sign(const char **text)
{
    static const char en_dash[] = "\xE2\x80\x93";
    if (text_starts_with(*text, en_dash)) {
        *text += strlen(en_dash);
        return -1;
    }
    const char first = **text;
    *text += first == '+' || first == '-';
    return first == '-' ? -1 : 1;
}

/* Appends `count` digits to the value, which sticks once it is past NUMBER_MAX. */
static const char *read_digits(const char *text, size_t count, long long *value)
{
    for (; count > 0; count--, text++) {
        if (*value <= NUMBER_MAX)
            *value = *value * 10 + (*text - '0');
    }
    return text;
}

/* 2-Jan, 01/02/2026, 03:01:00: what a spreadsheet makes of 1-2 or 3:1. */
static bool looks_like_date(const char *text)
{
    const char *mark = strpbrk(text, "/-:");
    const char *dot = strchr(text, '.');
    if (dot != NULL && isdigit((unsigned char)*text) && strchr(dot + 1, '.') != NULL)
        return true;
    return mark != NULL && mark > text && isalnum((unsigned char)mark[1]) &&
           strpbrk(text, digits) != NULL;
}

static const char *why_not_a_number(const char *text)
{
    if (*text == '#')
        return "is a spreadsheet's error; mend the formula in that cell";
    if (strstr(text, "E+") != NULL || strstr(text, "e+") != NULL)
        return "is in scientific notation, which may have lost digits; format the cell as a plain "
               "number";
    return looks_like_date(text) ? "looks like a date or a time, which a spreadsheet may have made "
                                   "of it; format the cell as a number and type one whole number"
                                 : not_whole;
}

const char *number_parse(const char *text, int *number)
{
    const int sign = read_sign(&text);
    const size_t leading = strspn(text, digits);
    if (leading == 0)
        return why_not_a_number(text);

    long long value = 0;
    const char *at = read_digits(text, leading, &value);
    const bool may_group = leading <= GROUP_DIGITS && *text != '0';
    char separator = '\0';
    if (may_group && *at != '\0' && strchr(", '", *at) != NULL)
        separator = *at;
    while (separator != '\0' && *at == separator && strspn(at + 1, digits) == GROUP_DIGITS)
        at = read_digits(at + 1, GROUP_DIGITS, &value);

    if (*at == '.' || *at == ',') {
        const size_t decimals = strspn(at + 1, digits);
        if (may_group && at == text + leading && decimals == GROUP_DIGITS && at[4] == '\0')
            return "could be thousands or a decimal; write it with no separator";
        if (decimals > 0 && strspn(at + 1, "0") == decimals)
            at += 1 + decimals;
    }
    if (*at != '\0')
        return why_not_a_number(text);
    if (value > NUMBER_MAX)
        return too_large;
    *number = sign * (int)value;
    return NULL;
}

const char *number_parse_fixed(const char *text, int decimals, int *number)
{
    const int sign = read_sign(&text);
    const size_t leading = strspn(text, digits);
    long long value = 0;
    const char *at = read_digits(text, leading, &value);
    at += *at == '.' || *at == ',';
    const size_t given = strspn(at, digits);
    if (leading + given == 0 || at[given] != '\0')
        return looks_like_date(text) ? why_not_a_number(text) : "is not a number";

    for (size_t place = 0; place < (size_t)decimals; place++)
        read_digits(place < given ? at + place : "0", 1, &value);
    value += given > (size_t)decimals && at[decimals] >= '5';
    if (value > NUMBER_MAX)
        return too_large;
    *number = sign * (int)value;
    return NULL;
}

const char *number_fixed_text(Arena *arena, long long number, int decimals)
{
    if (decimals == 0)
        return text_number(arena, number);
    long long unit = 1;
    for (int place = 0; place < decimals; place++)
        unit *= 10;
    return text_format(arena, "%s%lld.%0*lld", number < 0 ? "-" : "", llabs(number) / unit,
                       decimals, llabs(number) % unit);
}

/* With the words that a French, German or Spanish spreadsheet writes for TRUE and FALSE. */
static const Vocabulary flag_words = {
    WORDS("no", "yes"),
    SYNONYMS({"", 0}, {"-", 0}, {"n", 0}, {"0", 0}, {"0.0", 0}, {"false", 0}, {"faux", 0},
             {"falsch", 0}, {"falso", 0}, {"y", 1}, {"x", 1}, {"1", 1}, {"1.0", 1}, {"true", 1},
             {"vrai", 1}, {"wahr", 1}, {"verdadero", 1})};

const char *number_parse_flag(Arena *arena, const char *text, bool *flag)
{
    const int value = word_find(arena, &flag_words, text);
    if (value < 0)
        return "is not yes or no";
    *flag = value == 1;
    return NULL;
}
