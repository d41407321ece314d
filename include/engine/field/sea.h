/* The British sea lift. */
#ifndef ENGINE_FIELD_SEA_H
#define ENGINE_FIELD_SEA_H

#include "engine/field/theatre.h"

/* The men that the side's squadrons can carry besides those at sea. */
int sea_lift_left(const Theatre *theatre, Side side);

/* Starts a force on its route, or turns one that is at sea already. */
void sea_set_sail(Theatre *theatre, Body *body);

/* Takes a force off the beach, with orders for the port that it came from or the nearest. */
void sea_re_embark(Theatre *theatre, Body *body);

#endif
