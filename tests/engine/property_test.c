/* What must hold in every war, tried on seeded wars between players who order at random. */
#include "engine/battle/battle.h"
#include "engine/forces/forces.h"
#include "engine/sequence.h"
#include "model/world.h"
#include "support/random_war.h"

static const char *const campaigns[] = {"war-of-1812", "niagara-1814", "detroit-1812"};

/* Each campaign under the shipped rules, then each under the first, and so on. */
static Turn *war_number(int seed)
{
    const char *campaign = campaigns[seed % COUNT_OF(campaigns)];
    return seed / COUNT_OF(campaigns) % 2 == 0 ? random_war(campaign, PRESET_CLUB, seed)
                                               : random_first_war(campaign, seed);
}

static bool is_over(const Turn *turn)
{
    return world_war(turn->world)->state == WAR_OVER;
}

static void assert_same_world(const Turn *a, const Turn *b)
{
    ck_assert_str_eq(world_digest(arena, a->world), world_digest(arena, b->world));
}

static void assert_at_rest(const World *world)
{
    ASSERT_OK(world_check(world, &error));
    ck_assert_int_eq(world->combatants.count, 0);
    FOR_EACH (const Force, force, world->forces) {
        ck_assert(force->onset == ONSET_NONE);
        ck_assert(force->link == NULL || force->link->from == force->place ||
                  force->link->to == force->place);
        ck_assert(force->link == NULL || (force->miles >= 0 && force->miles <= force->link->miles));
    }
    FOR_EACH (const Siege, siege, world->sieges)
        ck_assert(siege->place->side == side_enemy(siege->besieger));
}

TEST_EACH(every_war_ends_with_a_verdict, 0, 7)
{
    Turn *turn = _i < 6 ? war_number(_i) : random_war("detroit-1812", PRESET_PRINTED, _i);
    const War *war = world_war(turn->world);
    for (Date month = war->start; month <= war->end && !is_over(turn); month++) {
        sequence_play_until(turn, turn_date(turn) + 1);
        assert_at_rest(turn->world);
    }
    ck_assert(is_over(turn));
    ck_assert_int_ne(war->verdict, WINNER_NONE);
}

static const struct {
    Seat seats[SIDE_COUNT];
    int total; /* that the umpire sets as each month opens; -1 leaves it */
} mismatches[] = {
    {{SEAT_COMPUTER, SEAT_IDLE}, -1}, {{SEAT_IDLE, SEAT_COMPUTER}, -1}, {{SEAT_IDLE, SEAT_IDLE}, 0},
    {{SEAT_IDLE, SEAT_IDLE}, 50},     {{SEAT_IDLE, SEAT_IDLE}, 500},
};

TEST_EACH(a_clubs_war_ends_in_1814_or_1815_however_it_goes, 0, COUNT_OF(mismatches))
{
    Turn *turn = random_war("war-of-1812", PRESET_CLUB, _i);
    turn->plan = seats_plan;
    turn->planner = arena_copy(arena, mismatches[_i].seats, sizeof mismatches[_i].seats);
    turn->world->quiet = true;
    while (!is_over(turn)) {
        if (mismatches[_i].total >= 0)
            world_score(turn->world)->points = mismatches[_i].total;
        sequence_play_until(turn, turn_date(turn) + 1);
        ck_assert_int_le(date_year(turn_date(turn)), 1815);
    }
    ck_assert_int_ge(date_year(turn_date(turn)), 1814);
}

static void give_orders_shuffled(Turn *turn)
{
    OrderList all = {0};
    FOR_SIDES (side) {
        const OrderList orders = random_war_orders(turn, side);
        FOR_ITEMS (const Order, order, orders)
            LIST_PUSH(arena, &all, *order);
    }
    Random random = random_from(turn->dice, "shuffle", turn_date(turn));
    while (all.count > 0) {
        Order *drawn = &all.at[random_die(&random, all.count) - 1];
        organise_give(turn->world, drawn);
        *drawn = all.at[--all.count];
    }
}

TEST_EACH(shuffling_orders_changes_nothing, 0, 6)
{
    Turn *tidy = war_number(_i);
    Turn *shuffled = war_number(_i);
    shuffled->plan = give_orders_shuffled;
    const Date until = turn_date(tidy) + 2 * MONTHS_IN_YEAR;
    sequence_play_until(tidy, until);
    sequence_play_until(shuffled, until);
    assert_same_world(tidy, shuffled);
}

typedef enum { ONE_ORDER, AN_ORDER_A_REGIMENT, A_FORCE_A_REGIMENT } Splitting;

/* The key that the regiment's order is addressed to. */
static const char *addressee(World *world, Unit *unit, Splitting splitting)
{
    if (splitting == A_FORCE_A_REGIMENT) {
        Force *own = world_add(world, RECORD_FORCE, TEXT_JOIN(arena, "-", unit->key, "alone"));
        own->name = unit->name;
        own->side = unit->side;
        own->place = unit->place;
        unit->force = own;
    }
    return splitting == AN_ORDER_A_REGIMENT ? unit->key : unit->force->key;
}

/* Sends each force, whole or regiment by regiment, against a place of the enemy's. */
static Turn *offensive(int seed, Splitting splitting)
{
    Turn *turn = war_number(seed);
    turn->plan = NULL;
    World *world = turn->world;
    FOR_EACH (Leader, leader, world->leaders)
        world_remove(world, &leader->record);
    FOR_EACH (Unit, unit, world->units) {
        if (unit->force == NULL)
            continue;
        Random random = random_from(turn->dice, unit->force->key, 0);
        const Place *goal = unit->place;
        while (goal->side != side_enemy(unit->side))
            goal = world->places.at[random_die(&random, world->places.count) - 1];
        const Verb tasks[] = {VERB_MOVE, VERB_RAID, VERB_BESIEGE, VERB_ASSAULT};
        const char *subject = addressee(world, unit, splitting);
        organise_give(world, &(Order){.side = unit->side,
                                      .verb = tasks[random_die(&random, COUNT_OF(tasks)) - 1],
                                      .subject = subject,
                                      .object = goal->key});
    }
    sequence_play_until(turn, turn_date(turn) + 2 * MONTHS_IN_SEASON);
    return turn;
}

TEST_EACH(splitting_an_order_into_several_changes_nothing, 0, 24)
{
    const World *whole = offensive(_i, ONE_ORDER)->world;
    const World *split =
        offensive(_i, _i % 2 == 0 ? A_FORCE_A_REGIMENT : AN_ORDER_A_REGIMENT)->world;
    ck_assert_int_gt(whole->battles.count + whole->victory_ledger.count, 0);
    ck_assert_int_eq(whole->units.count, split->units.count);
    FOR_EACH (const Unit, unit, whole->units) {
        const Unit *twin = world_find(split, RECORD_UNIT, unit->key);
        ck_assert_msg(twin != NULL && twin->men == unit->men &&
                          twin->place->index == unit->place->index,
                      "%s fares differently", unit->key);
    }
    FOR_SIDES (side)
        ck_assert_int_eq(world_nation(whole, side)->supply, world_nation(split, side)->supply);
    ck_assert_int_eq(world_score(whole)->points, world_score(split)->points);
}

/* Stops for every battle and once for the tribes' dice, and each time goes on in a
 * fresh copy of the world, as it would a week later. Gives the number of stops. */
static int play_haltingly(Turn *turn, Date until)
{
    turn->resolve_battles = false;
    turn->by_hand[TABLE_ACTIVATION] = turn->by_hand[TABLE_PARTICIPATION] = true;
    int stops = 0;
    for (sequence_play_until(turn, until); world_war(turn->world)->state == WAR_WAITING; stops++) {
        *turn = (Turn){world_copy(arena, turn->world), turn->rules, turn->dice, arena,
                       .plan = turn->plan};
        FOR_EACH (const Battle, battle, turn->world->battles) {
            if (battle->state == BATTLE_DECLARED)
                battle_resolve_quickly(turn, battle);
        }
        sequence_play_until(turn, until);
    }
    return stops;
}

TEST_EACH(a_season_three_months_and_a_stopped_turn_give_the_same_world, 0, 6)
{
    Turn *by_seasons = war_number(_i);
    Turn *by_months = war_number(_i);
    Turn *halting = war_number(_i);
    int stops = 0;
    for (int season = 0; season < 5 && !is_over(by_seasons); season++) {
        const Date until = turn_date(by_seasons) + MONTHS_IN_SEASON;
        sequence_play_until(by_seasons, until);
        for (int month = 0; month < MONTHS_IN_SEASON; month++)
            sequence_play_until(by_months, turn_date(by_months) + 1);
        stops += play_haltingly(halting, until);
        assert_same_world(by_seasons, by_months);
        assert_same_world(by_seasons, halting);
    }
    ck_assert_int_gt(stops, 0);
}
