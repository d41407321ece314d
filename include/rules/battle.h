/* Who fights a battle, and how it goes when nobody plays it. */
#ifndef RULES_BATTLE_H
#define RULES_BATTLE_H

#include "base/dice.h"
#include "model/army.h"
#include "model/battle.h"
#include "model/map.h"
#include "model/quick_rules.h"
#include "model/roster.h"
#include "model/war_rules.h"

/* A declared battle's combatants, as a Roster. Picks the battle's own from a list of Combatants,
 * keeping their order. A viewer other than SIDE_NONE gets only an estimate of its enemy. */
Roster *line_up(Arena *arena, const Battle *battle, int revision, RecordList combatants,
                Side viewer);

/* The works that shelter a place's holder. Field works face the way that the invader came. */
static inline Works odds_works_at(const WarRules *rules, const Place *place)
{
    const bool captured = place->side != SIDE_NONE && place_is_abroad(place, place->side);
    return place->fort == WORKS_FIELD && captured && !rules->captured_works ? WORKS_NONE
                                                                            : place->fort;
}

/* What defenders count for behind works, when troops judge whether to stand. */
static inline int odds_works_percent(const WarRules *rules, Works works)
{
    return works == WORKS_FORT    ? rules->fort_percent
           : works == WORKS_FIELD ? rules->field_works_percent
                                  : 100;
}

/* Whether a side of this weight, in hundredths of a man or gun, is overrun by such an enemy. */
static inline bool odds_are_hopeless(const WarRules *rules, long long weight, long long enemy)
{
    return rules->overrun_percent > 0 && enemy * 100 * 100 >= weight * rules->overrun_percent;
}

/* The quick model, for battles that nobody stages. Each side is weighed as a whole, so the way it
 * is divided into units cannot change its odds. The sides trade fire until one has lost more than
 * its nerve can bear, or night falls. docs/quick.md explains each number. */

/* Strengths are men, or guns on a lake. */
typedef struct {
    int strength;
    int worth;         /* in Green men, by training, arm and guns */
    int room_percent;  /* of them who find room to fight */
    int lead_percent;  /* what the commander adds */
    int cover_percent; /* of its fire that the enemy's cover stops */
    int shock_percent; /* of its fire that it loses by being surprised */
    int nerve;         /* the loss at which it usually breaks, in thousandths of its strength */
    int fortune_die;
    int nerve_dice;
    int limit;                  /* the loss at which it breaks today */
    int lost[QUICK_ROUNDS_MAX]; /* by the end of each round */
    int cut_down;               /* further men, as it fell back from the works */
    bool surrendered;
} QuickSide;

/* How the fight went. */
typedef struct {
    QuickSide sides[SIDE_COUNT];
    int rounds;
} QuickAccount;

static inline bool quick_had_surrender(const QuickAccount *account)
{
    return account->sides[SIDE_US].surrendered || account->sides[SIDE_BRITISH].surrendered;
}

/* Fights on land or on a lake. The outcome always has a winner or a draw. `account` may be NULL. */
Outcome *quick_fight(Arena *arena, const Roster *roster, const QuickRules *rules, Random *random,
                     QuickAccount *account);

/* For those who must judge a fight beforehand: what a unit is worth in Green men of Average morale
 * on open ground, and what 100 of those count for behind cover. */
int quick_unit_worth(const QuickRules *rules, const Unit *unit);
int quick_cover_percent(const QuickRules *rules, Terrain terrain, Works works);

#endif
