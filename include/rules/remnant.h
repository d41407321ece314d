/* Which worn-down regiments may be demi-brigaded with, or drafted into, which others. */
#ifndef RULES_REMNANT_H
#define RULES_REMNANT_H

#include "model/army.h"
#include "model/rules.h"

/* Why the remnant cannot go to this host now, or NULL. `units` holds at least their side's. */
const char *remnant_fault(Arena *arena, const Rules *rules, RecordList units, const Unit *remnant,
                          const Unit *host);

#endif
