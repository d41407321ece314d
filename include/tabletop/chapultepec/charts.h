/* The charts and numbers of Chapultepec, from its tables. play.csv explains each number. */
#ifndef TABLETOP_CHAPULTEPEC_CHARTS_H
#define TABLETOP_CHAPULTEPEC_CHARTS_H

#include "model/span.h"
#include "tabletop/chapultepec/ratings.h"
#include "tabletop/play/game.h"

/* The first seven are the morale chart's. The melee chart shares its first three, after STEADY. */
typedef enum {
    REACTION_STEADY,
    REACTION_ROUTS,
    REACTION_FALLS_BACK_FAR,
    REACTION_FALLS_BACK,
    REACTION_HALTS,
    REACTION_MUST_ADVANCE,
    REACTION_MUST_CHARGE,
    REACTION_HOLDS,
    REACTION_CHARGES_HALF,
    REACTION_CHARGES,
} Reaction;
extern const Vocabulary reaction_words;

typedef struct {
    Span span;
    Reaction reactions[PATTERN_COUNT];
} ReactionRow;

typedef LIST(ReactionRow) ReactionChart;

/* A column of the firing chart: the least that hits, or 0 where there is no shot. */
typedef struct {
    int inches;
    int artillery[PATTERN_COUNT];
    int small_arms[PATTERN_COUNT];
    int row;
} FireColumn;

typedef struct {
    GameLimits limits;
    LIST(FireColumn) fire;
    ReactionChart morale;
    ReactionChart melee;

    /* Initiative and activation */
    int initiative_bonus;
    int us_free;
    int us_senior;
    int mexican_free;
    int mexican_senior;
    int poor_general;

    /* Movement, in inches */
    int line_move;
    int column_move;
    int infantry_charge;
    int skirmish_move;
    int square_move;
    int cavalry_move;
    int cavalry_charge;
    int us_limbered;
    int mexican_limbered;
    int us_prolong;
    int mexican_prolong;
    int officer_move;
    int rough_cost;
    int obstacle_percent;
    int foot_contour;
    int horse_contour;

    /* Fire */
    int us_gun_dice;
    int mexican_gun_dice;
    int at_charge_range;
    int slow_guns_range;
    int charging_range;
    int carbine_shift;
    int skirmish_shift;
    int cover_shift;
    int dense_shift;
    int column_losses;

    /* Officers */
    int leading_falls;
    int with_falls;
    int near_falls;
    int melee_falls;

    /* Modifiers to the morale and melee charts */
    int per_casualty;
    int friend_back;
    int flanked;
    int friend_routing;
    int officer_killed;
    int under_guns;
    int horse_at_foot;
    int horse_at_square;
    int into_cover;
    int enemy_back;
    int officer_with;
    int officer_leading;
    int flanking;
    int enemy_routing;
    int gun_support;
    int told_to_charge;
    int in_cover;
    int nearby;
    int fall_back;
    int fall_back_far;

    /* Melee */
    int square_dice;
    int at_square_dice;
    int crew_dice;
    int cover_dice;
    int flank_times;
    int column_dice;
    int winner_loses;
    int beaten_back;

    /* The flank march */
    int flank_brigades;
    int flank_batteries;
    int flank_turn;
    int flank_warning;
} ChapultepecCharts;

/* Gives a ChapultepecCharts, or NULL after a fault. */
const void *chapultepec_read_charts(const Workbook *tabletop, Error *error);

#endif
