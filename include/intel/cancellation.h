/* Finds the standing orders that the words after "cancel" mean, even if what they name is gone. */
#ifndef INTEL_CANCELLATION_H
#define INTEL_CANCELLATION_H

#include "intel/name_resolver.h"

enum { CANCELLED_KINDS = ANY_MEMBER | A_PORT | A_PLACE | A_REGION | A_LAKE | A_REINFORCEMENT };

typedef struct {
    bool understood; /* though there may be no such orders */
    OrderList orders;
    const char *rest; /* the words, without such an opening as "the order to" */
} Cancellation;

/* "all orders", "orders for NAME", or an order's own key. */
Cancellation cancellation_by_name(const NameResolver *resolver, const char *what);

/* The orders that name something that is gone, by a key that is in the sentence. */
OrderList cancellation_stranded(const NameResolver *resolver, const char *sentence);

#endif
