/* Which forces set out this month: those with somewhere to go, a way there, ships and supply. */
#ifndef ENGINE_FIELD_DEPARTURE_H
#define ENGINE_FIELD_DEPARTURE_H

#include "engine/field/theatre.h"

/* Gives the columns that march or sail, each with its route. A force whose task is where it
 * stands, or which must break out of a siege, goes to it at once. */
BodyList departure_muster_columns(Theatre *theatre);

#endif
