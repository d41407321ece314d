/* A group's orders, as it carries them out stage by stage. */
#ifndef ENGINE_FIELD_TASK_H
#define ENGINE_FIELD_TASK_H

#include "engine/field/group.h"

/* Gives each force the march that it has been ordered on, or the task of support. */
void task_hand_out(Theatre *theatre);

/* Its force's own order in the verb's slot, or NULL. */
const Order *group_order(const Theatre *theatre, const TroopGroup *group, Verb verb);

/* The order that says what it does when the enemy comes: its own, or else its place's; or NULL. */
const Order *group_stance(const Theatre *theatre, const TroopGroup *group);

/* Whether this is where its task is to be done, with no place still to pass. */
static inline bool group_is_due_at(const TroopGroup *group, const Place *place)
{
    return group->goal == place && group->via == NULL;
}

static inline const Place *group_next_stage(const TroopGroup *group)
{
    return group->via != NULL ? group->via : group->goal;
}

static inline bool group_is_to(const TroopGroup *group, Verb verb, const Place *place)
{
    return group_is_due_at(group, place) && group->task->verb == verb;
}

/* The force that it is to join, if that stands still on the road; or else NULL. */
const Force *task_rendezvous(const Theatre *theatre, const TroopGroup *group);

/* Weary troops will march to a friendly place, but not against the enemy. */
bool task_needs_rest(const Theatre *theatre, const TroopGroup *group);

/* Finds its way to the next place of its itinerary. False if there is none open. */
bool task_find_route(Theatre *theatre, TroopGroup *group);

/* Strikes off the place where it stands, if it was to pass that way. */
void task_pass(Theatre *theatre, TroopGroup *group);

/* The move that is to follow its task, by its itinerary. Its object is NULL if there is none. */
Order task_sequel(const Theatre *theatre, const TroopGroup *group);

/* Gives it a new march in place of any that it has. If it is marching, it goes on that way. */
void task_replace(Theatre *theatre, TroopGroup *group, const Order *order);

/* The same, with a plain move. */
void task_send(Theatre *theatre, TroopGroup *group, const Place *to);

/* Its task is done, and it takes up any sequel. False if it is left with nothing to do. */
bool task_finish(Theatre *theatre, TroopGroup *group);

/* Its task has failed, with all that was to follow. */
void task_drop(Theatre *theatre, TroopGroup *group);

/* The same, with news, for one that has no troops to face the enemy at this place. */
void task_give_up(Theatre *theatre, TroopGroup *group, const Place *place);

#endif
