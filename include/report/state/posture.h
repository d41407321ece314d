/* Where troops are and what they are about, in the words that lists and pages share. Each gives ""
 * where there is nothing to say. */
#ifndef REPORT_STATE_POSTURE_H
#define REPORT_STATE_POSTURE_H

#include "base/doc.h"
#include "intel/sentence.h"
#include "model/roster.h"

/* "40 miles from Ancaster on the road to York", if there is more to say than its place. */
const char *posture_position(const NameResolver *resolver, const Force *force);

/* Its place. For one that is away, scripts read the place that it left, and people do not. */
Cell posture_station(const Picture *picture, const Force *force);

/* "move to York via Ancaster, then to Kingston" */
const char *posture_task(const NameResolver *resolver, const Force *force);

/* What it does if it is attacked. */
const char *posture_stance(const NameResolver *resolver, const Force *force);

/* Its works, its rest, and the odds that it attacks at. */
const char *posture_notes(const NameResolver *resolver, const Force *force);

/* "to York" or "to join Left Division", for a leader who is on his way alone. */
const char *posture_ride(const Picture *picture, const Leader *leader);

/* Where a column was seen, if it was on a road. */
const char *posture_of_sighting(Arena *arena, const Sighting *sighting);

/* "on the road between Ancaster and York". `link` may be NULL. */
const char *posture_between(Arena *arena, const Link *link);

/* "on day 10 from York, late". `from` is a place's name, or NULL. */
const char *posture_approach(Arena *arena, int day, const char *from, bool late);

/* A sentence for each body of a side's units that came up together. */
TextList posture_approaches(Arena *arena, const RosterSide *side);

#endif
