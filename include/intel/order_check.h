/* Whether an order may be given, judged only by what its side knows. */
#ifndef INTEL_ORDER_CHECK_H
#define INTEL_ORDER_CHECK_H

#include "intel/sentence.h"

typedef enum {
    OPINION_SOUND,
    OPINION_DOUBTFUL, /* allowed, but it may not do what the player hopes */
    OPINION_REFUSED,
} OpinionKind;

typedef struct {
    OpinionKind kind;
    const char *remark; /* whole sentences; may be "" for a sound order */
} Opinion;

/* The order's keys name things of the right kinds, as they do after sentence_read. Only the remark
 * is left in the resolver's arena. */
Opinion order_check(const NameResolver *resolver, const Order *order);
Opinion order_check_cancel(const NameResolver *resolver, const Order *order);

/* Whether order_check would allow it, without working out what will come of it. */
bool order_is_legal(const NameResolver *resolver, const Order *order);

/* Whether the viewer commands what the order is given to. */
bool order_is_viewers(const NameResolver *resolver, const Order *order);

/* For the parts of order_check. */
Opinion opinion(const NameResolver *resolver, OpinionKind kind, const char *format, ...)
    PRINTF_LIKE(3);
#define SOUND ((Opinion){OPINION_SOUND, ""})
#define REFUSE(...) opinion(resolver, OPINION_REFUSED, __VA_ARGS__)
#define DOUBT(...) opinion(resolver, OPINION_DOUBTFUL, __VA_ARGS__)
#define REMARK(...) opinion(resolver, OPINION_SOUND, __VA_ARGS__)

/* Both remarks, and the graver kind; but a refusal stands alone. */
Opinion opinion_and(const NameResolver *resolver, Opinion first, Opinion second);

/* The same for any number, in order. */
Opinion opinion_of_all(const NameResolver *resolver, const Opinion *parts, int count);
#define OPINIONS(...)                                                                              \
    opinion_of_all(resolver, (const Opinion[]){__VA_ARGS__},                                       \
                   COUNT_OF(((const Opinion[]){__VA_ARGS__})))

/* Whether it counts as between two places, and not as at the one that it left. It may be NULL. */
static inline bool order_is_on_the_road(const Picture *picture, const Force *force)
{
    return picture->rules->war.real_positions && force != NULL && force->link != NULL;
}

/* The force that it is or is in; or for part of a garrison, a stand-in at its place. */
Force order_marchers(const Picture *picture, const Record *subject);

/* What will come of a legal order to march or to join. */
Opinion order_check_arrival(const NameResolver *resolver, const Order *order);

/* An order to approach tribes, and the return to a side's way without one. */
Opinion order_check_approach(const NameResolver *resolver, const Order *order);
Opinion order_check_approach_all(const NameResolver *resolver, Side side);

/* By the verb's group. The last is for organisation, tasks and stances. */
Opinion order_check_muster(const NameResolver *resolver, const Order *order);
Opinion order_check_yard(const NameResolver *resolver, const Order *order);
Opinion order_check_government(const NameResolver *resolver, const Order *order);
Opinion order_check_squadron(const NameResolver *resolver, const Order *order);
Opinion order_check_field(const NameResolver *resolver, const Order *order);

/* The part of order_check_muster for a reserve. */
Opinion order_check_call_out(const NameResolver *resolver, const Order *order);

/* The parts of order_check_field. */
Opinion order_check_task(const NameResolver *resolver, const Order *order, const Record *subject);
Opinion order_check_stance(const NameResolver *resolver, const Order *order, const Record *subject);
Opinion order_check_ride(const NameResolver *resolver, const Order *order, const Leader *leader);

/* Whether troops can get to a place, and how long a leader takes to. */
Opinion order_check_way(const NameResolver *resolver, const Record *subject, const Place *to);
Opinion order_check_riding(const NameResolver *resolver, const Leader *leader, const Place *to);

#endif
