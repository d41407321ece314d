/* Time zones, of base/clock.h. The C library has one zone for the whole process, which a server's
 * threads cannot share, so these are GLib's. */
#include "base/clock.h"

#include <glib.h>

#include "base/library.h"

/* clang-format off */
#define FUNCTIONS(X)                                                                               \
    X(g_time_zone_new_identifier)                                                                  \
    X(g_time_zone_new_local)                                                                       \
    X(g_time_zone_unref)                                                                           \
    X(g_time_zone_get_identifier)                                                                  \
    X(g_time_zone_find_interval)                                                                   \
    X(g_time_zone_adjust_time)                                                                     \
    X(g_time_zone_get_offset)                                                                      \
    X(g_time_zone_get_abbreviation)
/* clang-format on */
LAZY_LIBRARY(library, glib, "glib-2.0", "0", FUNCTIONS);

/* It holds only a name that is known to be good, so that nothing has to be closed. */
struct Zone {
    const char *name;
};

/* GLib would read any file that it was given the path of. */
static GTimeZone *load(const char *name)
{
    if (*name == '/' || strstr(name, "..") != NULL)
        return NULL;
    return *name != '\0' ? glib.g_time_zone_new_identifier(name) : glib.g_time_zone_new_local();
}

const Zone *zone_open(const char *name, Error *error)
{
    if (!library_open(&library, error))
        return NULL;
    GTimeZone *rules = load(name);
    if (rules == NULL) {
        error_add(error, "'%s' is not a time zone, such as Europe/London or America/Toronto.",
                  name);
        return NULL;
    }
    const char *found = glib.g_time_zone_get_identifier(rules);
    Zone *zone = NEW(error->arena, Zone);
    zone->name = *name != '\0' || *found == '/' ? name : text_copy(error->arena, found);
    glib.g_time_zone_unref(rules);
    return zone;
}

const char *zone_name(const Zone *zone)
{
    return zone->name;
}

Instant zone_instant(const Zone *zone, WallTime time)
{
    GTimeZone *rules = load(zone->name);
    gint64 shown = time;
    const int interval = glib.g_time_zone_adjust_time(rules, G_TIME_TYPE_DAYLIGHT, &shown);
    const Instant instant = shown - glib.g_time_zone_get_offset(rules, interval);
    glib.g_time_zone_unref(rules);
    return instant;
}

WallTime zone_wall_time(const Zone *zone, Instant instant)
{
    GTimeZone *rules = load(zone->name);
    const int interval = glib.g_time_zone_find_interval(rules, G_TIME_TYPE_UNIVERSAL, instant);
    const WallTime time = instant + glib.g_time_zone_get_offset(rules, interval);
    glib.g_time_zone_unref(rules);
    return time;
}

const char *zone_in_words(Arena *arena, const Zone *zone, Instant instant)
{
    GTimeZone *rules = load(zone->name);
    const int interval = glib.g_time_zone_find_interval(rules, G_TIME_TYPE_UNIVERSAL, instant);
    const WallTime time = zone_wall_time(zone, instant);
    const char *day = clock_format(arena, "%d", time);
    const char *words = TEXT_JOIN(arena, " ", clock_format(arena, "%A", time), day + (*day == '0'),
                                  clock_format(arena, "%B %Y, %H:%M", time),
                                  glib.g_time_zone_get_abbreviation(rules, interval));
    glib.g_time_zone_unref(rules);
    return words;
}
