#include "tabletop/major-dundee/charts.h"

static const Field settings[] = {
    {INT_FIELD(DundeeCharts, foot_move, 1, 500)},
    {INT_FIELD(DundeeCharts, horse_move, 1, 500)},
    {INT_FIELD(DundeeCharts, push_back, 0, 500)},
    {INT_FIELD(DundeeCharts, horses_held, 2, 20)},
    {INT_FIELD(DundeeCharts, escape_percent, 1, 100)},
    {INT_FIELD(DundeeCharts, musket_range, 0, 500)},
    {INT_FIELD(DundeeCharts, musket_hit, 2, 6)},
    {INT_FIELD(DundeeCharts, close_range, 0, 500)},
    {INT_FIELD(DundeeCharts, close_hit, 2, 6)},
    {INT_FIELD(DundeeCharts, cover_save, 2, 7)},
    {INT_FIELD(DundeeCharts, gun_range, 0, 500)},
    {INT_FIELD(DundeeCharts, pistol_shots, 1, 9)},
    {INT_FIELD(DundeeCharts, revolver_shots, 1, 9)},
    {INT_FIELD(DundeeCharts, pistol_hit, 2, 6)},
    {INT_FIELD(DundeeCharts, shotgun_shots, 1, 9)},
    {INT_FIELD(DundeeCharts, shotgun_hit, 2, 6)},
    {INT_FIELD(DundeeCharts, charge_bonus, 0, 5)},
    {INT_FIELD(DundeeCharts, lance_bonus, 0, 5)},
    {INT_FIELD(DundeeCharts, front_rank, 1, 100)},
    {INT_FIELD(DundeeCharts, character_test, 0, 5)},
    {INT_FIELD(DundeeCharts, leadership_test, 0, 5)},
    {INT_FIELD(DundeeCharts, kind_test, 0, 5)},
    {INT_FIELD(DundeeCharts, morale_percent, 0, 100)},
};

const void *dundee_read_charts(const Workbook *tabletop, Error *error)
{
    const int faults = error->count;
    DundeeCharts *charts = NEW(error->arena, DundeeCharts);
    rulebook_read_settings(tabletop, &dundee_rules, &(Shape)SHAPE(DundeeCharts, settings), charts,
                           error);
    return error->count == faults ? charts : NULL;
}
