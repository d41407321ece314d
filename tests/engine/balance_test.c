/* Men, guns and points balance in every month of seeded wars with random orders: what the world
 * gained and lost is what its logs say that it did. */
#include <stdlib.h>

#include "base/number.h"
#include "engine/forces/forces.h"
#include "engine/season/alarm.h"
#include "engine/sequence.h"
#include "support/random_war.h"

typedef struct {
    const Turn *turn;
    const World *before;
    RECORDS(const Unit) units; /* those of `before`, as they are now, gone or not */
    Date date;
} Month;

static int on_the_books(const Unit *unit)
{
    return unit->men + unit->wounded + unit->prisoners + unit->at_home;
}

static bool is_soldier(const Unit *unit, Side side)
{
    return unit->side == side && unit->kind != KIND_WARRIORS;
}

/* Of the men lost, half the winner's and a quarter of the loser's come back, and 37 in a hundred
 * after a draw. */
static int killed_in_battle(const Month *month, const char *key)
{
    int killed = 0;
    FOR_EACH (const Service, service, month->turn->world->services) {
        if (service->date != month->date || !text_equal(service->unit, key))
            continue;
        const Battle *battle = world_find(month->turn->world, RECORD_BATTLE, service->battle);
        const int back = battle->winner == (Winner)service->side ? 50
                         : battle->winner == WINNER_DRAW         ? 37
                                                                 : 25;
        killed += service->lost - service->lost * back / 100;
    }
    return killed;
}

/* The sum of one number in the month's news of a kind. A NULL subject is any. */
static int in_the_news(const Month *month, EventKind kind, Side side, const char *subject,
                       const char *number)
{
    int sum = 0;
    FOR_EACH (const Event, event, month->turn->world->events) {
        int men = 0;
        if (event->date == month->date && event->kind == kind && event->side == side &&
            (subject == NULL || text_equal(event->subject, subject)) &&
            event_number(arena, event, number, &men))
            sum += men;
    }
    return sum;
}

static bool was_said_of(const Month *month, const Unit *unit, const char *words)
{
    FOR_EACH (const Event, event, month->turn->world->events) {
        if (event->date == month->date && strstr(event->text, words) != NULL &&
            strstr(event->text, unit->name) != NULL)
            return true;
    }
    return false;
}

static bool keeps_reserves(const Month *month)
{
    return month->turn->rules->settings.keep_reserves;
}

/* Drafts stay on the books of their host, and those who go home on their reserve's if they have
 * one. Prisoners stay on them until they are exchanged. */
static int released(const Month *month, const Unit *unit)
{
    if (unit->gone && was_said_of(month, unit, "gives up its guns"))
        return on_the_books(unit);
    if (keeps_reserves(month) && unit->kind != KIND_REGULAR && unit->region->side == unit->side)
        return 0;
    const Unit *was = world_find(month->before, RECORD_UNIT, unit->key);
    const bool discharged = was->term_ends != NO_DATE && was->term_ends <= month->date &&
                            date_opens_season(month->date);
    return (discharged ? was->men + was->wounded : 0) +
           in_the_news(month, EVENT_UNIT_BROKEN_UP, unit->side, unit->key, "men");
}

static int men_of(const World *world, Side side)
{
    int men = 0;
    FOR_EACH (const Unit, unit, world->units)
        men += is_soldier(unit, side) ? on_the_books(unit) : 0;
    FOR_EACH (const Reserve, reserve, world->reserves)
        men += reserve->side == side ? reserve->men[0] + reserve->men[1] : 0;
    return men;
}

/* Of a muster's two draws only the better counts, and they are rolled one after the other. Both of
 * a call-out's count. */
static int drawn_on_table_one(const Month *month, Side side)
{
    int men = 0;
    int first = 0;
    FOR_EACH (const LoggedRoll, roll, month->turn->world->rolls) {
        if (roll->date != month->date || !text_starts_with(roll->key, "recruitment-") ||
            fixture_region(month->turn, roll->subject)->side != side)
            continue;
        const int drawn = (int)strtol(roll->result, NULL, 10);
        const bool second =
            strstr(roll->key, "militia-2-") != NULL || strstr(roll->key, "volunteers-2-") != NULL;
        men += second ? max_int(0, drawn - first) : drawn;
        first = drawn;
    }
    return men;
}

/* Where reserves are kept, a regiment's men were counted when they were drawn. Gunners come free.
 */
static int newly_raised(const Month *month, const Unit *unit)
{
    const bool drawn = unit->origin == ORIGIN_MUSTER || unit->origin == ORIGIN_CALL_OUT;
    return keeps_reserves(month) && drawn && unit->arm != ARM_ARTILLERY ? 0 : unit->raised_men;
}

static int drafts_from_britain(const Month *month, const Unit *unit)
{
    return unit->side == SIDE_BRITISH && unit->kind == KIND_REGULAR
               ? in_the_news(month, EVENT_UNIT_REFILLED, unit->side, unit->key, "men")
               : 0;
}

static void assert_men_balance(const Month *month, Side side)
{
    int expected =
        men_of(month->before, side) - in_the_news(month, EVENT_ATTRITION, side, NULL, "men");
    if (keeps_reserves(month))
        expected += drawn_on_table_one(month, side) +
                    in_the_news(month, EVENT_TURNED_OUT, side, NULL, "armed");
    FOR_ITEMS (const Unit *const, unit, month->units) {
        if (is_soldier(*unit, side))
            expected += drafts_from_britain(month, *unit) - released(month, *unit) -
                        killed_in_battle(month, (*unit)->key);
    }
    FOR_EACH (const Unit, unit, month->turn->world->units) {
        if (is_soldier(unit, side) && world_find(month->before, RECORD_UNIT, unit->key) == NULL)
            expected += newly_raised(month, unit) - killed_in_battle(month, unit->key);
    }
    const int counted = men_of(month->turn->world, side);
    ck_assert_msg(counted == expected, "%s has %d men after %s, not %d", side_name(side), counted,
                  date_name(arena, month->date), expected);
}

/* A battery keeps its guns until it leaves the war, is drafted into another, or is taken whole. */
static void assert_field_guns_balance(const Month *month)
{
    int expected = 0;
    int counted = 0;
    FOR_ITEMS (const Unit *const, unit, month->units) {
        const Unit *was = world_find(month->before, RECORD_UNIT, (*unit)->key);
        const bool taken = (*unit)->men == 0 && (*unit)->guns == 0 && (*unit)->prisoners > 0;
        expected += taken ? 0 : was->guns;
        counted +=
            (*unit)->gone && was_said_of(month, *unit, "are drafted into") ? 0 : (*unit)->guns;
    }
    ck_assert_int_eq(counted, expected);
}

static void assert_guns_afloat_balance(const Month *month)
{
    int expected = 0;
    int counted = 0;
    FOR_EACH (const Ship, ship, month->before->ships)
        expected += ship->guns;
    FOR_EACH (const Port, port, month->before->ports)
        expected += port->ready <= month->date && !port->besieged ? port->guns_building : 0;
    FOR_EACH (const Battle, battle, month->turn->world->battles) {
        if (battle->date == month->date && battle->lake != NULL)
            expected -= battle->lost[SIDE_US] + battle->lost[SIDE_BRITISH];
    }
    FOR_EACH (const Ship, ship, month->turn->world->ships)
        counted += ship->guns;
    ck_assert_int_eq(counted, expected);
}

static void assert_points_balance(const Month *month)
{
    const World *world = month->turn->world;
    FOR_SIDES (side) {
        int supply = world_nation(month->before, side)->supply;
        FOR_EACH (const SupplyEntry, entry, world->supply_ledger)
            supply += entry->date == month->date && entry->side == side ? entry->points : 0;
        ck_assert_int_eq(world_nation(world, side)->supply, supply);
    }
    int total = world_score(month->before)->points;
    FOR_EACH (const VictoryEntry, entry, world->victory_ledger)
        total += entry->date == month->date ? entry->points : 0;
    ck_assert_int_eq(world_score(world)->points, total);
}

/* Warriors come and go with their tribe's allegiance, but are never more than it has left. */
static void assert_no_warrior_is_raised_twice(const Month *month)
{
    const Tables *tables = &month->turn->rules->tables;
    FOR_EACH (const Unit, unit, month->turn->world->units) {
        FOR_ITEMS (const TribeRow, row, tables->tribes) {
            if (unit->tribe != NULL && text_equal(row->tribe, unit->tribe->key))
                ck_assert_int_le(unit->men + unit->tribe->lost, row->a + row->b);
        }
    }
}

static Month play_month(Turn *turn, Arena *memory)
{
    Month month = {turn, world_copy(memory, turn->world), .date = turn_date(turn)};
    FOR_EACH (const Unit, unit, turn->world->units)
        LIST_PUSH(memory, &month.units, unit);
    turn->world->events.count = turn->world->services.count = 0;
    turn->world->supply_ledger.count = turn->world->victory_ledger.count = 0;
    sequence_play_until(turn, turn_date(turn) + 1);
    return month;
}

static void assert_no_die_is_thrown_twice(const World *world)
{
    Index keys = {.arena = arena};
    FOR_EACH (LoggedRoll, roll, world->rolls) {
        if (index_get(&keys, roll->key) != NULL)
            ck_abort_msg("%s was thrown twice", roll->key);
        index_put(&keys, roll->key, roll);
    }
}

/* Beside the random orders: each month one region calls out men, and one place has an alarm. */
static void stir_the_reserves(Turn *turn)
{
    World *world = turn->world;
    const int month = turn_date(turn);
    const Region *region = world->regions.at[month % world->regions.count];
    world_put_order(world, &(Order){.side = region->side,
                                    .verb = VERB_CALL_OUT,
                                    .subject = region->key,
                                    .object = month % 3 == 0 ? "volunteers" : "militia",
                                    .amount = 1300});
    alarm_raise(turn, world->places.at[month * 7 % world->places.count], month % 2 == 0);
    FOR_SIDES (side) {
        const OrderList orders = random_war_orders(turn, side);
        FOR_ITEMS (const Order, order, orders)
            organise_give(world, order);
    }
}

TEST_EACH(men_guns_and_points_balance_every_month, 0, 12)
{
    const char *const campaigns[] = {"war-of-1812", "niagara-1814", "detroit-1812"};
    const char *campaign = campaigns[_i % COUNT_OF(campaigns)];
    Turn *turn =
        _i < 6 ? random_first_war(campaign, 100 + _i) : random_war(campaign, PRESET_CLUB, 100 + _i);
    Rules *rules = arena_copy(arena, turn->rules, sizeof *rules);
    rules->settings.british_drafts = 600;
    turn->rules = rules;
    if (rules->settings.keep_reserves)
        turn->plan = stir_the_reserves;
    Arena *memory = arena_new();
    while (world_war(turn->world)->state != WAR_OVER) {
        const Month month = play_month(turn, memory);
        FOR_SIDES (side)
            assert_men_balance(&month, side);
        assert_field_guns_balance(&month);
        assert_guns_afloat_balance(&month);
        assert_points_balance(&month);
        assert_no_warrior_is_raised_twice(&month);
        arena_reset(memory);
    }
    arena_free(memory);
    assert_no_die_is_thrown_twice(turn->world);
}
