/* What fleets and armies in the field cost. A side pays for the most men that it has in the field
 * in any month of a season, so it gains nothing by splitting or renaming its forces. */
#ifndef ENGINE_SUPPLY_UPKEEP_H
#define ENGINE_SUPPLY_UPKEEP_H

#include "engine/field/theatre.h"

/* Opens the season's account, and pays for the guns afloat. */
void upkeep_pay_fleets(Turn *turn);

/* A fleet that was not paid for stays in port. */
bool upkeep_fleet_is_paid(const Turn *turn, Side side);

/* Pays for those abroad, and then for these columns in order. One that cannot be paid for is no
 * longer `marching`, unless it is on its way home. */
void upkeep_pay_armies(Theatre *theatre, BodyList columns);

/* On enemy ground or at sea. */
static inline bool upkeep_is_abroad(Side side, const Place *place, const Force *force)
{
    return place_is_abroad(place, side) || force_is_at_sea(force);
}

/* For each side: of its soldiers abroad, the thousandths that it has not paid for. */
void upkeep_find_unpaid(const Turn *turn, int share[SIDE_COUNT]);

#endif
