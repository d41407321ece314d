/* The computer player. It sees one side's Picture, remembers nothing from month to month, and gives
 * the same orders that a person could, each with its reason. tables/computer.csv is its temper. */
#ifndef SIM_COMPUTER_H
#define SIM_COMPUTER_H

#include "intel/picture.h"
#include "rules/route.h"

/* The changes to this month's orders: for the whole side, or only for the forces that have been
 * handed to the computer. */
OrderList computer_orders(const Picture *picture, const Roads *roads, bool whole_side);

/* True in the depth of winter, when it has nothing to order and need not be shown the war. */
bool computer_rests(const WarRules *rules, Date date);

#endif
