/* The kinds of battle, from tables/battle-kinds.csv, which docs/scenarios.md explains. */
#ifndef MODEL_BATTLE_KIND_H
#define MODEL_BATTLE_KIND_H

#include "base/sheet.h"
#include "model/terms.h"

typedef enum { AS_ATTACKER, AS_DEFENDER, AS_COUNT } Stand;

/* Where a side sets up. */
typedef enum { AREA_EDGE, AREA_HALF, AREA_CENTRE, AREA_COLUMN, AREA_FLANKS } Area;

/* What an objective does for a side that loses the field, besides the battle's victory point. */
typedef enum {
    PRIZE_NONE,
    PRIZE_ESCAPE,
    PRIZE_BURN,
    PRIZE_STORES,
    PRIZE_DELAY,
    PRIZE_RELIEF,
    PRIZE_COUNT
} Prize;
extern const Vocabulary prize_words;

/* What the texts may name in square brackets. */
typedef enum {
    BLANK_PLACE,
    BLANK_GROUND,
    BLANK_TURN,
    BLANK_OWN_EDGE,
    BLANK_FAR_EDGE,
    BLANK_COUNT
} Blank;

/* One side's part in a kind of battle. */
typedef struct {
    Area area;
    int waves; /* in which its troops come on */
    const char *situation;
    const char *objective;
    Prize prize;
    int rounds; /* that it must last in the quick model to gain the objective */
} Mission;

typedef struct {
    int row; /* 0 if the sheet has none for it */
    BattleScenario kind;
    int turns;
    int hour; /* after sunrise, at which it begins */
    Stand sets_up;
    Stand moves_first;
    const char *field; /* how to tell who holds it */
    Mission missions[AS_COUNT];
} BattleKind;

typedef struct {
    BattleKind at[SCENARIO_COUNT];
} BattleKinds;

/* `sheet` may be NULL after workbook_require. */
void battle_kinds_read(const Sheet *sheet, BattleKinds *kinds, Error *error);

/* A kind that has no row is played as an attack. */
static inline const BattleKind *battle_kind(const BattleKinds *kinds, BattleScenario kind)
{
    return &kinds->at[kinds->at[kind].row > 0 ? kind : SCENARIO_ATTACK];
}

/* One of a kind's texts, with its blanks filled in. */
const char *battle_kind_fill(Arena *arena, const char *text, const char *const values[BLANK_COUNT]);

#endif
