/* Major Dundee in play: bands of single figures. One figure of each band is its character, and each
 * of the side's leaders rides with a band without being one of its figures. */
#ifndef TABLETOP_MAJOR_DUNDEE_PLAY_H
#define TABLETOP_MAJOR_DUNDEE_PLAY_H

#include "tabletop/major-dundee/charts.h"

typedef enum {
    DUNDEE_ROUGH,
    DUNDEE_HALF,
    DUNDEE_ENEMY_COVER,
    DUNDEE_GALLOPING,
    DUNDEE_FILES,
    DUNDEE_DUEL,
    DUNDEE_ABANDON,
    DUNDEE_CLEAR,
    DUNDEE_THICK,
} DundeeSituation;

typedef enum {
    DUNDEE_RIVER,
    DUNDEE_LANCES,
    DUNDEE_REVOLVERS,
    DUNDEE_SHOTGUNS,
    DUNDEE_DISMOUNTS,
    DUNDEE_KIND,
    DUNDEE_COUNTER_CHARGE,
    DUNDEE_EAGER,
    DUNDEE_LEADERSHIP,
} DundeeOption;

typedef enum { HERO_CHARACTER, HERO_LEADER, HERO_COUNT } HeroRank;

typedef enum { HORSES_NONE, HORSES_RIDDEN, HORSES_HELD } Horses;

/* In halves. */
enum { WHOLE_MOVE = 2 };

/* What is forgotten at the end of each turn. */
typedef struct {
    int halves;
    bool assaulted;
    bool impact; /* its charge has yet to strike home */
    bool fired;
    bool volleyed;
    bool fought;
    bool tested;
} BandTurn;

typedef struct {
    int wounds[HERO_COUNT]; /* that each has left; 0 if there is none */
    Horses horses;
    int leader; /* in the layout's list of officers */
    int foe;    /* the index of the body that it is locked with, or NOBODY */
    bool first; /* it made that contact */
    bool broke_through;
    BandTurn now;
} Band;

extern const Procedure dundee_move, dundee_dismount, dundee_escape, dundee_assault, dundee_fire,
    dundee_pistols, dundee_melee;

static inline Band *band_of(const Game *game, const Body *body)
{
    return &((Band *)game->state)[body->index];
}

static inline const DundeeRating *band_rating(const Body *body)
{
    return body->piece->rating;
}

static inline bool band_is_mounted(const Game *game, const Body *body)
{
    return band_of(game, body)->horses == HORSES_RIDDEN;
}

const DundeeHero *dundee_hero(const Game *game, HeroRank rank);

/* The enemy that it is locked with, or NULL. */
Body *band_foe(const Game *game, const Body *body);

/* Whether it is bound to roll to assault an enemy within its move, and has not. */
bool band_must_assault(const Game *game, const Body *body);

/* Its figures that are not holding horses. */
int band_fighters(const Game *game, const Body *body);

/* Its whole move, in tenths of a centimetre. */
int band_move(const Game *game, const Body *body);

/* To assault, or for morale. */
bool band_passes_test(Game *game, const Body *body, const char *purpose);

/* Hits fall on the rank and file, then the character, then the leader. Gives the wounds done. */
int band_take_hits(Game *game, Body *body, int hits, const Body *foe);

/* Hits that were aimed at its leader, or else its character. */
int band_take_aimed_hits(Game *game, Body *body, int hits, const Body *foe);

/* After its losses: the morale test, and a new band for a leader who has lost his. */
void band_take_stock(Game *game, Body *body);

Task dundee_advise(Arena *arena, const Game *game, const Body *body);
void dundee_deploy(Game *game);
void dundee_fight_turn(Game *game);

#endif
