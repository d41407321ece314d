/* The part of intel/order_check.h for shipyards. */
#include "intel/order_check.h"

#include "intel/prospect.h"
#include "rules/yard.h"

/* A port's own order outranks that for every port. */
static const Order *build_order(const NameResolver *resolver, const Port *port)
{
    const Order *own = prospect_standing(resolver, VERB_BUILD, port->key);
    return own != NULL ? own : prospect_standing(resolver, VERB_BUILD, "");
}

static bool forbids_building(const Order *build)
{
    return build != NULL && build->verb == VERB_BUILD && text_equal(build->detail, "never");
}

/* When a yard next rolls, and the yards of which the same is true. */
typedef struct {
    enum { YARD_ROLLS, YARD_FORBIDDEN, YARD_TOO_LATE, YARD_BESIEGED } state;
    Date roll;    /* NO_DATE unless it rolls */
    Date soonest; /* with no order to build, if that is sooner; otherwise NO_DATE */
    TextList ports;
} YardTiming;
typedef LIST(YardTiming) YardTimingList;

static YardTiming timing_of(const NameResolver *resolver, const Order *order, const Port *port)
{
    const Order *build = order->verb == VERB_BUILD ? order : build_order(resolver, port);
    if (forbids_building(build))
        return (YardTiming){YARD_FORBIDDEN};
    if (port->besieged && port->guns_building > 0)
        return (YardTiming){YARD_BESIEGED};
    const Date roll = prospect_roll(resolver->picture, port, build);
    const Date soonest = prospect_roll(resolver->picture, port, NULL);
    return (YardTiming){roll != NO_DATE ? YARD_ROLLS : YARD_TOO_LATE, roll,
                        build == order && soonest != roll ? soonest : NO_DATE};
}

static void add_timing(Arena *arena, YardTimingList *timings, YardTiming timing, const Port *port)
{
    FOR_ITEMS (YardTiming, like, *timings) {
        if (like->state == timing.state && like->roll == timing.roll &&
            like->soonest == timing.soonest) {
            LIST_PUSH(arena, &like->ports, port->name);
            return;
        }
    }
    LIST_PUSH(arena, &timing.ports, port->name);
    LIST_PUSH(arena, timings, timing);
}

static Opinion tell_timing(const NameResolver *resolver, const YardTiming *timing)
{
    const char *ports = text_series(resolver->arena, timing->ports, "and");
    if (timing->state == YARD_FORBIDDEN)
        return DOUBT("This does nothing at %s while the order never to build stands.", ports);
    if (timing->state == YARD_BESIEGED)
        return DOUBT("The next roll at %s waits for the siege to end and the ships to launch.",
                     ports);
    const Opinion told = timing->state == YARD_ROLLS
                             ? REMARK("The next roll at %s is in %s.", ports,
                                      date_name(resolver->arena, timing->roll))
                             : DOUBT("The war ends before the next roll at %s.", ports);
    return timing->soonest == NO_DATE
               ? told
               : opinion_and(resolver, told,
                             DOUBT("With no order it would be sooner, in %s.",
                                   date_name(resolver->arena, timing->soonest)));
}

/* For the port that the order names, or else for each that has no such order of its own. */
static Opinion check_timing(const NameResolver *resolver, const Order *order, const Port *named)
{
    YardTimingList timings = {0};
    FOR_EACH (const Port, port, resolver->picture->ports) {
        if (named != NULL ? port == named
                          : prospect_standing(resolver, order->verb, port->key) == NULL)
            add_timing(resolver->arena, &timings, timing_of(resolver, order, port), port);
    }
    Opinion found =
        timings.count > 0 ? SOUND : DOUBT("Your side has no port without an order of its own.");
    FOR_ITEMS (const YardTiming, timing, timings)
        found = opinion_and(resolver, found, tell_timing(resolver, timing));
    return found;
}

/* Bonuses beyond those that turn a die of 1 into the table's last row are wasted. */
static int most_useful_bonuses(const Tables *tables, const Port *port)
{
    int lowest = 1;
    if (port == NULL || port->remote)
        lowest += tables->modifiers[MODIFIER_REMOTE].value;
    if (port == NULL || port->besieged)
        lowest += tables->modifiers[MODIFIER_BESIEGED].value;
    if (port == NULL || port->burned != NO_DATE)
        lowest += tables->modifiers[MODIFIER_BURNED].value;
    if (port == NULL || port->lake->control == side_enemy(port->place->side))
        lowest += tables->modifiers[MODIFIER_ENEMY_LAKE].value;
    const int top = tables->construction.at[tables->construction.count - 1].span.min;
    return divide_up(max_int(top - lowest, 0),
                     max_int(tables->modifiers[MODIFIER_SUPPLY].value, 1));
}

static Opinion check_spending(const NameResolver *resolver, const Order *order, const Port *port)
{
    const Rules *rules = resolver->picture->rules;
    const int price = rules->settings.supply_per_bonus;
    const int useful = most_useful_bonuses(&rules->tables, port) * price;
    const int supply = picture_nation(resolver->picture, order->side)->supply;
    if (order->amount > useful)
        return DOUBT("More than %d cannot help: that already makes sure of the table's last row.",
                     useful);
    if (order->amount % price != 0)
        return DOUBT("Only each whole %d counts, so %d cannot help.", price, order->amount % price);
    if (order->amount > supply)
        return REMARK("Your side has %d before the season's income, and spends only what it has.",
                      supply);
    return SOUND;
}

static Opinion check_launch(const NameResolver *resolver, const Order *order, const Port *port)
{
    const Picture *picture = resolver->picture;
    HullList hulls = {0};
    if (port == NULL)
        return REFUSE("Name the port that is to launch them.");
    const bool read = hulls_parse(resolver->arena, order->detail, &hulls) == NULL;
    const int limit = yard_hull_limit(&picture->rules->settings, picture->lists, port);
    const char *fault = read ? hulls_oversize(resolver->arena, hulls, limit) : NULL;
    if (fault != NULL)
        return REFUSE("At %s, %s.", port->name, fault);
    if (port->guns_building == 0)
        return opinion_and(resolver, REMARK("Nothing is building there, so this waits."),
                           check_timing(resolver, order, port));
    if (read && hulls_guns(hulls) != port->guns_building)
        return DOUBT("These make %d guns, and %s is building %d.", hulls_guns(hulls), port->name,
                     port->guns_building);
    const Date launch = prospect_launch(picture, port);
    if (port->besieged)
        return DOUBT("The work stands still until the siege is over.");
    return launch > picture->war->end
               ? DOUBT("The war ends before they are ready.")
               : REMARK("They launch in %s.", date_name(resolver->arena, launch));
}

static Opinion check_port(const NameResolver *resolver, const Order *order, const Port *port)
{
    const int limit = resolver->picture->rules->tables.modifiers[MODIFIER_OFFICERS].limit;
    if (order->verb == VERB_SPEND)
        return check_spending(resolver, order, port);
    if (order->verb == VERB_OFFICERS && limit > 0 && order->amount > limit)
        return DOUBT("Only %d officers count at one port.", limit);
    return SOUND;
}

static Opinion check_yard_duty(const NameResolver *resolver, const Order *order, const Port *port)
{
    const Unit *unit = picture_find(resolver->picture, RECORD_UNIT, order->subject);
    const int needed = resolver->picture->rules->settings.yard_men;
    if (order->verb == VERB_CONVERT && unit->arm != ARM_ARTILLERY)
        return REFUSE("%s is not a battery.", unit->name);
    if (order->verb == VERB_WORK && (unit->arm != ARM_INFANTRY || unit->kind == KIND_WARRIORS))
        return REFUSE("Only a regiment of infantry can work in a yard.");
    if (order->verb == VERB_WORK && unit->men < needed)
        return REFUSE("%s has %d men, and needs %d to count in a yard.", unit->name, unit->men,
                      needed);
    const Date home = prospect_discharge(resolver->picture, unit);
    if (home != NO_DATE &&
        home <= prospect_roll(resolver->picture, port, build_order(resolver, port)))
        return DOUBT("%s goes home in %s, before the roll.", unit->name,
                     date_name(resolver->arena, home));
    if (unit->place != port->place || force_is_at_sea(unit->force))
        return DOUBT("%s must be at %s when the yard rolls, and is not there yet.", unit->name,
                     port->place->name);
    return unit_is_training(unit) ? DOUBT("That ends its training.") : SOUND;
}

Opinion order_check_yard(const NameResolver *resolver, const Order *order)
{
    const bool for_port = verb_types[order->verb].subject == A_PORT;
    const char *key = for_port ? order->subject : order->object;
    const Port *port = picture_find(resolver->picture, RECORD_PORT, key);
    if (port == NULL && *key != '\0')
        return REFUSE("Your side no longer holds that port.");
    const bool recalls_officers = order->verb == VERB_OFFICERS && order->amount == 0;
    if (forbids_building(order) || recalls_officers)
        return SOUND;
    if (order->verb == VERB_LAUNCH)
        return check_launch(resolver, order, port);
    return opinion_and(resolver, check_timing(resolver, order, port),
                       for_port ? check_port(resolver, order, port)
                                : check_yard_duty(resolver, order, port));
}
