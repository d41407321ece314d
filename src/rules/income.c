/* What each government provides in a season, of rules/supply.h. */
#include "rules/supply.h"

#include "rules/calendar.h"
#include "rules/timeline.h"

static int usual_income(const Settings *settings, Side side, int year)
{
    const int us[] = {settings->us_income_1812, settings->us_income_1813,
                      settings->us_income_later};
    const int british[] = {settings->british_income_1812, settings->british_income_1813,
                           settings->british_income_later};
    return (side == SIDE_US ? us : british)[clamp_int(year - 1812, 0, COUNT_OF(us) - 1)];
}

int income_of(const Rules *rules, Side side, Date date)
{
    return scale_nearest(usual_income(&rules->settings, side, date_year(date)),
                         timeline_income(rules, side, date_season_start(date)), 100);
}

int income_due(const Rules *rules, const War *war, Side side)
{
    const bool unpaid = war->state != WAR_OVER && calendar_next(war, PHASE_INCOME) == war->date;
    return unpaid ? income_of(rules, side, war->date) : 0;
}
