/* When a shipyard rolls on Table IV. */
#ifndef RULES_YARD_H
#define RULES_YARD_H

#include "model/navy.h"
#include "model/order.h"
#include "model/settings.h"

/* Whether an idle yard rolls as this season opens. `build` is its order, and may be NULL. */
static inline bool yard_rolls(const Settings *settings, const Port *port, const Order *build,
                              Date date)
{
    if (settings->one_roll_a_year && date_year(port->rolled) == date_year(date))
        return false;
    return build == NULL || *build->detail == '\0' ||
           text_equal(build->detail, word_of(&season_words, (int)date_season(date)));
}

#endif
