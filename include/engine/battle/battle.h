/* A battle's life: it is declared, lined up for the table, and ends with one result. */
#ifndef ENGINE_BATTLE_BATTLE_H
#define ENGINE_BATTLE_BATTLE_H

#include "engine/turn.h"
#include "rules/objective.h"

typedef struct {
    const Force *force;
    Approach approach;
} Arrival;

typedef struct {
    const Place *place;
    const Lake *lake; /* NULL on land */
    Side attacker;
    Terrain terrain;
    Works works;
    BattleCause cause;
    BattleScenario scenario; /* may be left unknown */
    const Link *link;
    int day;
    LIST(Arrival) arrivals;    /* of the forces that did not stand there already */
    RECORDS(const Unit) units; /* of both sides, and none of them in another declared battle */
    RECORDS(const Ship) ships;
    RECORDS(const Leader) leaders;
} Engagement;

/* Ends the units' training, rolls Table III and stores it. The order of the lists does not matter.
 * An overrun is fought at once, and so is any battle but the umpire's that proves as hopeless. */
const Battle *battle_declare(Turn *turn, const Engagement *engagement);

/* The declared battle that a unit, ship or leader is in, or NULL. */
const Battle *battle_of(const World *world, const Record *member);

/* Both sides in full. */
Roster *battle_roster(Arena *arena, const World *world, const Battle *battle);

/* The one door for every result, typed, imported or computed. The outcome runs parallel to
 * battle_roster, and has a winner. What follows on the map waits for the turn to go on. */
void battle_apply(Turn *turn, const Battle *battle, const Outcome *outcome);

/* For battle_apply: whether the beaten side has gained an objective that counts; the outcome less
 * the prisoners whom that saves; and, once the losses are taken, the rest of its prize. */
bool objective_is_gained(const Turn *turn, const Roster *roster, const Outcome *outcome);
const Outcome *objective_spare_prisoners(Turn *turn, const Roster *roster, const Outcome *outcome);
void objective_reward(Turn *turn, const Battle *battle, const Roster *roster);

/* How good a game a declared battle promises. */
Appeal battle_promise(const Turn *turn, Arena *arena, const Battle *battle);

/* Marks the best of the declared battles as chosen, until the month has so many, and fights the
 * rest. One that the umpire has staged is always chosen. */
void battle_keep_the_best(Turn *turn, int games);

/* For battle_apply, once the battle has its figures. */
void battle_announce(Turn *turn, const Battle *battle);

/* Fights it with the quick model, and applies the result. */
void battle_resolve_quickly(Turn *turn, const Battle *battle);

/* The result of a declared battle that is an overrun, or that those present make one; else NULL. */
const Outcome *battle_judge_overrun(const Turn *turn, const Battle *battle);

/* Frees everyone who is in it, for battle_apply and battle_cancel. */
void battle_dismiss(World *world, const Battle *battle);

/* Forgets a declared battle. */
void battle_cancel(Turn *turn, const Battle *battle);

/* Table III: how many warriors, and under a house rule how many militia, come to a battle. */

typedef RECORDS(Combatant) Combatants;

/* Rolls on paper strengths, once for each tribe, and stores the result in each Combatant. */
void participation_roll(Turn *turn, const Battle *battle, Combatants units);

#endif
