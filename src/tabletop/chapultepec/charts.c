#include "tabletop/chapultepec/charts.h"

static const Field settings[] = {
    {INT_FIELD(ChapultepecCharts, initiative_bonus, 0, 6)},
    {INT_FIELD(ChapultepecCharts, us_free, 0, 9)},
    {INT_FIELD(ChapultepecCharts, us_senior, 0, 9)},
    {INT_FIELD(ChapultepecCharts, mexican_free, 0, 9)},
    {INT_FIELD(ChapultepecCharts, mexican_senior, 0, 9)},
    {INT_FIELD(ChapultepecCharts, poor_general, 0, 9)},
    {INT_FIELD(ChapultepecCharts, line_move, 1, 100)},
    {INT_FIELD(ChapultepecCharts, column_move, 1, 100)},
    {INT_FIELD(ChapultepecCharts, infantry_charge, 1, 100)},
    {INT_FIELD(ChapultepecCharts, skirmish_move, 1, 100)},
    {INT_FIELD(ChapultepecCharts, square_move, 1, 100)},
    {INT_FIELD(ChapultepecCharts, cavalry_move, 1, 100)},
    {INT_FIELD(ChapultepecCharts, cavalry_charge, 1, 100)},
    {INT_FIELD(ChapultepecCharts, us_limbered, 1, 100)},
    {INT_FIELD(ChapultepecCharts, mexican_limbered, 1, 100)},
    {INT_FIELD(ChapultepecCharts, us_prolong, 1, 100)},
    {INT_FIELD(ChapultepecCharts, mexican_prolong, 1, 100)},
    {INT_FIELD(ChapultepecCharts, officer_move, 1, 100)},
    {INT_FIELD(ChapultepecCharts, rough_cost, 1, 10)},
    {INT_FIELD(ChapultepecCharts, obstacle_percent, 0, 100)},
    {INT_FIELD(ChapultepecCharts, foot_contour, 0, 100)},
    {INT_FIELD(ChapultepecCharts, horse_contour, 0, 100)},
    {INT_FIELD(ChapultepecCharts, us_gun_dice, 1, 20)},
    {INT_FIELD(ChapultepecCharts, mexican_gun_dice, 1, 20)},
    {INT_FIELD(ChapultepecCharts, at_charge_range, 1, 100)},
    {INT_FIELD(ChapultepecCharts, slow_guns_range, 1, 100)},
    {INT_FIELD(ChapultepecCharts, charging_range, 1, 100)},
    {INT_FIELD(ChapultepecCharts, carbine_shift, -9, 9)},
    {INT_FIELD(ChapultepecCharts, skirmish_shift, -9, 9)},
    {INT_FIELD(ChapultepecCharts, cover_shift, -9, 9)},
    {INT_FIELD(ChapultepecCharts, dense_shift, -9, 9)},
    {INT_FIELD(ChapultepecCharts, column_losses, 1, 10)},
    {INT_FIELD(ChapultepecCharts, leading_falls, 2, 13)},
    {INT_FIELD(ChapultepecCharts, with_falls, 2, 13)},
    {INT_FIELD(ChapultepecCharts, near_falls, 2, 13)},
    {INT_FIELD(ChapultepecCharts, melee_falls, 1, 7)},
    {INT_FIELD(ChapultepecCharts, per_casualty, -100, 100)},
    {INT_FIELD(ChapultepecCharts, friend_back, -100, 100)},
    {INT_FIELD(ChapultepecCharts, flanked, -100, 100)},
    {INT_FIELD(ChapultepecCharts, friend_routing, -100, 100)},
    {INT_FIELD(ChapultepecCharts, officer_killed, -100, 100)},
    {INT_FIELD(ChapultepecCharts, under_guns, -100, 100)},
    {INT_FIELD(ChapultepecCharts, horse_at_foot, -100, 100)},
    {INT_FIELD(ChapultepecCharts, horse_at_square, -100, 100)},
    {INT_FIELD(ChapultepecCharts, into_cover, -100, 100)},
    {INT_FIELD(ChapultepecCharts, enemy_back, -100, 100)},
    {INT_FIELD(ChapultepecCharts, officer_with, -100, 100)},
    {INT_FIELD(ChapultepecCharts, officer_leading, -100, 100)},
    {INT_FIELD(ChapultepecCharts, flanking, -100, 100)},
    {INT_FIELD(ChapultepecCharts, enemy_routing, -100, 100)},
    {INT_FIELD(ChapultepecCharts, gun_support, -100, 100)},
    {INT_FIELD(ChapultepecCharts, told_to_charge, -100, 100)},
    {INT_FIELD(ChapultepecCharts, in_cover, 0, 100)},
    {INT_FIELD(ChapultepecCharts, nearby, 0, 100)},
    {INT_FIELD(ChapultepecCharts, fall_back, 1, 100)},
    {INT_FIELD(ChapultepecCharts, fall_back_far, 1, 100)},
    {INT_FIELD(ChapultepecCharts, square_dice, 1, 10)},
    {INT_FIELD(ChapultepecCharts, at_square_dice, 1, 10)},
    {INT_FIELD(ChapultepecCharts, crew_dice, 1, 10)},
    {INT_FIELD(ChapultepecCharts, cover_dice, 1, 10)},
    {INT_FIELD(ChapultepecCharts, flank_times, 1, 10)},
    {INT_FIELD(ChapultepecCharts, column_dice, 0, 10)},
    {INT_FIELD(ChapultepecCharts, winner_loses, 0, 10)},
    {INT_FIELD(ChapultepecCharts, beaten_back, 0, 100)},
    {INT_FIELD(ChapultepecCharts, flank_brigades, 1, 10)},
    {INT_FIELD(ChapultepecCharts, flank_batteries, 0, 10)},
    {INT_FIELD(ChapultepecCharts, flank_turn, 1, 100)},
    {INT_FIELD(ChapultepecCharts, flank_warning, 1, 7)},
};

const Vocabulary reaction_words = {WORDS("steady", "routs", "falls-back-far", "falls-back", "halts",
                                         "must-advance", "must-charge", "holds", "charges-half",
                                         "charges")};

#define HIT_FIELD(column, member) FIELD_AT(column, FIELD_INT, FireColumn, member), .max = 9
#define REACTION_FIELD(column, pattern)                                                            \
    FIELD_AT(column, FIELD_WORD, ReactionRow, reactions[pattern]), .words = &reaction_words,       \
                                                                   .required = true

static const Field fire_fields[] = {
    {INT_FIELD(FireColumn, inches, 1, 100), .required = true},
    {HIT_FIELD("us_guns", artillery[PATTERN_US])},
    {HIT_FIELD("mexican_guns", artillery[PATTERN_MEXICAN])},
    {HIT_FIELD("us_muskets", small_arms[PATTERN_US])},
    {HIT_FIELD("mexican_muskets", small_arms[PATTERN_MEXICAN])},
    {ROW_FIELD(FireColumn, row)},
};

static const Field reaction_fields[] = {
    SPAN_FIELDS,
    {REACTION_FIELD("us", PATTERN_US)},
    {REACTION_FIELD("mexican", PATTERN_MEXICAN)},
};

static void read_fire(const Sheet *sheet, ChapultepecCharts *charts, Error *error)
{
    if (!SHEET_READ_LIST(sheet, &(Shape)SHAPE(FireColumn, fire_fields), &charts->fire, error))
        return;
    for (int i = 1; i < charts->fire.count; i++) {
        if (charts->fire.at[i].inches <= charts->fire.at[i - 1].inches)
            sheet_fault(sheet, charts->fire.at[i].row, "inches", error,
                        "each range must be longer than the one above it");
    }
}

const void *chapultepec_read_charts(const Workbook *tabletop, Error *error)
{
    const int faults = error->count;
    ChapultepecCharts *charts = NEW(error->arena, ChapultepecCharts);
    rulebook_read_settings(tabletop, &chapultepec_rules, &(Shape)SHAPE(ChapultepecCharts, settings),
                           charts, error);
    read_fire(workbook_require(tabletop, "tabletop/chapultepec/fire.csv", error), charts, error);
    const Shape reactions = SHAPE(ReactionRow, reaction_fields);
    (void)SPANS_READ(workbook_require(tabletop, "tabletop/chapultepec/morale.csv", error),
                     &reactions, &charts->morale, error);
    (void)SPANS_READ(workbook_require(tabletop, "tabletop/chapultepec/melee.csv", error),
                     &reactions, &charts->melee, error);
    return error->count == faults ? charts : NULL;
}
