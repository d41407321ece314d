/* Giving ground: where troops can go, and what becomes of those who can go nowhere. */
#ifndef ENGINE_RETREAT_H
#define ENGINE_RETREAT_H

#include "engine/theatre.h"

typedef struct {
    const Place *place; /* NULL if it goes by sea, or cannot go */
    bool by_sea;
} Refuge;

static inline bool refuge_exists(Refuge refuge)
{
    return refuge.place != NULL || refuge.by_sea;
}

/* Back the way it came, or else to the nearest neighbouring place that is free of the enemy, its
 * own side's for choice, or else into the side's ships. */
Refuge retreat_find_refuge(const Theatre *theatre, const Body *body);

/* Goes there at once, which ends its task. `how` reads "withdraws". */
void retreat_to(Theatre *theatre, Body *body, Refuge refuge, const char *how);

/* The same if there is a refuge; if not, it stays where it is. */
bool retreat_if_able(Theatre *theatre, Body *body, const char *how);

/* Leaders, and the name of a force that has no men left, go to the nearest friendly city. */
void retreat_remnant(Theatre *theatre, Body *body);

/* Troops of one side at one place become prisoners, for which the enemy scores. */
void retreat_surrender(Theatre *theatre, BodyList bodies);

#endif
