#include "base/clock.h"

#include "support/suite.h"

/* 2027-01-13 12:00 UTC, a Wednesday: 57 years with 14 leap days, and then twelve days and a half.
 */
#define WEDNESDAY_NOON ((57LL * 365 + 14 + 12) * SECONDS_IN_DAY + 12LL * SECONDS_IN_HOUR)

static const char *in_utc(const char *zone_called, const char *text)
{
    const Zone *zone = zone_open(zone_called, &error);
    WallTime time = NEVER;
    ASSERT_OK(zone != NULL);
    clock_stop_at(WEDNESDAY_NOON);
    return zone_read(arena, zone, text, &time)
               ? clock_format(arena, "%Y-%m-%d %H:%M", zone_instant(zone, time))
               : "refused";
}

static const struct {
    const char *zone;
    const char *typed;
    const char *utc;
} times[] = {
    {"Europe/London", "2027-01-15 19:00", "2027-01-15 19:00"},
    {"Europe/London", "2027-07-15T19:00", "2027-07-15 18:00"},
    {"America/Toronto", "15 January 2027 7pm", "2027-01-16 00:00"},
    {"America/Toronto", "January 15, 2027 at 7:30 PM", "2027-01-16 00:30"},
    {"America/Toronto", "2027-01-15T19:00:00Z", "2027-01-15 19:00"},
    {"America/Toronto", "2027-01-15T19:00+01:00", "2027-01-15 18:00"},
    {"Europe/London", "2027-01-15", "2027-01-15 23:59"},
    {"Europe/London", "Friday 19:00", "2027-01-15 19:00"},
    {"Europe/London", "friday at 7pm", "2027-01-15 19:00"},
    {"Europe/London", "Wed 9am", "2027-01-20 09:00"},
    {"Europe/London", "Thursday", "2027-01-14 23:59"},
    {"Europe/London", "11:00", "2027-01-14 11:00"},
    {"Europe/London", "Friday 15 January 2027, 19:00", "2027-01-15 19:00"},
    {"Europe/London", "now", "2027-01-13 12:00"},
    {"Europe/London", "2028-02-29 10:00", "2028-02-29 10:00"},
    /* London's clocks skip from 01:00 to 02:00 on 28 March, and repeat that hour on 31 October. */
    {"Europe/London", "2027-03-28 01:30", "2027-03-28 01:00"},
    {"Europe/London", "2027-10-31 01:30", "2027-10-31 00:30"},
    {"Europe/London", "2027-02-29 10:00", "refused"},
    {"Europe/London", "Monday 15 January 2027", "refused"},
    {"Europe/London", "3/4/2027", "refused"},
    {"Europe/London", "1813-04-01", "refused"},
    {"Europe/London", "2027-01-15 25:00", "refused"},
    {"Europe/London", "", "refused"},
};

TEST_EACH(a_time_is_read_as_people_write_it, 0, COUNT_OF(times))
{
    ck_assert_str_eq(in_utc(times[_i].zone, times[_i].typed), times[_i].utc);
}

TEST(a_time_is_told_on_the_clubs_own_clock)
{
    ck_assert_str_eq(zone_in_words(arena, zone_open("America/Toronto", &error), WEDNESDAY_NOON),
                     "Wednesday 13 January 2027, 07:00 EST");
}

TEST(a_zone_is_a_name_and_never_a_path)
{
    ASSERT_REFUSED(zone_open("Europe/Atlantis", &error), "not a time zone");
    ASSERT_REFUSED(zone_open("/usr/share/zoneinfo/UTC", &error), "not a time zone");
}
