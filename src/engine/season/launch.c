/* A yard's guns go afloat as named ships. */
#include "engine/field/lakes.h"
#include "engine/holding.h"
#include "engine/news.h"
#include "engine/phases.h"
#include "rules/yard.h"

static bool names_a_hull(Arena *arena, const Order *order, const char *name)
{
    HullList hulls;
    if (hulls_parse(arena, order->detail, &hulls) != NULL)
        return false;
    FOR_ITEMS (const Hull, hull, hulls) {
        if (text_equal(hull->name, name))
            return true;
    }
    return false;
}

/* By a ship afloat, or by one that another yard has orders to launch. */
static bool name_is_taken(const Turn *turn, Side side, const char *name)
{
    FOR_EACH (const Ship, ship, turn->world->ships) {
        if (ship->side == side && text_equal(ship->name, name))
            return true;
    }
    FOR_EACH (const Order, order, turn->world->orders) {
        if (order->side == side && order->verb == VERB_LAUNCH &&
            names_a_hull(turn->scratch, order, name))
            return true;
    }
    return false;
}

/* When the pool runs out, it begins again with a number. */
static const char *next_name(Turn *turn, Side side)
{
    World *world = turn->world;
    const TextList pool = turn->rules->tables.names[side][NAME_SHIP];
    for (int used = world_tally(world, side, "ship-names");; used++) {
        const int round = used / pool.count;
        const char *name = TEXT_JOIN(world->arena, " ", pool.at[used % pool.count],
                                     round > 0 ? text_number(turn->scratch, round + 1) : "");
        if (!name_is_taken(turn, side, name)) {
            world_set_tally(world, side, "ship-names", used + 1);
            return name;
        }
    }
}

static int hull_limit(const Turn *turn, const Port *port)
{
    return yard_hull_limit(&turn->rules->settings, turn->world->lists, port);
}

static HullList usual_hulls(const Turn *turn, const Port *port, int guns)
{
    return hulls_within(turn->scratch, turn->rules, guns, hull_limit(turn, port));
}

/* Guns that the text leaves over go into ships of the usual size. */
static HullList hulls_as_told(Turn *turn, const Port *port, const char *text, HullList fallback)
{
    HullList hulls;
    const char *fault = hulls_parse(turn->scratch, text, &hulls);
    if (fault == NULL && hulls_guns(hulls) > port->guns_building)
        fault = text_format(turn->scratch, "it has built only %d guns", port->guns_building);
    if (fault == NULL)
        fault = hulls_oversize(turn->scratch, hulls, hull_limit(turn, port));
    if (fault != NULL) {
        NEWS(turn, EVENT_LAUNCH_REFUSED, port->place->side, ABOUT(&port->record, port->place),
             NO_NUMBERS, "%s could not launch %s: %s.", port->name, text, fault);
        return fallback;
    }
    const HullList rest = usual_hulls(turn, port, port->guns_building - hulls_guns(hulls));
    FOR_ITEMS (const Hull, hull, rest)
        LIST_PUSH(turn->scratch, &hulls, *hull);
    return hulls;
}

static const char *choices_within(Arena *arena, int limit)
{
    if (limit == 0)
        return "names and guns, such as Madison 24, Oneida 16";
    return text_format(arena, "names and guns, at most %d to a ship, such as Oneida %d", limit,
                       limit);
}

static HullList choose_hulls(Turn *turn, const Port *port)
{
    Arena *arena = turn->world->arena;
    const Side side = port->place->side;
    HullList hulls = usual_hulls(turn, port, port->guns_building);
    const Order *order = world_order(turn->world, side, VERB_LAUNCH, port->key);
    if (order != NULL) {
        hulls = hulls_as_told(turn, port, order->detail, hulls);
        world_remove(turn->world, &order->record);
    }
    if (!turn_is_asking(turn))
        return hulls;

    const char *answer =
        turn_ask(turn, &(Decision){.key = TEXT_JOIN(arena, "-", "ships", port->key),
                                   .side = side,
                                   .question = QUESTION_SHIPS,
                                   .subject = port->key,
                                   .amount = port->guns_building,
                                   .prompt = text_format(arena, "Launch the %d guns at %s as ships",
                                                         port->guns_building, port->name),
                                   .choices = choices_within(arena, hull_limit(turn, port)),
                                   .fallback = hulls_text(arena, hulls)});
    return answer != NULL ? hulls_as_told(turn, port, answer, hulls) : hulls;
}

static const Ship *add_ship(Turn *turn, const Port *port, const Hull *hull, int number)
{
    World *world = turn->world;
    const Side side = port->place->side;
    const char *name =
        *hull->name != '\0' ? text_copy(world->arena, hull->name) : next_name(turn, side);
    const char *key =
        TEXT_JOIN(world->arena, "-", port->key, date_key(turn->scratch, turn_date(turn)),
                  text_number(turn->scratch, number));
    Ship *ship = world_add(world, RECORD_SHIP, world_free_key(world, RECORD_SHIP, key));
    ship->name = name;
    ship->side = side;
    ship->lake = port->lake;
    ship->guns = hull->guns;
    ship->launched = turn_date(turn);
    return ship;
}

static void launch(Turn *turn, Port *port)
{
    const HullList hulls = choose_hulls(turn, port);
    Mentioned ships = {0};
    TextList launched = {0};
    for (int i = 0; i < hulls.count; i++) {
        const Ship *ship = add_ship(turn, port, &hulls.at[i], i + 1);
        if (turn->rules->settings.first_hull_guns > 0)
            port->largest_hull = max_int(port->largest_hull, ship->guns);
        if (turn->world->quiet)
            continue;
        LIST_PUSH(turn->scratch, &ships, &ship->record);
        LIST_PUSH(turn->scratch, &launched,
                  text_format(turn->scratch, "%s (%d)", ship->name, ship->guns));
    }
    NEWS(turn, EVENT_LAUNCHED, port->place->side, ABOUT(&port->record, port->place, ships),
         NUMBERS({"guns", hulls_guns(hulls)}, {"ships", hulls.count}), "%s launches %s.",
         port->name, text_series(turn->scratch, launched, "and"));
    port->guns_building = 0;
    port->ready = NO_DATE;
    holding_release_yard(turn, port);
}

static void repair_ships(Turn *turn)
{
    FOR_EACH (Ship, ship, turn->world->ships)
        ship->damage = max_int(0, ship->damage - turn->rules->war.repair_percent);
}

/* A siege stops the clock. Lakes are reckoned last, as the month's launches are at one moment. */
void month_launch(Turn *turn)
{
    repair_ships(turn);
    RECORDS(Port) ready = {0};
    FOR_EACH (Port, port, turn->world->ports) {
        if (port->guns_building == 0 || port->place->side == SIDE_NONE)
            continue;
        if (port->besieged)
            port->ready++;
        else if (port->ready <= turn_date(turn))
            LIST_PUSH(turn->scratch, &ready, port);
    }
    FOR_EACH (Port, port, ready)
        launch(turn, port);
    FOR_EACH (const Port, port, ready)
        lakes_reckon(turn, port->lake);
}
