/* The dated events of the world beyond the war, as read from tables/events.csv. */
#ifndef MODEL_TIMELINE_H
#define MODEL_TIMELINE_H

#include "base/date.h"
#include "base/sheet.h"
#include "model/terms.h"

/* What an event may change. Each is a percentage, and stands until another event changes it. */
typedef enum {
    EFFECT_US_INCOME,
    EFFECT_BRITISH_INCOME,
    EFFECT_US_RECRUITS,
    EFFECT_BRITISH_RECRUITS,
    EFFECT_PEACE, /* the chance that the war ends with the month */
    EFFECT_COUNT
} Effect;

enum { EFFECT_UNCHANGED = -1 };

static inline Effect effect_on_income(Side side)
{
    return side == SIDE_US ? EFFECT_US_INCOME : EFFECT_BRITISH_INCOME;
}

static inline Effect effect_on_recruits(Side side)
{
    return side == SIDE_US ? EFFECT_US_RECRUITS : EFFECT_BRITISH_RECRUITS;
}

typedef struct {
    Date date;
    const char *name;
    const char *news;
    int effects[EFFECT_COUNT];
    int row;
} DatedEvent;

/* By date, and then by name. */
typedef LIST(DatedEvent) Timeline;

/* Adds every fault to the error. `sheet` may be NULL after workbook_require. */
void timeline_read(const Sheet *sheet, Timeline *timeline, Error *error);

#endif
