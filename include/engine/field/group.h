/* Moving a group about, so that the census stays true, and telling of it. */
#ifndef ENGINE_FIELD_GROUP_H
#define ENGINE_FIELD_GROUP_H

#include "engine/field/theatre.h"

/* Puts forces in the order of their keys, so that the order of no list decides between them. */
void groups_sort(TroopGroupList *forces);

/* Takes it out of any camp, and puts it in this one, which may be NULL. */
void group_encamp(Theatre *theatre, TroopGroup *group, Camp *camp);

/* Its force has just been put on a link. With real positions, that takes it out of its camp. */
void group_take_to_road(Theatre *theatre, TroopGroup *group);

/* Counts its men again, after losses. */
void group_recount(TroopGroup *group);

/* Puts it, with its units and leaders, at a place; or if its force is at sea or on the road, makes
 * that the place that it has left. */
void group_move(Theatre *theatre, TroopGroup *group, const Place *place);

/* Takes it off any link, and puts it ashore at a place. */
void group_arrive(Theatre *theatre, TroopGroup *group, const Place *place);

/* Stops it for the month. Without real positions, that calls it back from any link. */
void group_halt(const Theatre *theatre, TroopGroup *group);

/* Notes that its men are in the field this month, which tells on them in Winter. */
void group_campaign(Theatre *theatre, const TroopGroup *group);

/* "Northern Army", or "The garrison of York". */
const char *group_title(const Theatre *theatre, const TroopGroup *group);

/* News about it, its place, and the place that it makes for. The sentence opens with its title. */
#define GROUP_NEWS(theatre, kind, group, goal, numbers, format, ...)                               \
    NEWS((theatre)->turn, (kind), (group)->side,                                                   \
         ABOUT((group)->force != NULL ? &(group)->force->record : NULL, (group)->place,            \
               ALSO(&(goal)->record)),                                                             \
         (numbers), "%s " format, group_title((theatre), (group)), __VA_ARGS__)

/* The same, for what holds it up, perhaps for months. It is told in the first of them. */
#define GROUP_HINDERED(theatre, kind, group, goal, ...)                                            \
    (group_is_newly_hindered((theatre), (kind), (group), (goal))                                   \
         ? GROUP_NEWS(theatre, kind, group, goal, __VA_ARGS__)                                     \
         : (void)0)
bool group_is_newly_hindered(const Theatre *theatre, EventKind kind, const TroopGroup *group,
                             const Place *goal);

#endif
