/* The key to the map's symbols. */
#ifndef REPORT_MAP_MAP_KEY_H
#define REPORT_MAP_MAP_KEY_H

#include "report/map/pins.h"

/* Unlike other glyphs, it hangs from its top left corner. `caption` may be "". */
Glyph map_key_glyph(Arena *arena, int width, const char *caption);

#endif
