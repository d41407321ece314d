/* Options whose value is a month or a season. */
#ifndef COMMAND_MONTH_H
#define COMMAND_MONTH_H

#include "command/call.h"

/* Leaves the month alone if the option was not given. */
bool call_month(Call *call, const char *name, Date *month);

#endif
