#include "base/clock.h"

#include <time.h>

static Instant stopped_at = NEVER;

Instant clock_now(void)
{
    return stopped_at != NEVER ? stopped_at : (Instant)time(NULL);
}

void clock_stop_at(Instant instant)
{
    stopped_at = instant;
}

const char *clock_format(Arena *arena, const char *format, long long seconds)
{
    enum { BYTES_MAX = 80 };
    const time_t time = (time_t)seconds;
    struct tm parts;
    char *text = arena_alloc(arena, BYTES_MAX);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    if (gmtime_r(&time, &parts) == NULL || strftime(text, BYTES_MAX, format, &parts) == 0)
        return "";
#pragma GCC diagnostic pop
    return text;
}
