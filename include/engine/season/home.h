/* The ways into and out of a region's reserve. It holds men in no regiment, and regiments that have
 * gone home, which keep their name, quality and record until they turn out again. */
#ifndef ENGINE_SEASON_HOME_H
#define ENGINE_SEASON_HOME_H

#include "engine/turn.h"

/* Made empty if the region has none yet. */
Reserve *home_reserve(World *world, const Region *region);

void home_keep(World *world, const Region *region, Troops troops, int men);
void home_keep_batteries(World *world, const Region *region, int batteries);

/* Takes as many as there are, up to `men`, and says how many. Those in no regiment go first, and
 * then the men of the smallest regiments, which end when they have given all. */
int home_take(Turn *turn, const Region *region, Troops troops, int men);

/* The region whose reserve this unit's men belong to. NULL for regulars and warriors, and in a
 * campaign that keeps no reserves. */
const Region *home_region(const Turn *turn, const Unit *unit);

/* Its men and its wounded go home, and it stays on the books for any prisoners. The caller ends
 * with army_part_from_absent_hosts. */
void home_send(Turn *turn, const Unit *unit);

/* So many men who have left a unit go home without it, and it ends if it has no others. */
void home_disperse(Turn *turn, const Unit *unit, int men);

/* The largest unit at home of the pattern's region, kind and arm turns out in its stead; or NULL. A
 * regiment's own men pass to the reserve, from which the caller takes the pattern's. */
const Unit *home_recall(Turn *turn, const Unit *pattern);

#endif
