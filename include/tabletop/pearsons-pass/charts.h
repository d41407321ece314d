/* The charts and numbers of Pearson's Pass, from its tables. play.csv explains each number. */
#ifndef TABLETOP_PEARSONS_PASS_CHARTS_H
#define TABLETOP_PEARSONS_PASS_CHARTS_H

#include "tabletop/pearsons-pass/ratings.h"
#include "tabletop/play/game.h"

/* A march card allows tactical and strategic moves. */
typedef enum {
    CARD_ATTACKER_MOVES,
    CARD_DEFENDER_MOVES,
    CARD_ATTACKER_MARCHES,
    CARD_DEFENDER_MARCHES,
    CARD_ATTACKER_FIRES,
    CARD_DEFENDER_FIRES,
    CARD_BOTH_FIRE,
    CARD_MORALE,
    CARD_COUNT
} ActionCard;

typedef enum {
    MELEE_ATTACKER_FIRES,
    MELEE_DEFENDER_FIRES,
    MELEE_RESOLVED,
    MELEE_CARD_COUNT
} MeleeCard;

enum { LIKE_CARDS_MAX = 10 };

/* How many there are of each card. */
typedef struct {
    int actions[CARD_COUNT];
    int melee[MELEE_CARD_COUNT];
} PearsonDecks;

typedef struct {
    GameLimits limits;
    PearsonDecks decks;

    /* Movement */
    int foot_move;
    int horse_move;
    int march_chance;
    int flank_march;
    int wake_chance;

    /* Fire */
    int musket_range;
    int musket_chance;
    int gun_range;
    int gun_chance;
    int cover_percent;

    /* Morale and melee */
    int morale_boxes;
    int fall_back;
    int regiment_points;
    int flank_points;
    int horse_points;
    int open_value;
    int cover_value;
    int horse_value;
    int column_value;
    int loser_boxes;
    int tie_boxes;
} PearsonCharts;

/* Gives a PearsonCharts, or NULL after a fault. */
const void *pearson_read_charts(const Workbook *tabletop, Error *error);

#endif
