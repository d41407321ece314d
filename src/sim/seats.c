/* Where players who are not people meet the turn, of sim/players.h. */
#include "sim/players.h"

#include "engine/field/theatre.h"
#include "engine/forces/forces.h"

const Vocabulary seat_words = {WORDS("computer", "random", "idle", "advised", "seasonal", "scatter",
                                     "winter", "grab", "coast", "stack", "forts")};

static bool has_computer_force(const World *world, Side side)
{
    FOR_EACH (const Force, force, world->forces) {
        if (force->side == side && force->computer)
            return true;
    }
    return false;
}

static const char *keep(World *world, const char *text)
{
    return *text != '\0' ? text_copy(world->arena, text) : "";
}

/* An order's texts may be in the scratch arena. */
static void give_all(World *world, OrderList orders)
{
    FOR_ITEMS (Order, order, orders) {
        order->subject = keep(world, order->subject);
        order->object = keep(world, order->object);
        order->detail = keep(world, order->detail);
        order->reason = keep(world, order->reason);
        organise_give(world, order);
    }
}

static OrderList orders_from(Turn *turn, Side side, Seat seat, bool whole_side)
{
    const Picture *picture =
        picture_of(turn->scratch, turn->world, turn->rules, viewer_of_side(side));
    if (seat == SEAT_ADVISED || seat == SEAT_SEASONAL)
        return computer_orders(picture, theatre_roads(turn), CHARGE_SEASON);
    if (seat == SEAT_COMPUTER)
        return computer_orders(picture, theatre_roads(turn),
                               whole_side ? CHARGE_MONTH : CHARGE_FORCES);
    if (seat != SEAT_RANDOM)
        return rival_orders(picture, theatre_roads(turn), seat);
    Random dice =
        random_from(turn->dice, TEXT_JOIN(turn->scratch, "-", "random-player", side_key(side)),
                    turn_date(turn));
    return random_player_orders(picture, &dice);
}

static void plan_side(Turn *turn, Side side)
{
    const Seat *seats = turn->planner;
    const Seat seat = seats != NULL ? seats[side] : SEAT_COMPUTER;
    const bool whole_side = seats != NULL || world_nation(turn->world, side)->computer ||
                            text_listed(turn->stand_ins, side_key(side));
    if (seat == SEAT_IDLE || (seat == SEAT_SEASONAL && !date_opens_season(turn_date(turn))) ||
        (!whole_side && !has_computer_force(turn->world, side)))
        return;
    give_all(turn->world, orders_from(turn, side, seat, whole_side));
}

/* What has been handed to nobody is a commander's. */
static bool is_stood_in_for(const Turn *turn, const Force *force)
{
    FOR_EACH (const Player, player, turn->world->players) {
        if (text_listed(turn->stand_ins, player->key) && player->side == force->side &&
            (force->player == player || (force->player == NULL && player->commander)))
            return true;
    }
    return false;
}

/* A stand-in has a player's forces only while it plans, so no stored moment shows them as its own.
 */
void seats_plan(Turn *turn)
{
    RECORDS(Force) lent = {0};
    FOR_EACH (Force, force, turn->world->forces) {
        if (turn->stand_ins.count > 0 && !force->computer && is_stood_in_for(turn, force)) {
            force->computer = true;
            LIST_PUSH(turn->scratch, &lent, force);
        }
    }
    FOR_SIDES (side)
        plan_side(turn, side);
    FOR_EACH (Force, force, lent)
        force->computer = false;
}
