/* San Jacinto in play: a surprise attack on a camp, a company at a time. */
#ifndef TABLETOP_SAN_JACINTO_PLAY_H
#define TABLETOP_SAN_JACINTO_PLAY_H

#include "tabletop/san-jacinto/charts.h"

typedef enum { JACINTO_CLOSE, JACINTO_BREASTWORKS } SanJacintoSituation;
typedef enum {
    JACINTO_STEADY,
    JACINTO_STEADY_REGULARS,
    JACINTO_BY_FIGURE,
    JACINTO_BY_STAND
} SanJacintoOption;

/* What it has done this turn. */
typedef struct {
    bool acted; /* moved or fired */
    bool tested;
    bool fought;
    int pressed; /* by so many enemy figures in contact; known only in an unattended fight */
} Company;

typedef enum { PACE_WALKING, PACE_UNORDERED, PACE_ORDERED } Pace;

typedef struct {
    bool alarm;
    bool advanced; /* the attackers have left their start line */
    int ardour_turn;
    bool restless; /* they had left it as this turn opened */
    Pace pace;
    Company companies[];
} SanJacintoState;

extern const Procedure san_jacinto_ardour, san_jacinto_charge, san_jacinto_move, san_jacinto_fire,
    san_jacinto_melee;

static inline Company *company_of(const Game *game, const Body *body)
{
    return &((SanJacintoState *)game->state)->companies[body->index];
}

static inline const SanJacintoRating *company_rating(const Body *body)
{
    return body->piece->rating;
}

bool company_fires_by_figure(const Game *game, const Body *body);

/* Why it can neither move nor fire, or NULL. */
const char *company_forbid_acting(const Game *game, const Action *action);

void san_jacinto_sound_alarm(Game *game);

/* The defender's rolls as a turn opens. `close` if an attacker has reached the alarm line. */
void san_jacinto_rouse_camp(Game *game, bool close);

Task san_jacinto_advise(Arena *arena, const Game *game, const Body *body);
void san_jacinto_deploy(Game *game);
void san_jacinto_fight_turn(Game *game);

#endif
