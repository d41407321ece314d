/* What each government provides in a season. */
#ifndef RULES_INCOME_H
#define RULES_INCOME_H

#include "model/settings.h"
#include "model/terms.h"

/* In supply points. */
int income_of(const Settings *settings, Side side, int year);

#endif
