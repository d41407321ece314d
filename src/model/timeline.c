#include "model/timeline.h"

#include <stdlib.h>

#define EFFECT_FIELD(column, effect, low, high)                                                    \
    FIELD_AT(column, FIELD_INT, DatedEvent, effects[effect]), .min = (low), .max = (high),         \
                                                              .blank = EFFECT_UNCHANGED

/* The effects come first, so that an Effect finds its column. */
static const Field fields[] = {
    {EFFECT_FIELD("us_income", EFFECT_US_INCOME, 0, 1000)},
    {EFFECT_FIELD("british_income", EFFECT_BRITISH_INCOME, 0, 1000)},
    {EFFECT_FIELD("us_recruits", EFFECT_US_RECRUITS, 10, 1000)},
    {EFFECT_FIELD("british_recruits", EFFECT_BRITISH_RECRUITS, 10, 1000)},
    {EFFECT_FIELD("peace", EFFECT_PEACE, 0, 100)},
    {DATE_FIELD(DatedEvent, date), .required = true},
    {NAME_FIELD(DatedEvent, name), .required = true},
    {TEXT_FIELD(DatedEvent, news), .required = true},
    {ROW_FIELD(DatedEvent, row)},
};
static const Shape shape = SHAPE(DatedEvent, fields);

static int compare_events(const void *a, const void *b)
{
    const DatedEvent *first = a;
    const DatedEvent *second = b;
    return first->date != second->date ? first->date - second->date
                                       : strcmp(first->name, second->name);
}

/* Within a month nothing says which event comes last. */
static void check_pair(const Sheet *sheet, const DatedEvent *event, const DatedEvent *other,
                       Error *error)
{
    if (text_equal(event->name, other->name))
        sheet_fault(sheet, event->row, "name", error, "%s stands twice in one month", event->name);
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (event->effects[effect] != EFFECT_UNCHANGED &&
            other->effects[effect] != EFFECT_UNCHANGED)
            sheet_fault(sheet, event->row, fields[effect].name, error,
                        "%s changes this in the same month; leave one of the two cells empty",
                        other->name);
    }
}

void timeline_read(const Sheet *sheet, Timeline *timeline, Error *error)
{
    if (!SHEET_READ_LIST(sheet, &shape, timeline, error))
        return;
    FOR_ITEMS (const DatedEvent, event, *timeline) {
        for (const DatedEvent *other = timeline->at; other < event; other++) {
            if (other->date == event->date)
                check_pair(sheet, event, other, error);
        }
    }
    qsort(timeline->at, (size_t)timeline->count, sizeof(DatedEvent), compare_events);
}
