/* Everything on the map that has a name or a number, and how much each matters. */
#ifndef REPORT_MAP_MAP_PINS_H
#define REPORT_MAP_MAP_PINS_H

#include "report/map/pins.h"
#include "report/map/scene.h"

/* `ringed` may be NULL. */
PinList map_pins(const Scene *scene, const Canvas *canvas, const Place *ringed);

#endif
