/* Sieges. The besiegers stand at the place, which is still the garrison's. */
#ifndef ENGINE_FIELD_SIEGE_H
#define ENGINE_FIELD_SIEGE_H

#include "engine/field/task.h"

/* True if the side has men enough there to shut the garrison in. */
bool siege_is_possible(const Theatre *theatre, const Place *place, Side besieger);

/* Whether a besieger's task stands until the fort falls: it is to besiege or burn it, or to go on
 * from it afterwards. */
bool siege_is_awaited_by(const Theatre *theatre, const TroopGroup *group);

/* Does nothing if it is besieged already. */
void siege_lay(Turn *turn, const Place *place, Side besieger);

/* At the month's end each siege is lifted, goes on, or brings the fort down. */
void siege_press(Turn *turn);

#endif
