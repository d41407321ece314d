#include "sim/players.h"

#include "engine/sequence.h"
#include "intel/order_check.h"
#include "model/world.h"
#include "support/fixture.h"

static OrderList orders_of(const Turn *turn, Side side, bool whole_side)
{
    const Picture *picture = fixture_picture(turn, viewer_of_side(side));
    return computer_orders(picture, roads_new(arena, &turn->rules->war, picture->lists),
                           whole_side);
}

static Turn *computer_war(const char *campaign)
{
    Turn *turn = fixture_campaign(campaign, PRESET_CLUB, "computer");
    turn->plan = seats_plan;
    turn->resolve_battles = true;
    turn->world->quiet = true;
    FOR_SIDES (side)
        world_nation(turn->world, side)->computer = true;
    return turn;
}

static void assert_legal(const Turn *turn, Side side)
{
    NameResolver resolver = resolver_of(fixture_picture(turn, viewer_of_side(side)));
    const OrderList orders = orders_of(turn, side, true);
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
    Turn *turn = computer_war(campaigns[_i]);
    while (world_war(turn->world)->state != WAR_OVER) {
        FOR_SIDES (side)
            assert_legal(turn, side);
        sequence_play_until(turn, turn_date(turn) + 1);
    }
    ASSERT_OK(world_check(turn->world, &error));
    ck_assert_int_gt(turn->world->battles.count, 0);
}

TEST(it_cannot_see_through_the_fog)
{
    Turn *turn = computer_war("war-of-1812");
    sequence_play_until(turn, DATE(1813, 5));
    const OrderList before = orders_of(turn, SIDE_US, true);
    FOR_EACH (Unit, unit, turn->world->units)
        unit->men = unit->side == SIDE_BRITISH ? 1 : unit->men;
    FOR_EACH (Ship, ship, turn->world->ships)
        ship->guns = ship->side == SIDE_BRITISH ? 900 : ship->guns;
    world_score(turn->world)->points = 3;
    const OrderList after = orders_of(turn, SIDE_US, true);
    ck_assert_int_gt(before.count, 0);
    ck_assert_int_eq(after.count, before.count);
    for (int i = 0; i < before.count; i++)
        ck_assert(order_same(&before.at[i], &after.at[i]));
}

TEST(a_copy_of_the_world_plays_on_the_same)
{
    Turn *turn = computer_war("war-of-1812");
    sequence_play_until(turn, DATE(1812, 8));
    Turn resumed = *turn;
    resumed.world = world_copy(arena, turn->world);
    resumed.roads = NULL;
    sequence_play_until(turn, DATE(1813, 6));
    sequence_play_until(&resumed, DATE(1813, 6));
    ck_assert_str_eq(world_digest(arena, resumed.world), world_digest(arena, turn->world));
}

/* 2,000 Americans at a post, a day's march from a British town. */
static Turn *frontier(int enemy_seen, Date date, int supply)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    World *world = turn->world;
    world_war(world)->date = date;
    world_nation(world, SIDE_US)->supply = supply;
    Place *home = fixture_place(turn, "home", "new-york", PLACE_POST);
    Place *town = fixture_place(turn, "town", "upper-canada", PLACE_TOWN);
    home->value = 1;
    town->value = 5;
    Link *road = world_add(world, RECORD_LINK, "road");
    *road =
        (Link){.record = road->record, .from = home, .to = town, .kind = LINK_ROAD, .miles = 12};
    Force *force = world_add(world, RECORD_FORCE, "army");
    *force = (Force){.record = force->record, .side = SIDE_US, .place = home, .computer = true};
    fixture_unit(turn, "foot", SIDE_US, home, 2000)->force = force;
    Sighting *seen = world_add(world, RECORD_SIGHTING, "seen");
    *seen = (Sighting){.record = seen->record,
                       .side = SIDE_US,
                       .place = town,
                       .date = date - 1,
                       .men = enemy_seen};
    return turn;
}

static const struct {
    int enemy;
    Works works;
    int month;
    int supply;
    Verb task;
} situations[] = {
    {1000, WORKS_NONE, 8, 5, VERB_MOVE},    /* two to one */
    {2500, WORKS_NONE, 8, 5, VERB_HOLD},    /* outnumbered */
    {1000, WORKS_FORT, 8, 5, VERB_BESIEGE}, /* too strong to storm */
    {200, WORKS_FORT, 8, 5, VERB_ASSAULT},  {1000, WORKS_NONE, 12, 5, VERB_HOLD}, /* winter */
    {1000, WORKS_NONE, 8, 1, VERB_HOLD}, /* one point pays for only 1,000 men */
};

TEST_EACH(it_attacks_at_good_odds_in_season_and_in_supply, 0, COUNT_OF(situations))
{
    Turn *turn =
        frontier(situations[_i].enemy, DATE(1813, situations[_i].month), situations[_i].supply);
    ((Place *)world_find(turn->world, RECORD_PLACE, "town"))->fort = situations[_i].works;
    const OrderList orders = orders_of(turn, SIDE_US, false);
    ck_assert_int_gt(orders.count, 0);
    ck_assert_int_eq(orders.at[0].verb, situations[_i].task);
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
    const OrderList orders = orders_of(turn, SIDE_BRITISH, true);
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
