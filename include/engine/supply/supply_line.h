/* Which places a side can feed. */
#ifndef ENGINE_SUPPLY_SUPPLY_LINE_H
#define ENGINE_SUPPLY_SUPPLY_LINE_H

#include "engine/field/theatre.h"

/* By a place's index: there is a path from it to a friendly city, or for Britain to the sea, that
 * passes no enemy place or troops. Stores are laid in before the ice, so winter cuts no line. */
const bool *supply_line_trace(const Theatre *theatre, Side side);

#endif
