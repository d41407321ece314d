/* When a shipyard rolls on Table IV, and how large a ship it can build. */
#ifndef RULES_YARD_H
#define RULES_YARD_H

#include "model/navy.h"
#include "model/order.h"
#include "model/settings.h"
#include "rules/split.h"

/* Whether an idle yard rolls as this season opens. `build` is its order, and may be NULL. */
static inline bool yard_rolls(const Settings *settings, const Port *port, const Order *build,
                              Date date)
{
    if (settings->one_roll_a_year && date_year(port->rolled) == date_year(date))
        return false;
    return build == NULL || *build->detail == '\0' ||
           text_equal(build->detail, word_of(&season_words, (int)date_season(date)));
}

/* The guns of the largest ship that the yard can launch next; 0 for any size. `lists` are a
 * World's, or the Picture's of somebody who knows the port. */
int yard_hull_limit(const Settings *settings, const RecordList *lists, const Port *port);

/* As hulls_default, within such a limit. The first is as large as may be, so the yard grows. */
HullList hulls_within(Arena *arena, const Rules *rules, int guns, int limit);

/* Why a yard with that limit cannot launch these, or NULL. */
const char *hulls_oversize(Arena *arena, HullList hulls, int limit);

#endif
