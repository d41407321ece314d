/* The parts of a month's movement. */
#ifndef ENGINE_FIELD_MOVEMENT_H
#define ENGINE_FIELD_MOVEMENT_H

#include "engine/field/task.h"

/* Which forces set out this month: those with somewhere to go, a way there, ships and supply.
 * Gives the columns that march or sail, each with its route. A force whose task is where it
 * stands, or which must break out of a siege, goes to it at once. */
TroopGroupList departure_muster_columns(Theatre *theatre);

/* Enemies who march towards each other, and meet between two places. After a day's march. Those
 * who have come further, or else the more numerous, press on to the enemy's end of the link, and
 * those whom they met are driven back there to fight. With real positions that happens only within
 * a day's march of the place. */
void meeting_resolve(Theatre *theatre, TroopGroupList columns);

/* With real positions, any other enemies whose ways have crossed today come into contact there. */
void road_make_contacts(Theatre *theatre, TroopGroupList columns);

/* A column has come to the gates of a place, whose militia turn out. */
void approach_raise_alarm(Theatre *theatre, const TroopGroup *group, const Place *place);

/* Whether it goes in. A scout reports and turns back, and one that lacks the odds waits. `comers`
 * are all who have come to the gates of any place today. */
bool approach_goes_in(Theatre *theatre, TroopGroup *group, const Place *place,
                      TroopGroupList comers);

/* A force that stays outside is a mile short, so that it is still on its link. */
void approach_stay_outside(TroopGroup *group);

/* At the month's end, for one that has waited in vain: it stays if it has orders to attack only at
 * better odds, and otherwise falls back. */
void approach_close_month(Theatre *theatre, TroopGroup *group);

/* The forces that have orders to entrench. Any of them that has stood still long enough does so. */
TroopGroupList entrench_find_diggers(Theatre *theatre);
void entrench_dig(Theatre *theatre, TroopGroupList diggers);

/* The place that it comes to next, by land or sea. */
static inline const Place *group_next_place(const TroopGroup *group)
{
    return force_is_at_sea(group->force) ? group->force->bound : group->heading;
}

/* The British sea lift. */

/* The men that the side's squadrons can carry besides those at sea. */
int sea_lift_left(const Theatre *theatre, Side side);

/* Starts a force on its route, or turns one that is at sea already. */
void sea_set_sail(Theatre *theatre, TroopGroup *group);

/* Takes a force off the beach, with orders for the port that it came from or the nearest. */
void sea_re_embark(Theatre *theatre, TroopGroup *group);

/* Sends a force that lies off the coast back to the port that it left, or the nearest. */
void sea_turn_back(Theatre *theatre, TroopGroup *group);

#endif
