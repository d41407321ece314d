/* The arrows of the marches and voyages that the viewer's forces have been ordered on. */
#ifndef REPORT_MAP_MARCHES_H
#define REPORT_MAP_MARCHES_H

#include "intel/picture.h"
#include "report/map/pins.h"

/* Draws the lines, and adds their heads to pins that are already arranged. */
void marches_draw(Node *parent, const Picture *picture, const Canvas *canvas, PinList *pins);

#endif
