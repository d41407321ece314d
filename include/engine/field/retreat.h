/* Giving ground: where troops can go, and what becomes of those who can go nowhere. */
#ifndef ENGINE_FIELD_RETREAT_H
#define ENGINE_FIELD_RETREAT_H

#include "engine/field/theatre.h"

/* It goes at once, which ends its task: back the way it came, or else to the nearest neighbouring
 * place that is free of the enemy, its own side's for choice, or else into the side's ships. With
 * no such refuge it stays where it is. `how` reads "withdraws". */
bool retreat_if_able(Theatre *theatre, Body *body, const char *how);

/* Leaders, and the name of a force that has no men left, go to the nearest friendly city. */
void retreat_remnant(Theatre *theatre, Body *body);

/* Troops of one side at one place become prisoners, for which the enemy scores. */
void retreat_surrender(Theatre *theatre, BodyList bodies);

#endif
