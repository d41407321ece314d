#include "support/random_war.h"

#include "engine/forces/forces.h"

OrderList random_war_orders(const Turn *turn, Side side)
{
    Random random = random_from(turn->dice, side_key(side), turn_date(turn));
    return random_player_orders(fixture_picture(turn, viewer_of_side(side)), &random);
}

static void give_orders(Turn *turn)
{
    FOR_SIDES (side) {
        const OrderList orders = random_war_orders(turn, side);
        FOR_ITEMS (const Order, order, orders)
            organise_give(turn->world, order);
    }
}

static Turn *left_to_chance(Turn *turn)
{
    turn->plan = give_orders;
    turn->resolve_battles = true;
    return turn;
}

Turn *random_war(const char *campaign, Preset preset, int seed)
{
    return left_to_chance(fixture_campaign(campaign, preset, text_number(arena, seed)));
}

Turn *random_first_war(const char *campaign, int seed)
{
    return left_to_chance(fixture_first_campaign(campaign, text_number(arena, seed)));
}
