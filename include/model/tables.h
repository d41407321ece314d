/* The article's six tables, with their modifiers, the regiment sizes and the pools of names. */
#ifndef MODEL_TABLES_H
#define MODEL_TABLES_H

#include "base/sheet.h"
#include "model/map.h"
#include "model/span.h"
#include "model/terms.h"

/* The tables that dice are thrown on. Activation is Tables V and VI together. */
typedef enum {
    TABLE_RECRUITMENT,
    TABLE_QUALITY,
    TABLE_PARTICIPATION,
    TABLE_CONSTRUCTION,
    TABLE_ACTIVATION,
    TABLE_COUNT
} TableId;
extern const Vocabulary table_words;

/* Table I's columns A, B and C. */
typedef enum { TURNOUT_A, TURNOUT_B, TURNOUT_C, TURNOUT_COUNT } Turnout;

typedef struct {
    Span span;
    Turnout turnout;
} TurnoutRow;

typedef enum {
    LEVY_STATE,    /* both columns and every modifier */
    LEVY_NATIONAL, /* regulars only, with the year and Indian modifiers */
    LEVY_CANADIAN, /* militia only, with the year and occupation modifiers */
} Levy;

typedef struct {
    const char *region;
    const char *name;
    const char *printed;
    Levy levy;
    int men[TROOPS_COUNT][TURNOUT_COUNT];
    int row;
} RecruitmentRow;

typedef struct {
    int men;
    bool foot;
    bool regular;
    bool horse;
} RegimentSize;

typedef struct {
    Training training;
    Morale morale;
} Quality;

typedef struct {
    Span span;
    Quality quality[TROOPS_COUNT];
} QualityRow;

typedef struct {
    Span span;
    int percent;
} ParticipationRow;

typedef struct {
    Span span;
    int guns;
    int months;
} ConstructionRow;

typedef struct {
    Span span;
    Allegiance allegiance;
    bool a;
    bool b;
    int militia;
} ActivationRow;

/* The Status letter: a side in old feuds. */
typedef enum { STATUS_A, STATUS_B } TribeStatus;

/* Where a people stood in the real war. One that is dispersed was no longer a nation there. */
typedef enum { LEANING_NONE, LEANING_US, LEANING_BRITISH, LEANING_DISPERSED } Leaning;
extern const Vocabulary leaning_words;

typedef struct {
    const char *tribe;
    const char *name;
    const char *printed;
    TribeStatus status;
    int a; /* the first contingent */
    int b; /* the further one */
    Leaning leaning;
    int row;
} TribeRow;

typedef enum {
    MODIFIER_YEAR_1812,
    MODIFIER_YEAR_1813,
    MODIFIER_INDIANS,
    MODIFIER_RAIDED,
    MODIFIER_OCCUPIED,
    MODIFIER_PART_HELD,

    MODIFIER_TRAINING,

    MODIFIER_TWO_TO_ONE,
    MODIFIER_OUTNUMBERING,
    MODIFIER_OUTNUMBERED,
    MODIFIER_HOSTILE_TRIBE,
    MODIFIER_WOODS,
    MODIFIER_OPEN,
    MODIFIER_HOMELAND,
    MODIFIER_ABROAD,

    MODIFIER_SUPPLY,
    MODIFIER_BESIEGED,
    MODIFIER_BURNED,
    MODIFIER_ENEMY_LAKE,
    MODIFIER_OFFICERS,
    MODIFIER_REGIMENTS,
    MODIFIER_BATTERIES,
    MODIFIER_REMOTE,

    MODIFIER_RIVAL_WITH_US,
    MODIFIER_RIVAL_WITH_BRITAIN,
    MODIFIER_BRITISH_VICTORY,
    MODIFIER_US_VICTORY,
    MODIFIER_DEFEATED,
    MODIFIER_US_INTRUDER,
    MODIFIER_BRITISH_INTRUDER,
    MODIFIER_LEANS_BRITISH,
    MODIFIER_LEANS_US,
    MODIFIER_US_ENVOY,

    MODIFIER_COUNT
} Modifier;
extern const Vocabulary modifier_words;

typedef struct {
    Modifier modifier;
    int value;
    int limit; /* how many times it may count; 0 for any */
    int row;
} ModifierRow;

typedef enum { NAME_SHIP, NAME_LEADER, NAME_KIND_COUNT } NameKind;

typedef struct {
    LIST(TurnoutRow) turnout;
    LIST(RecruitmentRow) recruitment;
    LIST(RegimentSize) sizes; /* smallest first */
    LIST(QualityRow) quality;
    LIST(ParticipationRow) participation;
    LIST(ConstructionRow) construction;
    LIST(ActivationRow) activation;
    LIST(TribeRow) tribes;
    ModifierRow modifiers[MODIFIER_COUNT];
    TextList names[SIDE_COUNT][NAME_KIND_COUNT]; /* none is empty */
} Tables;

bool tables_read(const Workbook *workbook, Tables *tables, Error *error);

/* By key. NULL if the table has no such row. */
const RecruitmentRow *tables_recruitment(const Tables *tables, const char *region);
const TribeRow *tables_tribe(const Tables *tables, const char *tribe);

#endif
