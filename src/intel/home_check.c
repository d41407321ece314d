/* The part of intel/order_check.h for musters, squadrons and the side as a whole. */
#include "intel/order_check.h"

#include "rules/calendar.h"
#include "rules/split.h"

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

/* Militia may yet be called out against an invader. */
static Opinion check_musters_left(const NameResolver *resolver, const Order *order)
{
    const War *war = resolver->picture->war;
    Date next = calendar_next(war, PHASE_MUSTERS);
    while (!calendar_has_musters(next))
        next += MONTHS_IN_SEASON;
    if (next <= war->end)
        return SOUND;
    return text_equal(order->object, word_of(&troops_words, TROOPS_VOLUNTEERS))
               ? DOUBT("The war ends before the next muster.")
               : DOUBT("The war ends before the next muster, so this holds only for militia who "
                       "are called out.");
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
    return opinion_and(resolver, found, check_musters_left(resolver, order));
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
    return REMARK("That buys %d supply.", order->amount * rules->settings.supply_per_point);
}

static bool has_ship_on(const Picture *picture, const char *lake)
{
    FOR_EACH (const Ship, ship, picture->ships) {
        if (text_equal(ship->lake->key, lake))
            return true;
    }
    return false;
}

static bool has_harbour_on(const Picture *picture, const char *lake)
{
    FOR_EACH (const Place, place, picture->places) {
        if (place->side == picture->side && place->lake != NULL &&
            text_equal(place->lake->key, lake))
            return true;
    }
    return false;
}

/* Nobody sails while the border is shut or the lakes are frozen. */
static Opinion check_sailing(const NameResolver *resolver)
{
    const War *war = resolver->picture->war;
    const Date next = calendar_next(war, PHASE_LAKES);
    Date date = max_int(next, war->border_opens);
    while (date <= war->end && route_is_winter(&resolver->picture->rules->war, date))
        date++;
    if (date > war->end)
        return DOUBT("The war ends before the squadron can sail.");
    return date > war->date ? REMARK("It cannot sail until %s.", date_name(resolver->arena, date))
                            : SOUND;
}

Opinion order_check_squadron(const NameResolver *resolver, const Order *order)
{
    if (!has_ship_on(resolver->picture, order->subject))
        return DOUBT("Your side has no ship on that lake yet.");
    if (order->amount == 1)
        return check_sailing(resolver);
    return has_harbour_on(resolver->picture, order->subject)
               ? SOUND
               : DOUBT("Your side holds no place on that lake, so the squadron keeps its station.");
}

static Opinion check_reinforcements(const NameResolver *resolver, const Order *order)
{
    const Picture *picture = resolver->picture;
    const Reinforcement *named = picture_find(picture, RECORD_REINFORCEMENT, order->subject);
    if (picture->reinforcements.count == 0)
        return DOUBT("Your side has no reinforcements to come.");
    return named != NULL && named->due > picture->war->end
               ? DOUBT("%s is not due until after the war.", named->name)
               : SOUND;
}

static Opinion check_policy(const NameResolver *resolver, const Order *order)
{
    if (order->verb == VERB_APPROACH)
        return check_tribes(resolver, order);
    return order->verb == VERB_BUY ? check_purchase(resolver, order)
                                   : check_reinforcements(resolver, order);
}

/* All but a cartel wait for a season to open. */
Opinion order_check_government(const NameResolver *resolver, const Order *order)
{
    const War *war = resolver->picture->war;
    if (order->verb == VERB_EXCHANGE)
        return SOUND;
    const TurnPhase phase = order->verb == VERB_BUY        ? PHASE_INCOME
                            : order->verb == VERB_APPROACH ? PHASE_TRIBES
                                                           : PHASE_REINFORCEMENTS;
    const Date next = calendar_next(war, phase);
    Opinion timing = SOUND;
    if (next > war->end)
        timing = DOUBT("The war ends before another season opens, so this does nothing.");
    else if (order->verb == VERB_BUY)
        timing = REMARK("It comes in %s.", date_name(resolver->arena, next));
    return opinion_and(resolver, check_policy(resolver, order), timing);
}
