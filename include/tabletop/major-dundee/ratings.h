/* How Major Dundee rates a band of single figures, and the characters who lead them. */
#ifndef TABLETOP_MAJOR_DUNDEE_RATINGS_H
#define TABLETOP_MAJOR_DUNDEE_RATINGS_H

#include "tabletop/army/layout.h"

extern const RuleSet dundee_rules;
extern const Rulebook dundee_book;

/* Each number is the least that succeeds on a die. */
typedef struct {
    int to_hit; /* in melee */
    int test;   /* to assault, and for morale; never rolled by the fearless */
    bool fearless;
    bool marksmen; /* it shoots better at close range */
    bool pistols;
    bool shotguns;
    bool lances;
    bool dismounts;
} DundeeRating;

enum { WOUNDS_MAX = 9 };

typedef struct {
    int wounds;
    int attacks;
    int bonus;
    int save;
} DundeeHero;

typedef struct {
    int most_men;         /* a side with more sends a detachment */
    DundeeHero character; /* one of each band's figures */
    DundeeHero leader;    /* who is a figure apart */
    int leaders;          /* a side's first officers are so many of them */
} DundeeSettings;

/* What a band carries under these options, and what else is special about it. */
const char *dundee_arms(Arena *arena, const Piece *piece, unsigned options);

#endif
