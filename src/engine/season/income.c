/* What each government provides as a season opens: supply, naval officers, and more supply for
 * victory points. */
#include "engine/news.h"
#include "engine/phases.h"
#include "engine/turn.h"
#include "rules/supply.h"

/* British spending lowers the total and US spending raises it. */
static void buy_supply(Turn *turn, Side side)
{
    enum { POINTS_AT_ONCE_MAX = 100 };
    const Order *order = world_order(turn->world, side, VERB_BUY, "");
    if (order == NULL)
        return;
    const int points = min_int(order->amount, POINTS_AT_ONCE_MAX);
    const int supply = points * turn->rules->settings.supply_per_point;
    const char *price = text_counted(turn->scratch, points, "victory point", "victory points");
    ledger_victory(turn, side, -points, side_audience(side), "%s purchase of %d supply",
                   side_adjective(side), supply);
    ledger_supply(turn, side, supply, "Bought for %s", price);
    NEWS(turn, EVENT_SUPPLY_BOUGHT, side, ABOUT_NOTHING,
         NUMBERS({"supply", supply}, {"points", points}),
         "The %s government buys %d supply for %s.", side_adjective(side), supply, price);
    world_remove(turn->world, &order->record);
}

void season_pay_income(Turn *turn)
{
    const Settings *settings = &turn->rules->settings;
    const Date date = turn_date(turn);
    FOR_SIDES (side) {
        ledger_supply(turn, side, income_of(turn->rules, side, date), "Income");
        buy_supply(turn, side);
        if (date_season(date) == SEASON_SPRING)
            world_nation(turn->world, side)->officers +=
                side == SIDE_US ? settings->us_officers : settings->british_officers;
    }
}
