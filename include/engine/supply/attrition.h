/* Sickness and desertion, at the close of each season. Warriors live off their own land, and
 * suffer none. */
#ifndef ENGINE_SUPPLY_ATTRITION_H
#define ENGINE_SUPPLY_ATTRITION_H

#include "engine/turn.h"

void attrition_take_toll(Turn *turn);

#endif
