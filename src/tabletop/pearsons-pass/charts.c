#include "tabletop/pearsons-pass/charts.h"

static const Field settings[] = {
    {INT_FIELD(PearsonCharts, foot_move, 1, 100)},
    {INT_FIELD(PearsonCharts, horse_move, 1, 100)},
    {INT_FIELD(PearsonCharts, march_chance, 0, 200)},
    {INT_FIELD(PearsonCharts, flank_march, 0, 200)},
    {INT_FIELD(PearsonCharts, wake_chance, 1, 100)},
    {INT_FIELD(PearsonCharts, musket_range, 0, 100)},
    {INT_FIELD(PearsonCharts, musket_chance, 0, 100)},
    {INT_FIELD(PearsonCharts, gun_range, 0, 100)},
    {INT_FIELD(PearsonCharts, gun_chance, 0, 100)},
    {INT_FIELD(PearsonCharts, cover_percent, 0, 100)},
    {INT_FIELD(PearsonCharts, morale_boxes, 0, 10)},
    {INT_FIELD(PearsonCharts, fall_back, 0, 100)},
    {INT_FIELD(PearsonCharts, regiment_points, 0, 100)},
    {INT_FIELD(PearsonCharts, flank_points, 0, 100)},
    {INT_FIELD(PearsonCharts, horse_points, 0, 100)},
    {INT_FIELD(PearsonCharts, open_value, 0, 200)},
    {INT_FIELD(PearsonCharts, cover_value, 0, 200)},
    {INT_FIELD(PearsonCharts, horse_value, 0, 200)},
    {INT_FIELD(PearsonCharts, column_value, 0, 200)},
    {INT_FIELD(PearsonCharts, loser_boxes, 1, 10)},
    {INT_FIELD(PearsonCharts, tie_boxes, 0, 10)},
};

#define CARD_FIELD(card, member, least)                                                            \
    FIELD_AT(card, FIELD_INT, PearsonDecks, member), .min = (least), .max = LIKE_CARDS_MAX

/* Each deck must have a card that ends it. */
static const Field cards[] = {
    {CARD_FIELD("attacker_moves", actions[CARD_ATTACKER_MOVES], 0)},
    {CARD_FIELD("defender_moves", actions[CARD_DEFENDER_MOVES], 0)},
    {CARD_FIELD("attacker_marches", actions[CARD_ATTACKER_MARCHES], 0)},
    {CARD_FIELD("defender_marches", actions[CARD_DEFENDER_MARCHES], 0)},
    {CARD_FIELD("attacker_fires", actions[CARD_ATTACKER_FIRES], 0)},
    {CARD_FIELD("defender_fires", actions[CARD_DEFENDER_FIRES], 0)},
    {CARD_FIELD("both_fire", actions[CARD_BOTH_FIRE], 0)},
    {CARD_FIELD("morale", actions[CARD_MORALE], 1)},
    {CARD_FIELD("melee_attacker_fires", melee[MELEE_ATTACKER_FIRES], 0)},
    {CARD_FIELD("melee_defender_fires", melee[MELEE_DEFENDER_FIRES], 0)},
    {CARD_FIELD("melee_resolved", melee[MELEE_RESOLVED], 1)},
};

const void *pearson_read_charts(const Workbook *tabletop, Error *error)
{
    const int faults = error->count;
    PearsonCharts *charts = NEW(error->arena, PearsonCharts);
    rulebook_read_settings(tabletop, &pearson_rules, &(Shape)SHAPE(PearsonCharts, settings), charts,
                           error);
    sheet_read_settings(workbook_require(tabletop, "tabletop/pearsons-pass/cards.csv", error),
                        "cards", &(Shape)SHAPE(PearsonDecks, cards), &charts->decks, error);
    return error->count == faults ? charts : NULL;
}
