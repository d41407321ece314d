/* How a draw of men becomes regiments, and a yard's guns become ships. */
#ifndef RULES_SPLIT_H
#define RULES_SPLIT_H

#include "model/army.h"
#include "model/rules.h"

typedef enum { PART_FOOT, PART_REGULAR, PART_HORSE } PartKind;

typedef struct {
    int men;
    PartKind kind;
} Part;

typedef LIST(Part) Split;

/* What may be raised from one draw. */
typedef struct {
    int men;
    bool regulars_only;
    int regulars;            /* how many regular regiments are allowed */
    bool volunteers;         /* its foot are volunteers, who earn the nation its horse */
    int volunteer_regiments; /* raised so far, horse included */
    int horse_regiments;
} Draw;

/* One regular regiment if allowed, then one of horse, then the fewest and most even. Empty if the
 * draw cannot be split at all. */
Split split_default(Arena *arena, const Rules *rules, const Draw *draw);

/* As many regiments of this size as leave a rest that splits. */
Split split_preferring(Arena *arena, const Rules *rules, const Draw *draw, int size);

/* So many men, less the odd ones whom no regiment's size has room for. */
int split_round(const Rules *rules, int men);

/* The most of them that make up whole regiments of foot. With the shipped sizes it is the same. */
int split_most(Arena *arena, const Rules *rules, int men);

/* Why this split of the draw is illegal, or NULL. */
const char *split_fault(Arena *arena, const Rules *rules, const Draw *draw, Split split);

/* Reports each cell of Table I, as read from this sheet, that the sizes cannot make up. */
bool split_check_draws(const Rules *rules, const Sheet *recruitment, Error *error);

/* Reads and writes "800 regular, 400 horse, 600, 600". Returns NULL, or else the cause. */
const char *split_parse(Arena *arena, const char *text, Split *split);
const char *split_text(Arena *arena, Split split);

typedef struct {
    const char *name; /* "" for one from the pool */
    int guns;
} Hull;

typedef LIST(Hull) HullList;

/* The fewest and most even ships of the usual size. */
HullList hulls_default(Arena *arena, const Rules *rules, int guns);

/* Reads and writes "Madison 24, General Pike 26, 10". Returns NULL, or else the cause. */
const char *hulls_parse(Arena *arena, const char *text, HullList *hulls);
const char *hulls_text(Arena *arena, HullList hulls);
int hulls_guns(HullList hulls);

/* A regiment keeps room for those who may come back to it. */
static inline int remnant_on_the_books(const Unit *unit)
{
    return unit->men + unit->wounded + unit->prisoners;
}

/* Which worn-down regiments may be demi-brigaded with, or drafted into, which others. Why the
 * remnant cannot go to this host now, or NULL. `units` holds at least their side's. */
const char *remnant_fault(Arena *arena, const Rules *rules, RecordList units, const Unit *remnant,
                          const Unit *host);

#endif
