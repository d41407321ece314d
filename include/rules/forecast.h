/* When a force will arrive, as far as anybody can tell from public facts. */
#ifndef RULES_FORECAST_H
#define RULES_FORECAST_H

#include "rules/route.h"

typedef struct {
    Route route;  /* as it will be marched, planned afresh each month */
    Date arrives; /* NO_DATE if there is no way in any season */
    int day;      /* of that month's marching days */
} Forecast;

/* When a force gets there if it sets out in the journey's month, is paid for and meets nobody. */
Forecast forecast_arrival(Arena *arena, const Journey *journey, const Force *force,
                          const Place *to);

#endif
