/* The computer player, of sim/players.h. */
#include "sim/players.h"

#include "rules/timeline.h"
#include "sim/situation.h"

/* In the depth of winter its orders stand, unless the enemy has stirred or the peace is near. */
static bool can_rest(const Picture *picture)
{
    const WarRules *rules = &picture->rules->war;
    const Date date = picture->war->date;
    if (!route_is_winter(rules, date - 1) || !route_is_winter(rules, date) ||
        date_opens_season(date) || picture->rules->computer.thorough ||
        date >= timeline_earliest_end(picture->rules, picture->war))
        return false;
    FOR_EACH (const Place, place, picture->places) {
        if (place->taken + 1 == date)
            return false;
    }
    FOR_EACH (const Battle, battle, picture->battles) {
        if (battle->date + 1 == date)
            return false;
    }
    FOR_EACH (const Siege, siege, picture->sieges) {
        if (siege->besieger != picture->side)
            return false;
    }
    FOR_EACH (const Sighting, sighting, picture->sightings) {
        if (sighting->link != NULL && (sighting->link->from->side == picture->side ||
                                       sighting->link->to->side == picture->side))
            return false;
    }
    return true;
}

OrderList computer_orders(const Picture *picture, const Roads *roads, Charge charge)
{
    if (charge == CHARGE_MONTH && can_rest(picture))
        return (OrderList){0};
    Situation situation = situation_assess(picture, roads, charge);
    if (situation.whole_side) {
        strategy_plan(&situation);
        dockyard_plan(&situation);
        staff_borrow(&situation);
        levy_plan(&situation);
    }
    campaign_plan(&situation);
    posts_plan(&situation);
    if (situation.whole_side)
        staff_plan(&situation);
    return situation.orders;
}
