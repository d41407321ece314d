/* Table IV: what goes into a shipyard, and what it lays down. */
#include "rules/yard.h"
#include "engine/army.h"
#include "engine/forces/forces.h"
#include "engine/holding.h"
#include "engine/news.h"
#include "engine/phases.h"
#include "rules/position.h"

static const Order *port_order(const Turn *turn, const Port *port, Verb verb)
{
    const Order *order = world_order(turn->world, port->place->side, verb, port->key);
    return order != NULL ? order : world_order(turn->world, port->place->side, verb, "");
}

static bool rolls_now(const Turn *turn, const Port *port)
{
    return port->place->side != SIDE_NONE && port->guns_building == 0 &&
           yard_rolls(&turn->rules->settings, port, port_order(turn, port, VERB_BUILD),
                      turn_date(turn));
}

/* Those that no order places go, one at a time, to the yards that roll this season. */
static void post_officers(Turn *turn, Side side)
{
    int free = world_nation(turn->world, side)->officers;
    RECORDS(Port) wanting = {0};
    FOR_EACH (Port, port, turn->world->ports) {
        if (port->place->side != side)
            continue;
        const Order *order = port_order(turn, port, VERB_OFFICERS);
        port->officers = order != NULL ? min_int(order->amount, free) : 0;
        free -= port->officers;
        if (order == NULL && rolls_now(turn, port))
            LIST_PUSH(turn->scratch, &wanting, port);
    }
    const int limit = turn->rules->tables.modifiers[MODIFIER_OFFICERS].limit;
    const int posted = limit > 0 ? min_int(free, limit * wanting.count) : free;
    for (int i = 0; i < posted && wanting.count > 0; i++)
        wanting.at[i % wanting.count]->officers++;
}

static const char *why_unfit(const Turn *turn, const Unit *unit, const Port *port, Verb verb)
{
    if (unit->place != port->place || !unit_is_serving(unit) ||
        force_is_on_road(&turn->rules->war, unit->force))
        return "it is not there";
    if (verb == VERB_CONVERT)
        return unit->arm != ARM_ARTILLERY ? "it is no battery" : NULL;
    if (unit->arm != ARM_INFANTRY || unit->kind == KIND_WARRIORS)
        return "only infantry regiments work in a yard";
    return unit->men < turn->rules->settings.yard_men ? "it has too few men" : NULL;
}

static void put_to_work(Turn *turn, const Unit *unit, const Port *port)
{
    army_interrupt_training(turn, unit, "to work in the yard");
    EDIT(turn->world, unit)->yard = port;
    EDIT(turn->world, unit)->force = NULL;
    NEWS(turn, EVENT_PUT_TO_WORK, unit->side, ABOUT(&unit->record, NULL, ALSO(&port->record)),
         NO_NUMBERS, "%s goes to work in the yard at %s.", unit->name, port->name);
}

static void convert(Turn *turn, const Unit *unit, const Port *port)
{
    NEWS(turn, EVENT_GUNS_CONVERTED, unit->side,
         ABOUT(&unit->record, port->place, ALSO(&port->record)), NO_NUMBERS,
         "%s gives up its guns to the yard at %s.", unit->name, port->name);
    army_disband(turn, unit);
}

/* Carries out the orders that give units to this yard, as far as the modifier's limit, and counts
 * them. The units' order decides between too many, not the order in which they were told. */
static int take_units(Turn *turn, const Port *port, Verb verb, Modifier modifier)
{
    World *world = turn->world;
    const int limit = turn->rules->tables.modifiers[modifier].limit;
    int taken = 0;
    FOR_EACH (const Unit, unit, world->units) {
        if (unit->place != port->place || unit->side != port->place->side ||
            (limit > 0 && taken == limit))
            continue;
        const Order *order = world_order(world, unit->side, verb, unit->key);
        if (order == NULL || order->verb != verb || !text_equal(order->object, port->key)) {
            taken += verb == VERB_WORK && unit->yard == port &&
                     why_unfit(turn, unit, port, verb) == NULL;
        } else if (why_unfit(turn, unit, port, verb) == NULL) {
            (verb == VERB_WORK ? put_to_work : convert)(turn, unit, port);
            world_remove(world, &order->record);
            taken++;
        }
    }
    return taken;
}

/* Such an order stands for the next roll, unless its unit is gone. */
static void explain_orders_left(Turn *turn, const Port *port)
{
    FOR_EACH (const Order, order, turn->world->orders) {
        if (verb_types[order->verb].slot != VERB_WORK || order->side != port->place->side ||
            !text_equal(order->object, port->key))
            continue;
        const Unit *unit = world_find(turn->world, RECORD_UNIT, order->subject);
        if (unit == NULL || unit->side != order->side) {
            organise_lapse(turn, order, NO_LONGER_SERVING);
            continue;
        }
        const char *why = why_unfit(turn, unit, port, order->verb);
        NEWS(turn, EVENT_WORK_REFUSED, order->side,
             ABOUT(&unit->record, port->place, ALSO(&port->record)), NO_NUMBERS,
             "%s did not help the yard at %s: %s.", unit->name, port->name,
             why != NULL ? why : "the yard has all the hands that it can use");
    }
}

/* Why the last of so many lots of supply makes no difference on any face of the die, or NULL. */
static const char *why_wasted(const Tables *tables, int other_modifiers, int lots)
{
    Roll with = {0};
    Roll without = {0};
    roll_modify(&with, tables, MODIFIER_SUPPLY, lots);
    roll_modify(&without, tables, MODIFIER_SUPPLY, lots - 1);
    const int highest = other_modifiers + DIE_SIDES;
    for (int total = other_modifiers + 1; total <= highest; total++) {
        if (SPANS_ROW(tables->construction, total + roll_total(&with)) !=
            SPANS_ROW(tables->construction, total + roll_total(&without)))
            return NULL;
    }
    const ConstructionRow *best = SPANS_ROW(tables->construction, highest + roll_total(&with));
    return best->guns == 0 ? "nothing could be built even so" : "less would have done as much";
}

/* Only whole lots are paid for, and before the roll. Returns how many. */
static int spend_supply(Turn *turn, const Port *port, int other_modifiers)
{
    const Side side = port->place->side;
    const int lot = turn->rules->settings.supply_per_bonus;
    const Order *order = port_order(turn, port, VERB_SPEND);
    const int wanted = order != NULL ? order->amount / lot : 0;
    const int lots = min_int(wanted, world_nation(turn->world, side)->supply / lot);
    ledger_supply(turn, side, -lots * lot, "Shipbuilding at %s", port->name);

    const char *waste = lots > 0 ? why_wasted(&turn->rules->tables, other_modifiers, lots) : NULL;
    if (lots < wanted)
        NEWS(turn, EVENT_SUPPLY_SHORT, side, ABOUT(&port->record, port->place),
             NUMBERS({"supply", lots * lot}, {"ordered", wanted * lot}),
             "Only %d of the %d supply ordered for %s could be paid.", lots * lot, wanted * lot,
             port->name);
    if (waste != NULL)
        NEWS(turn, EVENT_SUPPLY_WASTED, side, ABOUT(&port->record, port->place),
             NUMBERS({"supply", lots * lot}),
             "Of the %d supply spent at %s, some could not help: %s.", lots * lot, port->name,
             waste);
    return lots;
}

/* Penalties add: a burned port under siege is at -8. */
static void add_yard_modifiers(Roll *roll, Turn *turn, const Port *port)
{
    const Tables *tables = &turn->rules->tables;
    roll_modify(roll, tables, MODIFIER_BESIEGED, port->besieged);
    roll_modify(roll, tables, MODIFIER_BURNED,
                port_is_burned(port, turn_date(turn), turn->rules->settings.burned_months));
    roll_modify(roll, tables, MODIFIER_ENEMY_LAKE,
                port->lake->control == side_enemy(port->place->side));
    roll_modify(roll, tables, MODIFIER_OFFICERS, port->officers);
    roll_modify(roll, tables, MODIFIER_REGIMENTS,
                take_units(turn, port, VERB_WORK, MODIFIER_REGIMENTS));
    roll_modify(roll, tables, MODIFIER_BATTERIES,
                take_units(turn, port, VERB_CONVERT, MODIFIER_BATTERIES));
    roll_modify(roll, tables, MODIFIER_REMOTE, port->remote);
    roll_modify(roll, tables, MODIFIER_SUPPLY, spend_supply(turn, port, roll_total(roll)));
}

static void lay_keels(Turn *turn, Port *port)
{
    const Side side = port->place->side;
    Roll roll = roll_on(TABLE_CONSTRUCTION, side, &port->record);
    add_yard_modifiers(&roll, turn, port);
    explain_orders_left(turn, port);
    turn_throw(turn, &roll);
    const ConstructionRow *result = SPANS_ROW(turn->rules->tables.construction, roll_total(&roll));
    LOG_ROLL(turn, &roll, construction_text(turn->scratch, result));

    port->rolled = turn_date(turn);
    if (result->guns == 0) {
        holding_release_yard(turn, port);
        NEWS(turn, EVENT_YARD_IDLE, side, ABOUT(&port->record, port->place), NO_NUMBERS,
             "The yard at %s builds nothing.", port->name);
        return;
    }
    port->guns_building = result->guns;
    port->ready = turn_date(turn) + result->months;
    NEWS(turn, EVENT_YARD_BUILDING, side, ABOUT(&port->record, port->place),
         NUMBERS({"guns", result->guns}, {"months", result->months}),
         "%s lays down ships of %d guns, to be ready in %s.", port->name, result->guns,
         date_name(turn->scratch, port->ready));
}

static void announce_yards(Turn *turn, Side side)
{
    Arena *arena = turn->scratch;
    Mentioned busy = {0};
    Mentioned idle = {0};
    TextList keels = {0};
    int guns = 0;
    FOR_EACH (const Port, port, turn->world->ports) {
        if (port->place->side != side || port->rolled != turn_date(turn))
            continue;
        LIST_PUSH(arena, port->guns_building > 0 ? &busy : &idle, &port->record);
        if (port->guns_building > 0)
            LIST_PUSH(arena, &keels,
                      text_format(arena, "%d%s at %s", port->guns_building,
                                  keels.count == 0 ? " guns" : "", port->name));
        guns += port->guns_building;
    }
    if (busy.count > 0)
        NEWS(turn, EVENT_SIDE_BUILDING, side, ABOUT(.others = busy), NUMBERS({"guns", guns}),
             "%s yards lay down %s.", side_adjective(side), text_series(arena, keels, "and"));
    if (idle.count > 0)
        NEWS(turn, EVENT_SIDE_IDLE, side, ABOUT(.others = idle), NO_NUMBERS,
             "Nothing is built at %s.", news_names(arena, idle, "or"));
}

void season_lay_keels(Turn *turn)
{
    FOR_SIDES (side)
        post_officers(turn, side);
    FOR_EACH (Port, port, turn->world->ports) {
        if (rolls_now(turn, port))
            lay_keels(turn, port);
    }
    FOR_SIDES (side) {
        if (!turn->world->quiet)
            announce_yards(turn, side);
    }
}
