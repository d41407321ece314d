/* A side's whole situation, for a player who has nothing else to go by. */
#ifndef REPORT_DISPATCH_H
#define REPORT_DISPATCH_H

#include "report/charts/trends.h"

#define DISPATCH_LOGS                                                                              \
    (TRENDS_LOGS | KIND_BIT(RECORD_EVENT) | KIND_BIT(RECORD_SUPPLY_ENTRY) |                        \
     KIND_BIT(RECORD_VICTORY_ENTRY))

typedef struct {
    int step;        /* as the viewer counts them */
    Date news_since; /* the first month whose news is given */
    bool all;        /* for a player, the whole side's regiments, ports and orders */
} Dispatch;

void report_dispatch(Doc *doc, const Picture *picture, Dispatch dispatch);

#endif
