/* The chronicle, which the map's replay and the charts are drawn from. */
#ifndef ENGINE_CHRONICLE_H
#define ENGINE_CHRONICLE_H

#include "engine/turn.h"

/* The last phase of a month, before the date moves on: logs how things stand. */
void chronicle_month(Turn *turn);

#endif
