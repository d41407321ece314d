/* The things worth doing this month, and what the computer player expects of each. */
#ifndef SIM_AIM_H
#define SIM_AIM_H

#include "sim/army.h"

typedef enum { AIM_ATTACK, AIM_RELIEVE, AIM_DEFEND } AimKind;

typedef struct {
    AimKind kind;
    const Place *place;
    int stake;
    int enemy;   /* the men who are expected */
    int against; /* their worth, behind any cover of theirs */
    int own;     /* the worth that the side has there without any army */
    int cover;   /* what the side's worth counts for there, in percent */
} Aim;

/* Those who are sent on an aim. */
typedef struct {
    LIST(Army *) armies;
    int men;
    int soldiers;
    int worth;
    int cost; /* in soldiers to be paid for */
    int days; /* until the last comes up */
} Party;

/* False if there is nothing to be done at that place of the front. */
bool aim_at(const Situation *situation, const Place *place, Aim *aim);

/* An attack on any place of the enemy's. */
Aim aim_to_attack(const Situation *situation, const Place *place);

void party_add(const Situation *situation, Party *party, Army *army, const Place *place, int days);

/* The worth that a party still lacks before more would be wasted on the aim. */
int aim_shortfall(const Situation *situation, const Aim *aim, const Party *party);

/* Whether the party does better to starve a fort than to storm it. */
bool aim_needs_siege(const Situation *situation, const Aim *aim, const Party *party);

/* What the side gains by sending the party, rather than nobody. It may be negative. */
int aim_merit(const Situation *situation, const Aim *aim, const Party *party);

/* Gives the party its orders. */
void aim_pursue(Situation *situation, const Aim *aim, const Party *party);

/* Adds men of the reserve to a party that is too weak, if there are any to be had near enough and
 * they are worth their price, and orders them out. */
void aim_call_out(Situation *situation, const Aim *aim, Party *party);

/* Sends an army that stands on the coast to raid or land, if any place there is worth it. */
void coast_plan(Situation *situation, Army *army);

#endif
