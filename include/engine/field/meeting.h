/* Enemies who march towards each other, and meet between two places. */
#ifndef ENGINE_FIELD_MEETING_H
#define ENGINE_FIELD_MEETING_H

#include "engine/field/theatre.h"

/* After a day's march. Those who have come further, or else the more numerous, press on to the
 * enemy's end of the link, and those whom they met are driven back there to fight. */
void meeting_resolve(Theatre *theatre, BodyList columns);

#endif
