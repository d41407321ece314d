/* The players who are not people. */
#ifndef SIM_PLAYERS_H
#define SIM_PLAYERS_H

#include "base/dice.h"
#include "engine/turn.h"
#include "intel/picture.h"
#include "rules/route.h"

/* Where players who are not people meet the turn. This is the only part of them that touches the
 * World: it shows each its side's Picture, and gives the orders that come back. */

typedef enum {
    SEAT_COMPUTER,
    SEAT_RANDOM,
    SEAT_IDLE,
    SEAT_ADVISED,  /* follows the computer's advice every month */
    SEAT_SEASONAL, /* and only as a season opens */
    SEAT_SCATTER,  /* single regiments to empty places */
    SEAT_WINTER,   /* attacks in winter too */
    SEAT_GRAB,     /* attacks only in the last months */
    SEAT_COAST,    /* lands lone regiments along the coast, or for the US the lakes */
    SEAT_STACK,    /* one great army */
    SEAT_FORTS     /* never leaves them */
} Seat;
extern const Vocabulary seat_words;

/* For Turn.plan. If Turn.planner is set, it points at a Seat for each side. Otherwise the computer
 * plays the sides and forces that have been handed to it. */
void seats_plan(Turn *turn);

/* The computer player. It sees one side's Picture, remembers nothing from month to month, and gives
 * the same orders that a person could, each with its reason. tables/computer.csv is its temper. */

/* What the computer is given to do. */
typedef enum {
    CHARGE_FORCES, /* a month's orders for the forces that were handed to it */
    CHARGE_MONTH,  /* a month's for the whole side */
    CHARGE_SEASON  /* the same, but as a season opens they must do for all of it */
} Charge;

/* The changes to the orders that stand. */
OrderList computer_orders(const Picture *picture, const Roads *roads, Charge charge);

/* The orders of one of the rivals, who are the seats from SEAT_SCATTER on. */
OrderList rival_orders(const Picture *picture, const Roads *roads, Seat seat);

/* A player who gives legal orders of every kind at random: the opponent that a computer player
 * must beat, and the source of wars for testing what must hold in all of them. One month's
 * orders for the picture's side. Each passes order_check, and no two are about the same thing,
 * so they may be given in any order. */
OrderList random_player_orders(const Picture *picture, Random *random);

#endif
