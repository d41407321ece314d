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

/* The order's keys name things of the right kinds, as they do after sentence_read. */
Opinion order_check(const NameResolver *resolver, const Order *order);
Opinion order_check_cancel(const NameResolver *resolver, const Order *order);

/* Whether the viewer commands what the order is given to. */
bool order_is_viewers(const NameResolver *resolver, const Order *order);

/* For the parts of order_check. */
Opinion opinion(const NameResolver *resolver, OpinionKind kind, const char *format, ...)
    PRINTF_LIKE(3);
#define SOUND ((Opinion){OPINION_SOUND, ""})

/* By the verb's group. The last is for organisation, tasks and stances. */
Opinion order_check_muster(const NameResolver *resolver, const Order *order);
Opinion order_check_yard(const NameResolver *resolver, const Order *order);
Opinion order_check_government(const NameResolver *resolver, const Order *order);
Opinion order_check_squadron(const NameResolver *resolver, const Order *order);
Opinion order_check_field(const NameResolver *resolver, const Order *order);

#endif
