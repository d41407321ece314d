/* What follows for the tables when places, ports and fleets change. */
#ifndef ENGINE_HOLDING_H
#define ENGINE_HOLDING_H

#include "engine/turn.h"

/* Gives a place to a side. Its yard's work is destroyed, and its region's occupation reckoned
 * again. Victory points and news are the caller's. */
void holding_transfer(Turn *turn, const Place *place, Side side);

/* By who holds its cities. */
void holding_reckon_region(Turn *turn, const Region *region);

/* NULL if the place has none. */
const Port *holding_port_at(const World *world, const Place *place);

void holding_burn_port(Turn *turn, const Port *port);

/* NULL if the place is not besieged. */
const Siege *holding_siege_at(const World *world, const Place *place);

/* Does nothing if there is none. */
void holding_end_siege(Turn *turn, const Place *place);

/* Tells the port at this place, if there is one, whether it is besieged. */
void holding_mark_siege(Turn *turn, const Place *place, bool besieged);

/* Frees the regiments that work in a yard. */
void holding_release_yard(Turn *turn, const Port *port);

/* The side that has the guns to control a lake, or SIDE_NONE. */
Side holding_lake_master(const Turn *turn, const Lake *lake);

/* Makes news only if that changes its state, by rules/lake.h. */
void holding_set_lake(Turn *turn, const Lake *lake, Side control, Side blockaded);

/* Reckons who controls a lake, after its ships have changed. */
void holding_reckon_lake(Turn *turn, const Lake *lake);

#endif
