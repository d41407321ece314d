/* The charts and numbers of San Jacinto, from its tables. play.csv explains each number. */
#ifndef TABLETOP_SAN_JACINTO_CHARTS_H
#define TABLETOP_SAN_JACINTO_CHARTS_H

#include "model/span.h"
#include "tabletop/play/game.h"
#include "tabletop/san-jacinto/ratings.h"

typedef enum { NERVE_HOLDS, NERVE_WITHDRAWS, NERVE_ROUTS } Nerve;

typedef struct {
    Span span;
    Nerve nerves[MORALE_TABLE_COUNT];
} NerveRow;

typedef struct {
    Span span;
    int inches;
} ChargeRow;

typedef struct {
    GameLimits limits;
    LIST(NerveRow) morale;
    LIST(ChargeRow) charge;

    /* The surprise */
    int alarm_on;
    int alarm_line;
    int ardour_on;
    int one_ready_on;
    int camp_back;

    /* Movement, in inches */
    int foot_move;
    int horse_move;
    int breastwork_cost;
    int withdrawal;

    /* Fire and melee */
    bool fire_by_figure;
    int hit_on;
    int breastwork_save;
    int cannon_divisor;
    int melee_faces;
    int horseman_faces;
    int overlaps;
} SanJacintoCharts;

/* Gives a SanJacintoCharts, or NULL after a fault. */
const void *san_jacinto_read_charts(const Workbook *tabletop, Error *error);

#endif
