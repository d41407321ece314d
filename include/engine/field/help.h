/* Marching to the sound of the guns. */
#ifndef ENGINE_FIELD_HELP_H
#define ENGINE_FIELD_HELP_H

#include "engine/field/task.h"

/* A force that would come to a battle. */
typedef struct {
    TroopGroup *group;
    Route route; /* to the place, or to its friends' end of the road */
    int days;
} Helper;

typedef LIST(Helper) Help;

/* Those in reach who have orders to support the place or one of these friends. Nobody moves yet. */
Help help_for_attack(Theatre *theatre, const Camp *camp, TroopGroupList friends);

/* The same for the side's troops in the camp; and while they are fewer than so many attackers, idle
 * neighbours too, the nearest first. Those at one place come together, so that dividing a force
 * changes nothing. */
Help help_for_defence(Theatre *theatre, Camp *camp, Side side, long long attackers);

long long help_men(Help help);

/* They come up. One that came unbidden has orders to go back afterwards. */
void help_bring(Theatre *theatre, Camp *camp, Help help);

/* As the month opens, gives a force that is too far from what it supports a goal within reach. */
void help_keep_in_reach(Theatre *theatre, TroopGroup *group);

#endif
