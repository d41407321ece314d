#include "command/clerk/schedule.h"

bool schedule_plays_when_ready(const Schedule *schedule, const War *war)
{
    return war->seating == SEATING_NO_UMPIRE || (schedule->when_ready && !schedule->held);
}

static long long half_rhythm(const Schedule *schedule)
{
    return (long long)schedule->every_days * SECONDS_IN_DAY / 2;
}

long long schedule_warning_seconds(const Schedule *schedule)
{
    const long long asked = (long long)schedule->remind_hours * SECONDS_IN_HOUR;
    return schedule->every_days > 0 && asked > half_rhythm(schedule) ? half_rhythm(schedule)
                                                                     : asked;
}

long long schedule_grace_seconds(const Schedule *schedule)
{
    Schedule least = *schedule;
    least.remind_hours = max_int(schedule->remind_hours, USUAL_REMINDER_HOURS);
    return schedule_warning_seconds(&least);
}

bool schedule_move_on(Schedule *schedule, Error *error)
{
    const Instant earliest = clock_now() + half_rhythm(schedule);
    if (schedule->due == NEVER || schedule->every_days == 0 || schedule->due >= earliest)
        return true;
    const Zone *zone = zone_open(schedule->zone, error);
    if (zone == NULL)
        return false;
    const long long rhythm = 2 * half_rhythm(schedule);
    schedule->wall_time += (earliest - schedule->due) / rhythm * rhythm;
    while ((schedule->due = zone_instant(zone, schedule->wall_time)) < earliest)
        schedule->wall_time += rhythm;
    return true;
}

/* A file may have moved to a machine that lacks its zone. */
const char *schedule_due_in_words(Arena *arena, const Schedule *schedule)
{
    if (schedule->due == NEVER)
        return "";
    Error unsaid = {.arena = arena};
    const Zone *zone = zone_open(schedule->zone, &unsaid);
    return zone != NULL ? zone_in_words(arena, zone, schedule->due)
                        : clock_format(arena, CLOCK_IN_FIGURES " UTC", schedule->due);
}

const char *schedule_in_words(Arena *arena, const Schedule *schedule, const War *war)
{
    const char *due = schedule_due_in_words(arena, schedule);
    const bool when_ready = schedule_plays_when_ready(schedule, war);
    if (war->state == WAR_WAITING && war->seating == SEATING_NO_UMPIRE && *due != '\0')
        return text_format(arena,
                           "The next deadline is %s. The program then fights any battle for which "
                           "nobody has proposed anything.",
                           due);
    if (war->state != WAR_READY)
        return "";
    if (*due == '\0')
        return when_ready ? "The turn plays as soon as everybody is ready." : "";
    return text_format(arena, "The turn plays on %s%s.", due,
                       when_ready ? ", or as soon as everybody is ready" : "");
}
