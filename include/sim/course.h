/* The courses that are open to one of the computer player's forces. Every place within reach gets a
 * merit, as something to attack or as somewhere to stand, which falls with the days to get there.
 */
#ifndef SIM_COURSE_H
#define SIM_COURSE_H

#include "sim/situation.h"

/* With no place, there is nothing worth doing. */
typedef struct {
    Verb verb;
    const Place *place;
    long long merit;
    const char *reason;
} Course;

/* The best course on land: of all within so many days, or of those one link away. `purse` is the
 * soldiers that can still be paid for. */
Course course_within(const Situation *situation, const Army *army, int limit, int purse);
Course course_next_door(const Situation *situation, const Army *army, int purse);

/* The best raid or landing on the enemy's coast. */
Course course_by_sea(const Situation *situation, const Army *army);

/* The nearest place of its side's that can feed it, and with `at_home` in its own country. */
Course course_to_quarters(const Situation *situation, const Army *army, bool at_home,
                          const char *reason);

/* The worth that it takes to turn the enemy out of a place. */
long long course_worth_needed(const Situation *situation, const Place *place);

bool course_can_feed(const Situation *situation, const Army *army, const Place *place);

#endif
