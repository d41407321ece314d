/* Where the war is, as far as the viewer knows: the parts of the map that deserve a closer view. */
#ifndef REPORT_MAP_FRONTS_H
#define REPORT_MAP_FRONTS_H

#include "base/doc.h"
#include "intel/picture.h"

/* Adds the map of the whole theatre, and a close view of each of the busiest fronts. */
void report_fronts(Doc *doc, const Picture *picture);

#endif
