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
    const Place *behind = route.from;
    int day = 0;
    for (int i = 0; i < route.links.count && day < month_days; i++) {
        const Link *link = route.links.at[i];
        const Place *next = link_other_end(link, behind);
        if (route_is_barred(journey, next))
            break;
        const int miles = force->link == link ? force_miles_to(force, next) : link->miles;
        const int days = min_int(route_days(journey, link, miles), month_days - day);
        const int left = max_int(miles - days * route_miles_a_day(journey, link), 0);
        day += days;
        marched->miles += miles - left;
        force->link = link;
        force_set_miles_to(force, next, left);
        if (left == 0) {
            marched->from = marched->links.count == 0 ? behind : marched->from;
            LIST_PUSH(arena, &marched->links, link);
            *force = (Force){.side = force->side, .place = next};
        }
        behind = next;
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
    Forecast forecast = {.route.from = force->place, .arrives = NO_DATE};
    Force stand_in = *force;
    for (Journey month = *journey; month.date < give_up; month.date++) {
        forecast.day = march_a_month(arena, &month, &stand_in, to, &forecast.route);
        forecast.route.days += forecast.day;
        if (stand_in.place == to && !force_is_on_road(journey->roads->rules, &stand_in)) {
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
