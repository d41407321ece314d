/* Mending worn-down regiments: demi-brigades, drafts and the exchange of prisoners. */
#ifndef ENGINE_FORCES_REMNANT_H
#define ENGINE_FORCES_REMNANT_H

#include "engine/turn.h"

/* Carries out an order to demi-brigade, part or draft, which is then done with. */
void remnant_obey(Turn *turn, const Order *order);

/* Man for man, if both sides have ordered it. The oldest regiments get theirs first. */
void remnant_exchange_prisoners(Turn *turn);

#endif
