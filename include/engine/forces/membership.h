/* Who belongs to which force: what the steps of the organisation phase share. */
#ifndef ENGINE_FORCES_MEMBERSHIP_H
#define ENGINE_FORCES_MEMBERSHIP_H

#include "engine/forces/forces.h"

/* The side's own force, or serving leader, with this key; or NULL. */
Force *membership_force(const World *world, Side side, const char *key);
Leader *membership_leader(const World *world, Side side, const char *key);

/* Nobody leaves a force at sea, or work in a yard: the order waits. */
bool membership_is_tied(const World *world, const Order *order);

/* To a force, or to none. Whoever commanded a regiment through its force keeps it when it leaves.
 */
void membership_transfer(Turn *turn, Unit *unit, const Force *force);

/* All of a force's regiments and leaders go to another, or to none, and it ends. */
void membership_break_up(Turn *turn, const Force *force, const Force *heir);

/* Orders to join a force. Troops that are elsewhere march, and join on arrival. */
void join_obey(Turn *turn, const Order *order);

/* Gives them that march. After the tasks have been settled, since it looks at the target's. */
void join_send_on(Turn *turn, const Order *join);

#endif
