/* zone_read, of base/clock.h. Figures alone are taken only year first, since 3/4 is two days. */
#include "base/clock.h"

#include <ctype.h>
#include <time.h>

enum { DAYS_IN_WEEK = 7, YEAR_2000 = 100, YEAR_2200 = 300 };

typedef struct {
    const char *rest;
    struct tm parts;
} Reader;

/* Takes the first of the formats that fits, and any space or comma after it. */
static bool take(Reader *reader, const char *const *formats)
{
    for (; *formats != NULL; formats++) {
        struct tm parts = reader->parts;
        const char *end = strptime(reader->rest, *formats, &parts);
        if (end != NULL && !isdigit((unsigned char)*end)) {
            *reader = (Reader){end + strspn(end, " ,"), parts};
            return true;
        }
    }
    return false;
}
#define TAKE(reader, ...) take((reader), (const char *const[]){__VA_ARGS__, NULL})

/* NEVER for a day such as 30 February. */
static WallTime midnight_of(Arena *arena, const struct tm *day)
{
    const long long march_year = day->tm_year + 1900 - (day->tm_mon < 2);
    const int day_of_march_year = (153 * ((day->tm_mon + 10) % 12) + 2) / 5 + day->tm_mday - 1;
    const long long days = 365 * march_year + march_year / 4 - march_year / 100 + march_year / 400 +
                           day_of_march_year - 719468;
    const bool real = day->tm_year >= YEAR_2000 && day->tm_year < YEAR_2200 &&
                      text_equal(clock_format(arena, "%d", days * SECONDS_IN_DAY),
                                 text_format(arena, "%02d", day->tm_mday));
    return real ? days * SECONDS_IN_DAY : NEVER;
}

static int weekday_of(WallTime time)
{
    enum { THURSDAY = 4 }; /* the first day of 1970 */
    return (int)((time / SECONDS_IN_DAY + THURSDAY) % DAYS_IN_WEEK);
}

/* "Z", "UTC" or "+01:00", in seconds east. */
static bool take_offset(Reader *reader, int *offset)
{
    Reader after = {reader->rest + 1};
    const bool has_sign = *reader->rest == '+' || *reader->rest == '-';
    if (!has_sign)
        return TAKE(reader, "Z", "UTC");
    if (!TAKE(&after, "%H:%M", "%H%M"))
        return false;
    *offset = (after.parts.tm_hour * SECONDS_IN_HOUR + after.parts.tm_min * SECONDS_IN_MINUTE) *
              (*reader->rest == '-' ? -1 : 1);
    reader->rest = after.rest;
    return true;
}

bool zone_read(Arena *arena, const Zone *zone, const char *text, WallTime *time)
{
    const WallTime now = zone_wall_time(zone, clock_now());
    *time = now;
    if (text_alike(arena, text, "now"))
        return true;

    Reader reader = {text};
    const int weekday = TAKE(&reader, "%A") ? reader.parts.tm_wday : -1;
    const bool dated = TAKE(&reader, "%Y-%m-%d", "%d %B %Y", "%B %d %Y", "%B %d, %Y");
    WallTime day = dated ? midnight_of(arena, &reader.parts) : now - now % SECONDS_IN_DAY;
    reader.rest += text_starts_with(reader.rest, "at ") ? strlen("at ") : *reader.rest == 'T';
    const bool timed = TAKE(&reader, "%I:%M %p", "%I.%M %p", "%I %p", "%H:%M:%S", "%H:%M", "%H.%M");
    int offset = 0;
    const bool absolute = dated && timed && take_offset(&reader, &offset);
    if (*reader.rest != '\0' || day == NEVER || (!dated && !timed && weekday < 0) ||
        (dated && weekday >= 0 && weekday != weekday_of(day)))
        return false;

    const int hour = timed ? reader.parts.tm_hour * SECONDS_IN_HOUR +
                                 reader.parts.tm_min * SECONDS_IN_MINUTE + reader.parts.tm_sec
                           : SECONDS_IN_DAY - SECONDS_IN_MINUTE;
    while (!dated && (day + hour <= now || (weekday >= 0 && weekday != weekday_of(day))))
        day += SECONDS_IN_DAY;
    *time = absolute ? zone_wall_time(zone, day + hour - offset) : day + hour;
    return true;
}
