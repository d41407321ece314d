/* The charts and numbers of Major Dundee, from its tables. play.csv explains each number. */
#ifndef TABLETOP_MAJOR_DUNDEE_CHARTS_H
#define TABLETOP_MAJOR_DUNDEE_CHARTS_H

#include "tabletop/major-dundee/ratings.h"
#include "tabletop/play/game.h"

typedef struct {
    GameLimits limits;

    /* Movement, in centimetres */
    int foot_move;
    int horse_move;
    int push_back;
    int horses_held;
    int escape_percent;

    /* Shooting */
    int musket_range;
    int musket_hit;
    int close_range;
    int close_hit;
    int cover_save;
    int gun_range;
    int pistol_shots;
    int revolver_shots;
    int pistol_hit;
    int shotgun_shots;
    int shotgun_hit;

    /* Melee and morale */
    int charge_bonus;
    int lance_bonus;
    int front_rank;
    int character_test;
    int leadership_test;
    int kind_test;
    int morale_percent;
} DundeeCharts;

/* Gives a DundeeCharts, or NULL after a fault. */
const void *dundee_read_charts(const Workbook *tabletop, Error *error);

#endif
