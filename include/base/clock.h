/* The real time, and the time on the wall of a club's own town. No rule of the war reads either. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include "base/error.h"

/* Seconds since 1970 began in UTC. */
typedef long long Instant;

/* The same count for what a clock on the wall reads, in which every day has 24 hours. */
typedef long long WallTime;

enum { NEVER = 0, SECONDS_IN_MINUTE = 60, SECONDS_IN_HOUR = 3600, SECONDS_IN_DAY = 86400 };

Instant clock_now(void);

/* For tests: clock_now gives this from now on. */
void clock_stop_at(Instant instant);

/* As strftime would write it in UTC. That serves for a WallTime too. */
const char *clock_format(Arena *arena, const char *format, long long seconds);
#define CLOCK_IN_FIGURES "%Y-%m-%d %H:%M:%S"

/* Time zones, in base/zone.c. Each is named as in the tz database: "Europe/London". */

typedef struct Zone Zone;

/* NULL, with the error filled in, if there is none of that name. "" is this machine's. */
const Zone *zone_open(const char *name, Error *error);
const char *zone_name(const Zone *zone);

/* A time that the clocks skip is the moment that they change, and one that they show twice is the
 * first. */
Instant zone_instant(const Zone *zone, WallTime time);
WallTime zone_wall_time(const Zone *zone, Instant instant);

/* "Friday 15 January 2027, 19:00 GMT" */
const char *zone_in_words(Arena *arena, const Zone *zone, Instant instant);

/* Reads a time as people write it, in base/time_words.c: "2027-01-15 19:00", "Friday 7pm", "now". A
 * day alone means its last minute, and a weekday or an hour alone the next that comes. */
bool zone_read(Arena *arena, const Zone *zone, const char *text, WallTime *time);

#endif
