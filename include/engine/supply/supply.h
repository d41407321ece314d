/* Feeding and paying for the war. */
#ifndef ENGINE_SUPPLY_SUPPLY_H
#define ENGINE_SUPPLY_SUPPLY_H

#include "engine/field/theatre.h"

/* What fleets and armies in the field cost. A side pays for the most men that it has in the field
 * in any month of a season, so it gains nothing by splitting or renaming its forces. */

/* Opens the season's account, and pays for the guns afloat. */
void upkeep_pay_fleets(Turn *turn);

/* Pays for those abroad, and then for these columns in order. One that cannot be paid for is no
 * longer `marching`, unless it is on its way home. */
void upkeep_pay_armies(Theatre *theatre, TroopGroupList columns);

/* On enemy ground or at sea. */
static inline bool upkeep_is_abroad(Side side, const Place *place, const Force *force)
{
    return place_is_abroad(place, side) || force_is_at_sea(force);
}

/* For each side: of its soldiers abroad, the thousandths that it has not paid for. */
void upkeep_find_unpaid(const Turn *turn, int share[SIDE_COUNT]);

/* Which places a side can feed. By a place's index: there is a path from it to a friendly city,
 * or for Britain to the sea, that passes no enemy place or troops. Stores are laid in before the
 * ice, so winter cuts no line. */
const bool *supply_line_trace(Turn *turn, Side side);

#endif
