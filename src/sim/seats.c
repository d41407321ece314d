/* Where players who are not people meet the turn, of sim/players.h. */
#include "sim/players.h"

#include "engine/field/theatre.h"
#include "engine/forces/forces.h"

const Vocabulary seat_words = {WORDS("computer", "random", "idle")};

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

/* An order's reason is constant, but its other texts may be in the scratch arena. */
static void give_all(World *world, OrderList orders)
{
    FOR_ITEMS (Order, order, orders) {
        order->subject = keep(world, order->subject);
        order->object = keep(world, order->object);
        order->detail = keep(world, order->detail);
        organise_give(world, order);
    }
}

static void plan_side(Turn *turn, Side side)
{
    const Seat *seats = turn->planner;
    const bool whole_side =
        seats != NULL ? seats[side] != SEAT_IDLE : world_nation(turn->world, side)->computer;
    if (!whole_side && (seats != NULL || !has_computer_force(turn->world, side)))
        return;
    const bool random = seats != NULL && seats[side] == SEAT_RANDOM;
    if (!random && computer_rests(&turn->rules->war, turn_date(turn)))
        return;
    const Picture *picture =
        picture_of(turn->scratch, turn->world, turn->rules, viewer_of_side(side));
    if (random) {
        Random dice =
            random_from(turn->dice, TEXT_JOIN(turn->scratch, "-", "random-player", side_key(side)),
                        turn_date(turn));
        give_all(turn->world, random_player_orders(picture, &dice));
    } else {
        give_all(turn->world, computer_orders(picture, theatre_roads(turn), whole_side));
    }
}

void seats_plan(Turn *turn)
{
    FOR_SIDES (side)
        plan_side(turn, side);
}
