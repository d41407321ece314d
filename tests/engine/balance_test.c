/* Men, guns and points balance in every month of seeded wars with random orders: what the world
 * gained and lost is what its logs say that it did. */
#include "base/number.h"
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
    return unit->men + unit->wounded + unit->prisoners;
}

static bool is_soldier(const Unit *unit, Side side)
{
    return unit->side == side && unit->kind != KIND_WARRIORS;
}

/* Of the men lost, half the winner's and a quarter of the loser's come back, and 37 in a hundred
 * after a draw. */
static int killed_in_battle(const Month *month, const Unit *unit)
{
    int killed = 0;
    FOR_EACH (const Service, service, month->turn->world->services) {
        if (service->date != month->date || !text_equal(service->unit, unit->key))
            continue;
        const Battle *battle = world_find(month->turn->world, RECORD_BATTLE, service->battle);
        const int back = battle->winner == (Winner)unit->side ? 50
                         : battle->winner == WINNER_DRAW      ? 37
                                                              : 25;
        killed += service->lost - service->lost * back / 100;
    }
    return killed;
}

static int sick_and_deserted(const Month *month, Side side)
{
    int men = 0;
    FOR_EACH (const Event, event, month->turn->world->events) {
        if (event->date == month->date && event->kind == EVENT_ATTRITION && event->side == side)
            ck_assert(event_number(arena, event, "men", &men));
    }
    return men;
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

/* Drafts stay on the books of their host, so only these two take men off them alive. */
static int released(const Month *month, const Unit *unit)
{
    if (!unit->gone)
        return 0;
    const bool discharged = unit->term_ends != NO_DATE && unit->term_ends <= month->date &&
                            date_opens_season(month->date);
    return discharged || was_said_of(month, unit, "gives up its guns") ? on_the_books(unit) : 0;
}

static void assert_men_balance(const Month *month, Side side)
{
    int expected = -sick_and_deserted(month, side);
    int counted = 0;
    FOR_EACH (const Unit, unit, month->before->units)
        expected += is_soldier(unit, side) ? on_the_books(unit) : 0;
    FOR_ITEMS (const Unit *const, unit, month->units) {
        if (is_soldier(*unit, side))
            expected -= released(month, *unit) + killed_in_battle(month, *unit);
    }
    FOR_EACH (const Unit, unit, month->turn->world->units) {
        if (!is_soldier(unit, side))
            continue;
        counted += on_the_books(unit);
        if (world_find(month->before, RECORD_UNIT, unit->key) == NULL)
            expected += unit->raised_men - killed_in_battle(month, unit);
    }
    ck_assert_msg(counted == expected, "%s has %d men after %s, not %d", side_name(side), counted,
                  date_name(arena, month->date), expected);
}

/* A battery keeps its guns until it leaves the war, or is drafted into another. */
static void assert_field_guns_balance(const Month *month)
{
    int expected = 0;
    int counted = 0;
    FOR_EACH (const Unit, unit, month->before->units)
        expected += unit->guns;
    FOR_ITEMS (const Unit *const, unit, month->units)
        counted +=
            (*unit)->gone && was_said_of(month, *unit, "are drafted into") ? 0 : (*unit)->guns;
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

TEST_EACH(men_guns_and_points_balance_every_month, 0, 6)
{
    const char *const campaigns[] = {"war-of-1812", "niagara-1814", "detroit-1812"};
    Turn *turn = random_war(campaigns[_i % COUNT_OF(campaigns)], PRESET_CLUB, 100 + _i);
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
