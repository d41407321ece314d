/* When a force will arrive, as far as anybody can tell from public facts, of rules/route.h. */
#include "rules/route.h"

static Forecast forecast_voyage(Arena *arena, Journey journey, const Force *force, const Place *to)
{
    Forecast forecast = {.route = route_for(arena, &journey, force, to)};
    if (!forecast.route.found)
        return forecast;

    const int month_days = journey.roads->rules->march_days;
    const int days = max_int(forecast.route.days, 1);
    journey.date += (days - 1) / month_days;
    forecast.day = (days - 1) % month_days + 1;
    for (; route_is_barred(&journey, to); journey.date++)
        forecast.day = 1;
    forecast.arrives = journey.date;
    return forecast;
}

/* Moves a stand-in for the force through one month. Gives the days that it marched. */
static int march_a_month(Arena *arena, const Journey *journey, Force *force, const Place *to,
                         Route *marched)
{
    const int month_days = journey->roads->rules->march_days;
    const Route route = route_for(arena, journey, force, to);
    int day = 0;
    for (int i = 0; i < route.links.count && day < month_days; i++) {
        const Link *link = route.links.at[i];
        if (route_is_barred(journey, link_other_end(link, force->place)))
            break;
        const int pace = route_miles_a_day(journey, link);
        const int miles = force->link == link ? force->miles : link->miles;
        const int days = min_int(divide_up(miles, pace), month_days - day);
        day += days;
        force->miles = max_int(miles - days * pace, 0);
        force->link = force->miles > 0 ? link : NULL;
        marched->miles += miles - force->miles;
        if (force->miles == 0) {
            force->place = link_other_end(link, force->place);
            LIST_PUSH(arena, &marched->links, link);
        }
    }
    return day;
}

Forecast forecast_arrival(Arena *arena, const Journey *journey, const Force *force, const Place *to)
{
    if (journey->passage == PASSAGE_SEA)
        return forecast_voyage(arena, *journey, force, to);

    /* A force that has stood for a year with the border open has seen every season. */
    enum { YEARS_MAX = 10 };
    const Date opens = max_int(journey->date, journey->roads->war->border_opens);
    Date give_up = opens + MONTHS_IN_YEAR;
    Forecast forecast = {.arrives = NO_DATE};
    Force stand_in = *force;
    for (Journey month = *journey; month.date < give_up; month.date++) {
        forecast.day = march_a_month(arena, &month, &stand_in, to, &forecast.route);
        forecast.route.days += forecast.day;
        if (stand_in.place == to) {
            forecast.route.found = true;
            forecast.arrives = month.date;
            return forecast;
        }
        if (forecast.day > 0 && month.date < opens + YEARS_MAX * MONTHS_IN_YEAR)
            give_up = max_int(give_up, month.date + 1 + MONTHS_IN_YEAR);
    }
    return (Forecast){.arrives = NO_DATE};
}

bool forecast_has_way(Arena *arena, const Journey *journey, const Force *force, const Place *to)
{
    return route_for(arena, journey, force, to).found ||
           forecast_arrival(arena, journey, force, to).arrives != NO_DATE;
}
