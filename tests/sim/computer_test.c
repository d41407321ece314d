#include "sim/players.h"

#include "engine/sequence.h"
#include "intel/order_check.h"
#include "model/world.h"
#include "support/fixture.h"

static OrderList orders_in(const Turn *turn, Side side, Seat seat)
{
    const Picture *picture = fixture_picture(turn, viewer_of_side(side));
    const Roads *roads = roads_new(arena, &turn->rules->war, picture->lists);
    return seat >= SEAT_SCATTER
               ? rival_orders(picture, roads, seat)
               : computer_orders(picture, roads,
                                 seat != SEAT_COMPUTER ? CHARGE_SEASON : CHARGE_MONTH);
}

static OrderList orders_of(const Turn *turn, Side side)
{
    return orders_in(turn, side, SEAT_COMPUTER);
}

static Turn *computer_war(const char *campaign, const char *seed)
{
    Turn *turn = fixture_campaign(campaign, PRESET_CLUB, seed);
    turn->plan = seats_plan;
    turn->resolve_battles = true;
    turn->world->quiet = true;
    FOR_SIDES (side)
        world_nation(turn->world, side)->computer = true;
    return turn;
}

static void assert_legal(const Turn *turn, Side side, Seat seat)
{
    NameResolver resolver = resolver_of(fixture_picture(turn, viewer_of_side(side)));
    const OrderList orders = orders_in(turn, side, seat);
    FOR_ITEMS (const Order, order, orders) {
        const Opinion opinion = order_check(&resolver, order);
        ck_assert_msg(opinion.kind != OPINION_REFUSED, "%s: %s", sentence_write(&resolver, order),
                      opinion.remark);
        ck_assert_str_ne(order->reason, "");
        if (order->verb == VERB_FORM)
            resolver_expect_force(&resolver, order);
    }
}

TEST_EACH(every_order_of_a_whole_war_is_one_that_a_person_could_give, 0, 3)
{
    const char *const campaigns[] = {"war-of-1812", "niagara-1814", "detroit-1812"};
    Turn *turn = computer_war(campaigns[_i], "computer");
    while (world_war(turn->world)->state != WAR_OVER) {
        FOR_SIDES (side)
            assert_legal(turn, side, SEAT_COMPUTER);
        sequence_play_until(turn, turn_date(turn) + 1);
    }
    ASSERT_OK(world_check(turn->world, &error));
    ck_assert_int_gt(turn->world->battles.count, 0);
}

TEST_EACH(so_is_every_order_for_a_season_and_every_rivals, SEAT_SEASONAL, SEAT_FORTS + 1)
{
    const Side side = _i == SEAT_COAST || _i == SEAT_GRAB ? SIDE_BRITISH : SIDE_US;
    Seat seats[SIDE_COUNT] = {SEAT_COMPUTER, SEAT_COMPUTER};
    seats[side] = (Seat)_i;
    Turn *turn = computer_war("war-of-1812", "rivals");
    turn->planner = seats;
    while (turn_date(turn) < DATE(1814, 11) && world_war(turn->world)->state != WAR_OVER) {
        assert_legal(turn, side, seats[side]);
        sequence_play_until(turn, turn_date(turn) + 1);
    }
    ASSERT_OK(world_check(turn->world, &error));
}

TEST(it_cannot_see_through_the_fog)
{
    Turn *turn = computer_war("war-of-1812", "computer");
    sequence_play_until(turn, DATE(1813, 5));
    const OrderList before = orders_of(turn, SIDE_US);
    FOR_EACH (Unit, unit, turn->world->units)
        unit->men = unit->side == SIDE_BRITISH ? 1 : unit->men;
    FOR_EACH (Ship, ship, turn->world->ships)
        ship->guns = ship->side == SIDE_BRITISH ? 900 : ship->guns;
    world_score(turn->world)->points = 3;
    const OrderList after = orders_of(turn, SIDE_US);
    ck_assert_int_gt(before.count, 0);
    ck_assert_int_eq(after.count, before.count);
    for (int i = 0; i < before.count; i++)
        ck_assert(order_same(&before.at[i], &after.at[i]));
}

TEST(a_copy_of_the_world_plays_on_the_same)
{
    Turn *turn = computer_war("war-of-1812", "computer");
    sequence_play_until(turn, DATE(1812, 8));
    Turn resumed = *turn;
    resumed.world = world_copy(arena, turn->world);
    resumed.roads = NULL;
    sequence_play_until(turn, DATE(1813, 6));
    sequence_play_until(&resumed, DATE(1813, 6));
    ck_assert_str_eq(world_digest(arena, resumed.world), world_digest(arena, turn->world));
}

TEST(it_gives_a_spare_battery_to_a_yard_that_is_behind)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "computer");
    Unit *battery = fixture_unit(turn, "battery", SIDE_US,
                                 world_find(turn->world, RECORD_PLACE, "sackets-harbor"), 80);
    battery->arm = ARM_ARTILLERY;
    battery->guns = 4;
    Sighting *seen = world_add(turn->world, RECORD_SIGHTING, "us-on-ontario");
    seen->side = SIDE_US;
    seen->lake = world_find(turn->world, RECORD_LAKE, "ontario");
    seen->guns = 100;
    int converted = 0;
    const OrderList orders = orders_of(turn, SIDE_US);
    FOR_ITEMS (const Order, order, orders)
        converted += order->verb == VERB_CONVERT && text_equal(order->object, "sackets-harbor");
    ck_assert_int_eq(converted, 1);
}

/* It never declines a draw, since men at home cost nothing. The rarest orders take several wars. */
TEST(it_has_a_use_for_every_other_order)
{
    VerbSet unused = 0;
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        unused |= verb != VERB_DECLINE && verb != VERB_CONVERT ? VERB_BIT(verb) : 0;
    for (int war = 0; war < 12 && unused != 0; war++) {
        Turn *turn =
            computer_war(war > 0 ? "war-of-1812" : "niagara-1814", text_number(arena, war));
        while (world_war(turn->world)->state != WAR_OVER) {
            FOR_SIDES (side) {
                const OrderList orders = orders_of(turn, side);
                FOR_ITEMS (const Order, order, orders)
                    unused &= ~VERB_BIT(order->verb);
            }
            sequence_play_until(turn, turn_date(turn) + 1);
        }
    }
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        ck_assert_msg((unused & VERB_BIT(verb)) == 0, "it never orders '%s'",
                      word_of(&verb_words, (int)verb));
}

TEST(given_one_force_it_orders_nothing_else)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "computer");
    ((Force *)world_find(turn->world, RECORD_FORCE, "us-northern-army"))->computer = true;
    seats_plan(turn);
    ck_assert_int_gt(turn->world->orders.count, 0);
    FOR_EACH (const Order, order, turn->world->orders)
        ck_assert_str_eq(order->subject, "us-northern-army");
}

static int takes_reinforcements(Date date, int published)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "computer");
    world_war(turn->world)->date = date;
    world_war(turn->world)->victory = published;
    const OrderList orders = orders_of(turn, SIDE_BRITISH);
    FOR_ITEMS (const Order, order, orders) {
        if (order->verb == VERB_REINFORCE)
            return order->amount;
    }
    return -1;
}

TEST(it_declines_reinforcements_that_come_too_late_or_could_lose_the_war)
{
    ck_assert_int_eq(takes_reinforcements(DATE(1814, 7), 50), 1);
    ck_assert_int_eq(takes_reinforcements(DATE(1816, 10), 50), 0);
    ck_assert_int_eq(takes_reinforcements(DATE(1814, 7), 5), 0);
}
