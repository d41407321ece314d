#include "base/guess.h"

#include <stdlib.h>

#include "base/text.h"

enum { LETTERS_MAX = 80, FAR = 1000 };

/* Insertions, deletions, substitutions and swaps of neighbours; or FAR if more than `limit`. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the limit
static int edit_distance(const char *a, int a_length, const char *b, int b_length, int limit)
{
    if (abs(a_length - b_length) > limit)
        return FAR;
    for (; a_length > 0 && b_length > 0 && *a == *b; a++, b++)
        a_length--, b_length--;
    if (a_length == 0 || b_length == 0)
        return a_length + b_length;
    if (limit == 0)
        return FAR;
    const bool swapped = a_length > 1 && b_length > 1 && a[0] == b[1] && a[1] == b[0];
    const int steps[][2] = {{1, 1}, {1, 0}, {0, 1}, {2, 2}};
    int best = FAR;
    for (int i = 0; i < COUNT_OF(steps) - !swapped; i++)
        best = min_int(best, 1 + edit_distance(a + steps[i][0], a_length - steps[i][0],
                                               b + steps[i][1], b_length - steps[i][1], limit - 1));
    return best;
}

/* A bit for each letter or digit in the text. An edit adds at most one, and takes at most one. */
static uint64_t letters_in(const char *text, int length)
{
    uint64_t letters = 0;
    for (int i = 0; i < length; i++)
        letters |= UINT64_C(1) << (((unsigned char)text[i] + (text[i] <= '9' ? 16U : 0U)) % 64);
    return letters;
}

static bool has_more_than(uint64_t letters, int count)
{
    for (; letters != 0 && count > 0; count--)
        letters &= letters - 1;
    return letters != 0;
}

Spelling spelling_of(Arena *arena, const char *text)
{
    const char *folded = text_fold(arena, text);
    const int length = (int)strnlen(folded, LETTERS_MAX);
    return (Spelling){folded, length, letters_in(folded, length)};
}

/* A slip of the fingers is nearer than part of a longer name. */
static int distance_to(const Spelling *typed, const Spelling *candidate)
{
    const int allowed = min_int(1 + typed->length / 5, GUESS_SLIPS_MAX);
    const uint64_t lacking = typed->letters & ~candidate->letters;
    if (has_more_than(lacking, allowed))
        return FAR;
    if (!has_more_than(candidate->letters & ~typed->letters, allowed)) {
        const int distance = edit_distance(typed->folded, typed->length, candidate->folded,
                                           candidate->length, allowed);
        if (distance <= allowed && distance < typed->length)
            return distance;
    }
    return typed->length >= 4 && lacking == 0 && strstr(candidate->folded, typed->folded) != NULL
               ? allowed + candidate->length
               : FAR;
}

Guess guess_start(Arena *arena, const char *typed)
{
    return (Guess){.arena = arena, .typed = spelling_of(arena, typed), .distance = FAR};
}

void guess_consider(Guess *guess, const char *spelling, const char *answer)
{
    const Spelling prepared = spelling_of(guess->arena, spelling);
    guess_consider_spelling(guess, &prepared, answer);
}

void guess_consider_spelling(Guess *guess, const Spelling *spelling, const char *answer)
{
    const int distance = distance_to(&guess->typed, spelling);
    if (distance < guess->distance) {
        guess->distance = distance;
        guess->best = answer;
    }
}

const char *guess_hint(const Guess *guess)
{
    return guess->best != NULL ? text_format(guess->arena, " Did you mean '%s'?", guess->best) : "";
}
