#include "tabletop/san-jacinto/charts.h"

static const Field settings[] = {
    {INT_FIELD(SanJacintoCharts, alarm_on, 0, 6)},
    {INT_FIELD(SanJacintoCharts, alarm_line, 0, 100)},
    {INT_FIELD(SanJacintoCharts, ardour_on, 0, 6)},
    {INT_FIELD(SanJacintoCharts, one_ready_on, 0, 6)},
    {INT_FIELD(SanJacintoCharts, camp_back, 0, 100)},
    {INT_FIELD(SanJacintoCharts, foot_move, 1, 100)},
    {INT_FIELD(SanJacintoCharts, horse_move, 1, 100)},
    {INT_FIELD(SanJacintoCharts, breastwork_cost, 0, 100)},
    {INT_FIELD(SanJacintoCharts, withdrawal, 0, 100)},
    {BOOL_FIELD(SanJacintoCharts, fire_by_figure)},
    {INT_FIELD(SanJacintoCharts, hit_on, 1, 6)},
    {INT_FIELD(SanJacintoCharts, breastwork_save, 1, 7)},
    {INT_FIELD(SanJacintoCharts, cannon_divisor, 1, 6)},
    {INT_FIELD(SanJacintoCharts, melee_faces, 0, 3)},
    {INT_FIELD(SanJacintoCharts, horseman_faces, 0, 3)},
    {INT_FIELD(SanJacintoCharts, overlaps, 0, 10)},
};

static const Vocabulary nerve_words = {WORDS("holds", "withdraws", "routs")};

#define NERVE_FIELD(column, table)                                                                 \
    FIELD_AT(column, FIELD_WORD, NerveRow, nerves[table]), .words = &nerve_words, .required = true

static const Field morale_fields[] = {
    SPAN_FIELDS,
    {NERVE_FIELD("texan", MORALE_TABLE_TEXAN)},
    {NERVE_FIELD("mexican", MORALE_TABLE_MEXICAN)},
};

static const Field charge_fields[] = {
    SPAN_FIELDS,
    {INT_FIELD(ChargeRow, inches, 1, 100), .required = true},
};

const void *san_jacinto_read_charts(const Workbook *tabletop, Error *error)
{
    const int faults = error->count;
    SanJacintoCharts *charts = NEW(error->arena, SanJacintoCharts);
    rulebook_read_settings(tabletop, &san_jacinto_rules, &(Shape)SHAPE(SanJacintoCharts, settings),
                           charts, error);
    (void)SPANS_READ(workbook_require(tabletop, "tabletop/san-jacinto/morale.csv", error),
                     &(Shape)SHAPE(NerveRow, morale_fields), &charts->morale, error);
    (void)SPANS_READ(workbook_require(tabletop, "tabletop/san-jacinto/charge.csv", error),
                     &(Shape)SHAPE(ChargeRow, charge_fields), &charts->charge, error);
    return error->count == faults ? charts : NULL;
}
