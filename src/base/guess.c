#include "base/guess.h"

#include <stdlib.h>

#include "base/text.h"

enum { LETTERS_MAX = 80, FAR = 1000 };

/* Insertions, deletions, substitutions and swaps of neighbours. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int rows[3][LETTERS_MAX + 1] = {{0}};
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] =
                min_int(min_int(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_int(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

/* A slip of the fingers is nearer than part of a longer name. */
static int distance_to(const char *typed, const char *candidate)
{
    const int length = (int)strnlen(typed, LETTERS_MAX);
    const int candidate_length = (int)strnlen(candidate, LETTERS_MAX);
    const int allowed = min_int(1 + length / 5, 3);
    if (abs(length - candidate_length) <= allowed) {
        const int distance = edit_distance(typed, length, candidate, candidate_length);
        if (distance <= allowed && distance < length)
            return distance;
    }
    return length >= 4 && strstr(candidate, typed) != NULL ? allowed + candidate_length : FAR;
}

Guess guess_start(Arena *arena, const char *typed)
{
    return (Guess){.arena = arena, .typed = text_fold(arena, typed), .distance = FAR};
}

void guess_consider(Guess *guess, const char *spelling, const char *answer)
{
    const int distance = distance_to(guess->typed, text_fold(guess->arena, spelling));
    if (distance < guess->distance) {
        guess->distance = distance;
        guess->best = answer;
    }
}

const char *guess_hint(const Guess *guess)
{
    return guess->best != NULL ? text_format(guess->arena, " Did you mean '%s'?", guess->best) : "";
}
