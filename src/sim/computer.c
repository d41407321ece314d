#include "sim/computer.h"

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
