/* A player who gives legal orders of every kind at random: the opponent that a computer player
 * must beat, and the source of wars for testing what must hold in all of them. */
#ifndef SIM_RANDOM_PLAYER_H
#define SIM_RANDOM_PLAYER_H

#include "base/dice.h"
#include "intel/picture.h"

/* One month's orders for the picture's side. Each passes order_check, and no two are about the
 * same thing, so they may be given in any order. */
OrderList random_player_orders(const Picture *picture, Random *random);

#endif
