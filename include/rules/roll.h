/* One roll: its dice and named modifiers, and what each of the article's tables makes of it. */
#ifndef RULES_ROLL_H
#define RULES_ROLL_H

#include "model/record.h"
#include "model/tables.h"

enum { DIE_SIDES = 6, ROLL_DICE_MAX = 4, ROLL_MODIFIERS_MAX = 12 };

typedef struct {
    const char *name;
    int value;
} RollModifier;

typedef struct {
    const char *table;   /* one of table_words, or a house rule's own name */
    const char *subject; /* a key */
    const char *name;    /* the subject's */
    const char *troops;  /* the column, or "" */
    const char *cause;   /* tells apart one subject's rolls in one month, or "" */
    Side side;           /* whose luck it is */
    Audience audience;
    int count;
    int sides;
    int dice[ROLL_DICE_MAX];
    RollModifier modifiers[ROLL_MODIFIERS_MAX];
    int modifier_count;
    const char *key; /* once it is thrown */
    bool by_hand;
} Roll;

/* One six-sided die for a house rule, which its side may know. Change the fields to taste. */
Roll roll_for(const char *purpose, Side side, const Record *subject);

/* The dice that the table calls for. */
Roll roll_on(TableId table, Side side, const Record *subject);

/* Applies one of the tables' modifiers so many times, up to its limit. */
void roll_modify(Roll *roll, const Tables *tables, Modifier modifier, int times);

/* Applies any modifier. One of 0 leaves no trace. */
void roll_add(Roll *roll, const char *name, int value);

int roll_total(const Roll *roll);
const char *roll_dice_text(Arena *arena, const Roll *roll);      /* 3 4 */
const char *roll_modifiers_text(Arena *arena, const Roll *roll); /* year-1812 +2; raided +1 */

/* Reads real dice, as "3 4" or "3,4". Returns NULL, or else the cause. */
const char *roll_parse_dice(Arena *arena, Roll *roll, const char *text);

int recruitment_men(const Tables *tables, const RecruitmentRow *region, Troops troops, int total);
Quality quality_for(const Tables *tables, Troops troops, int total);
int activation_warriors(const ActivationRow *result, const TribeRow *tribe);

/* What a trained regiment does best to add: for the best training, and then the best morale. */
int quality_best_shift(const Tables *tables, Troops troops, int total);

/* Results as `rolls` prints them. */
const char *recruitment_text(Arena *arena, int men);
const char *quality_text(Arena *arena, Quality quality);
const char *participation_text(Arena *arena, int percent);
const char *construction_text(Arena *arena, const ConstructionRow *result);
const char *activation_text(Arena *arena, const ActivationRow *result, const TribeRow *tribe);

#endif
