/* What became of a viewer's orders in the last turn. */
#ifndef REPORT_ORDERS_FATES_H
#define REPORT_ORDERS_FATES_H

#include "base/doc.h"
#include "intel/outlook.h"

/* The months played since the viewer last gave orders, and the viewer's Pictures of either end. */
typedef struct {
    const Picture *before; /* NULL if none has been played */
    const Picture *after;
} LastTurn;

/* The worst first. */
typedef enum {
    ORDER_FAILED,
    ORDER_CHECKED,
    ORDER_DONE,
    ORDER_UNDER_WAY,
    ORDER_STANDS,
    ORDER_LAPSED
} OrderEnd;

typedef struct {
    const Order *order;
    const char *sentence;
    OrderEnd end;
    const char *force;   /* the key of the one that it moved, or "" */
    const char *account; /* in whole sentences; "" if the end says it all */
} OrderFate;
typedef LIST(OrderFate) OrderFateList;

/* Of each march, and each other order that was new. Both need the log RECORD_EVENT. */
OrderFateList order_fates(const Picture *picture, LastTurn turn);
void report_fates(Doc *doc, const Picture *picture, LastTurn turn);

#endif
