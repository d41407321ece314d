/* The players who are not people. */
#ifndef SIM_PLAYERS_H
#define SIM_PLAYERS_H

#include "base/dice.h"
#include "engine/turn.h"
#include "intel/picture.h"
#include "rules/route.h"

/* Where players who are not people meet the turn. This is the only part of them that touches the
 * World: it shows each its side's Picture, and gives the orders that come back. */

typedef enum { SEAT_COMPUTER, SEAT_RANDOM, SEAT_IDLE } Seat;
extern const Vocabulary seat_words;

/* For Turn.plan. If Turn.planner is set, it points at a Seat for each side. Otherwise the computer
 * plays the sides and forces that have been handed to it. */
void seats_plan(Turn *turn);

/* The computer player. It sees one side's Picture, remembers nothing from month to month, and gives
 * the same orders that a person could, each with its reason. tables/computer.csv is its temper. */

/* The changes to this month's orders: for the whole side, or only for the forces that have been
 * handed to the computer. */
OrderList computer_orders(const Picture *picture, const Roads *roads, bool whole_side);

/* True in the depth of winter, when it has nothing to order and need not be shown the war. */
bool computer_rests(const WarRules *rules, Date date);

/* A player who gives legal orders of every kind at random: the opponent that a computer player
 * must beat, and the source of wars for testing what must hold in all of them. One month's
 * orders for the picture's side. Each passes order_check, and no two are about the same thing,
 * so they may be given in any order. */
OrderList random_player_orders(const Picture *picture, Random *random);

#endif
