/* The part of intel/order_check.h for musters, yards and the side as a whole. */
#include "intel/order_check.h"

#include "rules/split.h"

#define REFUSE(...) opinion(resolver, OPINION_REFUSED, __VA_ARGS__)
#define DOUBT(...) opinion(resolver, OPINION_DOUBTFUL, __VA_ARGS__)

static Opinion check_size(const NameResolver *resolver, const Order *order)
{
    TextList sizes = {0};
    FOR_ITEMS (const RegimentSize, size, resolver->picture->rules->tables.sizes) {
        LIST_PUSH(resolver->arena, &sizes, text_number(resolver->arena, size->men));
        if (text_equal(order->detail, sizes.at[sizes.count - 1]))
            return SOUND;
    }
    return REFUSE("A regiment has %s men.", text_series(resolver->arena, sizes, "or"));
}

static bool can_be_drawn(const NameResolver *resolver, const Order *order)
{
    FOR_EACH (const Region, region, resolver->picture->regions) {
        const RecruitmentRow *row =
            tables_recruitment(&resolver->picture->rules->tables, region->key);
        if (row == NULL || region->side != order->side ||
            (*order->subject != '\0' && !text_equal(order->subject, region->key)))
            continue;
        for (int cell = 0; cell < TROOPS_COUNT * TURNOUT_COUNT; cell++) {
            const int troops = cell / TURNOUT_COUNT;
            if (row->men[troops][cell % TURNOUT_COUNT] == order->amount &&
                (*order->object == '\0' ||
                 text_equal(order->object, word_of(&troops_words, troops))))
                return true;
        }
    }
    return false;
}

/* The limits on regulars and horse depend on what has been raised by then, so they wait. */
static Opinion check_split(const NameResolver *resolver, const Order *order)
{
    enum { PLENTY = 10000 };
    if (order->amount == 0)
        return check_size(resolver, order);
    const Rules *rules = resolver->picture->rules;
    const RecruitmentRow *row = tables_recruitment(&rules->tables, order->subject);
    const bool militia = text_equal(order->object, word_of(&troops_words, TROOPS_MILITIA)) ||
                         order->side == SIDE_BRITISH;
    const Draw draw = {.men = order->amount,
                       .regulars_only = row != NULL && row->levy == LEVY_NATIONAL,
                       .regulars = militia ? 0 : PLENTY,
                       .volunteers = !militia,
                       .volunteer_regiments = militia ? 0 : PLENTY};
    Split split = {0};
    const char *fault = split_parse(resolver->arena, order->detail, &split);
    if (fault == NULL)
        fault = split_fault(resolver->arena, rules, &draw, split);
    if (fault != NULL)
        return REFUSE("%s%s", fault, text_ends_with(fault, ".") ? "" : ".");
    return can_be_drawn(resolver, order)
               ? SOUND
               : DOUBT("Table I has no draw of %d men there.", order->amount);
}

static Opinion check_city(const NameResolver *resolver, const Order *order, const Region *region)
{
    const Place *city = picture_find(resolver->picture, RECORD_PLACE, order->detail);
    const RecruitmentRow *row =
        tables_recruitment(&resolver->picture->rules->tables, order->subject);
    const bool national = row != NULL && row->levy == LEVY_NATIONAL;
    if (city->kind != PLACE_CITY)
        return REFUSE("%s is not a city, and regiments muster in cities.", city->name);
    if (city->region->side != order->side ||
        (region != NULL && !national && city->region != region))
        return REFUSE("%s is in %s.", city->name, city->region->name);
    if (city->side != order->side)
        return DOUBT("The enemy holds %s, so they muster elsewhere until it is retaken.",
                     city->name);
    return region == NULL ? DOUBT("Only those of %s can muster there.", city->region->name) : SOUND;
}

Opinion order_check_muster(const NameResolver *resolver, const Order *order)
{
    const Region *region = picture_find(resolver->picture, RECORD_REGION, order->subject);
    if (region != NULL && region->side != order->side)
        return REFUSE("%s does not recruit for your side.", region->name);
    Opinion found = SOUND;
    if (order->verb == VERB_SPLIT)
        found = check_split(resolver, order);
    else if (order->verb == VERB_MUSTER)
        found = check_city(resolver, order, region);
    if (found.kind == OPINION_SOUND && region != NULL && !region->musters)
        return DOUBT("%s has no musters in this campaign.", region->name);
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
        return opinion(resolver, OPINION_SOUND,
                       "Your side has %d before the season's income, and spends only what it has.",
                       supply);
    return SOUND;
}

static Opinion check_launch(const NameResolver *resolver, const Order *order, const Port *port)
{
    HullList hulls = {0};
    if (port == NULL)
        return REFUSE("Name the port that is to launch them.");
    if (hulls_parse(resolver->arena, order->detail, &hulls) == NULL && port->guns_building > 0 &&
        hulls_guns(hulls) != port->guns_building)
        return DOUBT("These make %d guns, and %s is building %d.", hulls_guns(hulls), port->name,
                     port->guns_building);
    return SOUND;
}

static Opinion check_port(const NameResolver *resolver, const Order *order)
{
    const Port *port = picture_find(resolver->picture, RECORD_PORT, order->subject);
    const int limit = resolver->picture->rules->tables.modifiers[MODIFIER_OFFICERS].limit;
    if (order->verb == VERB_SPEND)
        return check_spending(resolver, order, port);
    if (order->verb == VERB_LAUNCH)
        return check_launch(resolver, order, port);
    if (order->verb == VERB_OFFICERS && limit > 0 && order->amount > limit)
        return DOUBT("Only %d officers count at one port.", limit);
    return SOUND;
}

static Opinion check_yard_duty(const NameResolver *resolver, const Order *order)
{
    const Unit *unit = picture_find(resolver->picture, RECORD_UNIT, order->subject);
    const Port *port = picture_find(resolver->picture, RECORD_PORT, order->object);
    const int needed = resolver->picture->rules->settings.yard_men;
    if (order->verb == VERB_CONVERT && unit->arm != ARM_ARTILLERY)
        return REFUSE("%s is not a battery.", unit->name);
    if (order->verb == VERB_WORK && (unit->arm != ARM_INFANTRY || unit->kind == KIND_WARRIORS))
        return REFUSE("Only a regiment of infantry can work in a yard.");
    if (order->verb == VERB_WORK && unit->men < needed)
        return REFUSE("%s has %d men, and needs %d to count in a yard.", unit->name, unit->men,
                      needed);
    if (unit->place != port->place || force_is_at_sea(unit->force))
        return DOUBT("%s must be at %s when the yard rolls, and is not there yet.", unit->name,
                     port->place->name);
    return unit_is_training(unit) ? DOUBT("That ends its training.") : SOUND;
}

Opinion order_check_yard(const NameResolver *resolver, const Order *order)
{
    return verb_types[order->verb].subject == A_PORT ? check_port(resolver, order)
                                                     : check_yard_duty(resolver, order);
}

static Opinion check_tribes(const NameResolver *resolver, const Order *order)
{
    if (order->side != SIDE_BRITISH)
        return REFUSE("Only Britain approaches the tribes.");
    const TextList keys = text_split(resolver->arena, order->detail, ",");
    FOR_ITEMS (const char *, key, keys) {
        const Tribe *tribe = picture_find(resolver->picture, RECORD_TRIBE, *key);
        if (tribe != NULL && tribe->withdrawn)
            return DOUBT("The %s have left the war for good.", tribe->name);
    }
    return SOUND;
}

static Opinion check_purchase(const NameResolver *resolver, const Order *order)
{
    const Rules *rules = resolver->picture->rules;
    const int most = rules->war.british_triumph - rules->war.us_triumph;
    if (order->amount < 1 || order->amount > most)
        return REFUSE("Supply is bought with 1 to %d victory points.", most);
    return opinion(resolver, OPINION_SOUND, "That buys %d supply.",
                   order->amount * rules->settings.supply_per_point);
}

Opinion order_check_squadron(const NameResolver *resolver, const Order *order)
{
    FOR_EACH (const Ship, ship, resolver->picture->ships) {
        if (text_equal(ship->lake->key, order->subject))
            return SOUND;
    }
    return DOUBT("Your side has no ship on that lake yet.");
}

Opinion order_check_government(const NameResolver *resolver, const Order *order)
{
    switch (order->verb) {
    case VERB_APPROACH:
        return check_tribes(resolver, order);
    case VERB_BUY:
        return check_purchase(resolver, order);
    case VERB_RATE:
    case VERB_REINFORCE:
        return resolver->picture->reinforcements.count > 0
                   ? SOUND
                   : DOUBT("Your side has no reinforcements to come.");
    default:
        return SOUND;
    }
}
