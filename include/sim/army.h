/* How the computer player handles one of its armies. */
#ifndef SIM_ARMY_H
#define SIM_ARMY_H

#include "sim/situation.h"

void army_add_unit(const Situation *situation, Army *army, const Unit *unit);

/* An army with no regiments, at a place. */
Army *army_new_unformed(Situation *situation, const Place *place);

/* Gives the orders that make a force of one that is unformed. */
void army_form(Situation *situation, Army *army);

/* Where it stands, or the nearer end of its road. */
static inline const Place *army_place(const Situation *situation, const Army *army)
{
    return force_nearest_place(&situation->rules->war, army->force);
}

static inline bool army_is_at(const Situation *situation, const Army *army, const Place *place)
{
    return army->force->place == place && !force_is_away(&situation->rules->war, army->force);
}

/* Days from its place to each other, by index, or ROUTE_NEVER beyond the reach of one order. */
const int *army_reach(const Situation *situation, const Army *army);

/* The same for one place, with any road that it is on. */
int army_days_to(const Situation *situation, const Army *army, const Place *place);

/* The soldiers that it adds to those in the field by going there. */
int army_cost(const Situation *situation, const Army *army, const Place *place);

/* Gives it a task, unless that stands already, and counts it where it is bound. `to` is where it
 * will stand. One that is unformed and is only to stay needs no order. */
void army_order(Situation *situation, Army *army, Order task, const Place *to);

/* A stance, or any other order that stands beside its task. */
void army_instruct(Situation *situation, const Army *army, Order order);

#endif
