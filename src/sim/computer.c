/* The computer player, of sim/players.h. */
#include "sim/players.h"

#include "sim/situation.h"

OrderList computer_orders(const Picture *picture, const Roads *roads, bool whole_side)
{
    Situation situation = situation_assess(picture, roads);
    if (whole_side) {
        strategy_plan(&situation);
        levy_plan(&situation);
    }
    tactics_plan(&situation, whole_side);
    return situation.orders;
}

bool computer_rests(const WarRules *rules, Date date)
{
    return route_is_winter(rules, date) && route_is_winter(rules, date - 1) &&
           !date_opens_season(date);
}
