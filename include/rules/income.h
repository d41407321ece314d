/* What each government provides in a season. */
#ifndef RULES_INCOME_H
#define RULES_INCOME_H

#include "model/settings.h"
#include "model/war.h"

/* In supply points. */
int income_of(const Settings *settings, Side side, int year);

/* What is still to be paid before anybody marches: a season's orders come before its income. */
int income_due(const Settings *settings, const War *war, Side side);

#endif
