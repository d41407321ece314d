/* Pearson's Pass in play: brigade stands that act as the cards allow. A turn is one bound, in which
 * the whole action deck is drawn, and a body's figures are the boxes of its data sheet. */
#ifndef TABLETOP_PEARSONS_PASS_PLAY_H
#define TABLETOP_PEARSONS_PASS_PLAY_H

#include "tabletop/pearsons-pass/charts.h"

typedef enum {
    PEARSON_LINE,
    PEARSON_COLUMN,
    PEARSON_COVER,
    PEARSON_ENEMY_COVER,
    PEARSON_FLANK,
    PEARSON_OFFICER,
    PEARSON_FACING,
    PEARSON_ENEMY_FACING,
} PearsonSituation;

typedef enum { PEARSON_FLANK_MARCH, PEARSON_ASLEEP } PearsonOption;

typedef struct {
    bool in_column;
    bool shaken; /* hit since it last tested */
    bool officer_dead;
    bool acted; /* these three on the present card */
    bool fought;
    bool struck;
    bool closing; /* it has made contact, and these two are known only in an unattended fight */
    bool flanking;
} Brigade;

typedef struct {
    int deck[CARD_COUNT]; /* what is left of it */
    ActionCard card;
    int calls; /* to wake the sleeping division */
    Brigade brigades[];
} PearsonState;

extern const Procedure pearson_move, pearson_form, pearson_march, pearson_fire, pearson_melee,
    pearson_morale, pearson_support;

static inline Brigade *brigade_of(const Game *game, const Body *body)
{
    return &((PearsonState *)game->state)->brigades[body->index];
}

/* What the present card lets a side do. */
bool pearson_may_move(const Game *game, Side side);
bool pearson_may_fire(const Game *game, Side side);

/* False if the deck is empty. */
bool pearson_draw_card(Game *game);

const char *pearson_melee_card_text(MeleeCard card);

/* In tenths of an inch. */
int brigade_range(const Game *game, const Body *body);

Task pearson_advise(Arena *arena, const Game *game, const Body *body);
void pearson_deploy(Game *game);
void pearson_fight_turn(Game *game);

#endif
