#include "sim/situation.h"

#include "rules/battle.h"
#include "rules/calendar.h"
#include "rules/supply.h"
#include "rules/timeline.h"
#include "rules/victory.h"

enum { UNLIMITED = 1000000000 };

/* Militia abroad and warriors anywhere may stay away from a battle. */
int situation_worth(const Situation *situation, const Unit *unit)
{
    const int worth = quick_unit_worth(&situation->rules->quick, unit);
    const bool doubtful = unit->kind == KIND_WARRIORS ||
                          (unit->kind == KIND_MILITIA && unit->region != unit->place->region);
    return doubtful ? worth * situation->temper->militia_percent / 100 : worth;
}

int situation_purse(const Situation *situation)
{
    const int men_per_supply = situation->rules->war.men_per_supply;
    const long long payable = (long long)situation->supply * men_per_supply;
    return (men_per_supply == 0 || payable > UNLIMITED ? UNLIMITED : (int)payable) -
           situation->fielded;
}

/* A city raises and feeds armies, besides what it scores. */
int situation_stake(const Situation *situation, const Place *place)
{
    enum { MONTHS_HOPED_FOR = 12, CITY_MERIT = 100 };
    const WarRules *rules = &situation->rules->war;
    if (rules->holding_percent == 0)
        return 100 * place->value;
    if (place->side == SIDE_NONE && !place_is_abroad(place, situation->side))
        return 0;
    const int months = clamp_int(situation->end - situation->date, 1, MONTHS_HOPED_FOR);
    return victory_season_worth(rules, place) * months / MONTHS_IN_SEASON +
           (place->kind == PLACE_CITY ? CITY_MERIT : 0);
}

/* It allows for a season's sickness. */
int situation_garrison(const Situation *situation, const Place *place)
{
    enum { MARGIN_PERCENT = 115 };
    const WarRules *rules = &situation->rules->war;
    return rules->holding_percent > 0 && place->value > 0 && place_is_abroad(place, situation->side)
               ? victory_garrison_needed(rules, place) * MARGIN_PERCENT / 100
               : 0;
}

/* As a season opens, its income is still to come and its ships are still to be paid for. */
static int season_supply(const Situation *situation)
{
    const Picture *picture = situation->picture;
    if (!date_opens_season(situation->date)) {
        const Tally *paid = picture_find(
            picture, RECORD_TALLY,
            TEXT_JOIN(situation->arena, "-", side_key(situation->side), FIELD_SUPPLY_TALLY));
        return situation->nation->supply + (paid != NULL ? paid->count : 0);
    }

    const int upkeep = picture->rules->war.guns_per_supply > 0
                           ? situation->guns / picture->rules->war.guns_per_supply
                           : 0;
    const int income = income_of(picture->rules, situation->side, situation->date);
    return max_int(situation->nation->supply + income - upkeep, 0);
}

Situation situation_assess(const Picture *picture, const Roads *roads, Charge charge)
{
    const Rules *rules = picture->rules;
    const War *war = picture->war;
    Situation situation = {
        .picture = picture,
        .rules = rules,
        .roads = roads,
        .temper = &rules->computer,
        .arena = picture->arena,
        .side = picture->side,
        .date = war->date,
        .end = (timeline_earliest_end(rules, war) + war->end) / 2,
        .last_months = timeline_earliest_end(rules, war),
        .months = charge == CHARGE_SEASON && date_opens_season(war->date) ? MONTHS_IN_SEASON : 1,
        .whole_side = charge != CHARGE_FORCES,
        .winter = route_is_winter(&rules->war, war->date),
        .nation = picture_nation(picture, picture->side)};
    situation.reach_days = situation.temper->reach_days * situation.months;
    situation.planning =
        rules->computer.thorough ||
        (!situation.winter && (date_opens_season(war->date) || (date_opens_season(war->date - 1) &&
                                                                calendar_has_musters(war->date))));
    situation_weigh_enemy(&situation);
    situation_count_troops(&situation);
    situation.guns = navy_guns(picture->lists[RECORD_SHIP], NULL, picture->side);
    situation.supply = season_supply(&situation);
    return situation;
}

const int *situation_front_days(Situation *situation)
{
    if (situation->front_days != NULL)
        return situation->front_days;
    RECORDS(const Place) hostile = {0};
    FOR_EACH (const Place, place, situation->front) {
        if (place->side == side_enemy(situation->side) || situation_at(situation, place)->enemy > 0)
            LIST_PUSH(situation->arena, &hostile, place);
    }
    const Journey journey = situation_journey(situation, PASSAGE_INLAND);
    situation->front_days = route_survey(situation->arena, &journey, hostile.at, hostile.count,
                                         situation->temper->levy_days);
    return situation->front_days;
}

static Order completed(const Situation *situation, Order order)
{
    order.side = situation->side;
    order.subject = order.subject != NULL ? order.subject : "";
    order.object = order.object != NULL ? order.object : "";
    order.detail = order.detail != NULL ? order.detail : "";
    return order;
}

void situation_order(Situation *situation, Order order)
{
    LIST_PUSH(situation->arena, &situation->orders, completed(situation, order));
}

static const Order *standing_for(const Situation *situation, const Order *order)
{
    return picture_find(situation->picture, RECORD_ORDER, order_key(situation->arena, order));
}

void situation_keep_order(Situation *situation, Order order)
{
    situation_amend_order(situation, order, true);
}

void situation_amend_order(Situation *situation, Order order, bool needed)
{
    order = completed(situation, order);
    const Order *standing = standing_for(situation, &order);
    if (standing != NULL ? !order_same(standing, &order) : needed)
        situation_order(situation, order);
}
